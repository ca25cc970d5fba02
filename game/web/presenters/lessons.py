"""The list of lessons, and the table with a lesson's words on it."""

from collections.abc import Collection
from dataclasses import replace
from typing import NamedTuple

from game.coach.lessons import LEARNER, LESSONS, Feedback, Lesson
from game.engine import Cards, Seat
from game.table.game import Phase
from game.web.moves import Action
from game.web.presenters.notices import Notice
from game.web.presenters.seats import present_trick
from game.web.presenters.table import Context, Marks, Screen, present_table
from game.web.presenters.tips import phrases_of
from game.words import gettext, pgettext, the_card, the_cards

RULES_KNOWN_AFTER = "moon"


class LessonStep(NamedTuple):
    lesson: Lesson
    scene: int
    chosen: Cards
    answer: Feedback | None
    has_cost_to_show: bool


class Teaching(NamedTuple):
    phrases: list[str]
    verdict: str
    mark: str  # the verdict in words
    action: Action | None
    label: str


class Listed(NamedTuple):
    name: str
    title: str
    is_done: bool


def present_course(done: Collection[str]) -> Context:
    names = list(LESSONS)
    furthest = max(map(names.index, done), default=-1)
    # Lessons that were skipped come last.
    left = [name for name in names[furthest + 1 :] + names if name not in done]
    due = left[0] if left else ""
    if not done:
        motto = gettext("Eight lessons, about a minute each.")
    elif not due:
        motto = gettext("You are ready for a real match.")
    elif set(done) == set(names[: names.index(RULES_KNOWN_AFTER) + 1]):
        motto = gettext("Those are the rules. Now to play well.")
    else:
        motto = gettext("%(done)d of %(all)d done.") % {"done": len(done), "all": len(names)}
    return {
        "phase": Phase.START.value,
        "lessons": [Listed(name, gettext(LESSONS[name].title), name in done) for name in names],
        "due_lesson": due,
        "has_begun": bool(done),
        "motto": motto,
        "is_plain": not due,  # its main button leads to another table
    }


def present_step(screen: Screen, step: LessonStep, notice: Notice | None) -> Context:
    lesson, answer, deal = step.lesson, step.answer, screen.game.deal
    options = replace(
        screen.options, tracker=False, moon_warning=False, hide_points=not lesson.shows_points
    )
    screen = replace(screen, options=options, awaited=() if answer else (LEARNER,))
    context, teaching = present_table(screen, notice), _teaching(screen, step)
    words, cues = "".join(teaching.phrases), context["cues"]
    spoken = f"{teaching.mark}. {words}" if answer else words
    where = {"title": gettext(lesson.title), "step": step.scene + 1, "steps": len(lesson.exercises)}
    context |= {
        "teaching": teaching,
        "title": gettext("Lesson %d") % (list(LESSONS).index(lesson.name) + 1),
        "terms": gettext("%(title)s · %(step)d/%(steps)d") % where,
    }
    if deal.is_over:
        result = context["result"]
        result = replace(result, detail=words, announcement=f"{result.headline}. {spoken}")
        moment = result.moment if teaching.verdict == "right" else ""  # no confetti for a mistake
        return context | {"result": replace(result, moment=moment, has_totals=False)}
    hand = context["hand"]._replace(is_forced=False)  # even a forced card waits to be read about
    if answer:
        hand = hand._replace(why_not=gettext("Choose “%s” to go on.") % teaching.label)
    if answer and deal.tricks:
        # The trick stays on the table while the learner reads about it.
        context["trick"] = present_trick(deal.tricks[-1], screen.viewer)
        del cues[-1:]
    if cues and cues[0]["kind"] == "deal":
        cues[0]["say"] = gettext("New cards.")
    context |= {"hand": hand, "tools": None, "last_trick": None, "is_waiting": False}
    context["marks"] = Marks(screen.address) if lesson.shows_breaking else None
    return context if notice else context | {"status": "", "spoken_status": spoken}


def _teaching(screen: Screen, step: LessonStep) -> Teaching:
    answer, names, deal = step.answer, screen.viewer.names, screen.game.deal
    blanks = {seat.name.lower(): names[seat] for seat in Seat}
    if answer and deal.tricks:
        last = deal.tricks[-1]
        blanks |= {
            "card": the_cards(step.chosen),
            "best": the_card(last.best_card),
            "winner": names[last.winner],
        }
    phrases = phrases_of(answer.words if answer else step.lesson.exercises[step.scene].ask, blanks)
    action, label = _onward(step)
    if answer is None:
        return Teaching(phrases, "", "", action, label)
    if answer.is_right:
        return Teaching(phrases, "right", pgettext("a correct answer", "Right"), action, label)
    return Teaching(phrases, "wrong", gettext("Not quite"), action, label)


def _onward(step: LessonStep) -> tuple[Action | None, str]:
    if step.answer is None:
        return None, ""
    if step.has_cost_to_show:
        return Action.FINISH, gettext("Play on")
    if not step.answer.is_right:
        return Action.UNDO, gettext("Try again")
    is_last = step.scene + 1 == len(step.lesson.exercises)
    return Action.NEXT, pgettext("button: end a lesson", "Finish") if is_last else gettext("Next")
