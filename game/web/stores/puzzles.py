"""Where the player is among the puzzles, and what answers and reviews add to the statistics."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any, Literal, NamedTuple

import msgspec
from django.http import HttpRequest

from game import coach
from game.coach.analysis import Analysis
from game.coach.puzzles import Theme, catalogue, find_puzzle, theme_of
from game.coach.puzzles.solving import MarkedAnswer, Question, next_listing
from game.coach.rating import rate
from game.coach.steps import step_of
from game.engine import NO_CARDS, cards, format_cards
from game.table.helped import helped_steps
from game.table.links import parse_link
from game.table.stats.history import Stats
from game.table.stats.mistakes import Mistake
from game.table.stats.played import MOST_TENTHS, Findings
from game.table.stats.progress import played_hand, with_findings, with_mistake_tried
from game.table.stats.puzzling import Puzzling
from game.table.timestamps import now
from game.web.stores.stats import load_stats, save_stats

KEY = "puzzle"
WORTH_A_PUZZLE = (coach.Verdict.MISTAKE, coach.Verdict.BLUNDER)


class SavedAnswer(NamedTuple):
    """Only an answer is stored. Which puzzle comes next follows from the statistics."""

    theme: Theme | None = None
    puzzle: str = ""
    answer: MarkedAnswer | None = None
    change: int = 0  # that the answer made to the rating


class _Saved(msgspec.Struct):
    version: Literal[1]
    theme: Theme | None
    puzzle: str
    answer: tuple[str, bool, str, Any] | None
    change: int


def load_answer(request: HttpRequest) -> SavedAnswer:
    """One that cannot be read loses only a verdict."""
    with suppress(ValueError):
        saved, answer = msgspec.convert(request.session.get(KEY), _Saved), None
        if saved.answer:
            chosen, is_right, best, reason = saved.answer
            answer = MarkedAnswer(cards(chosen), is_right, cards(best), coach.parse_reason(reason))
        return SavedAnswer(saved.theme, saved.puzzle, answer, saved.change)
    return SavedAnswer()


def save_answer(request: HttpRequest, latest: SavedAnswer) -> None:
    row = None
    if latest.answer:
        chosen, is_right, best, reason = latest.answer
        row = format_cards(chosen), is_right, format_cards(best), coach.dump_reason(reason)
    saved = _Saved(1, latest.theme, latest.puzzle, row, latest.change)
    request.session[KEY] = msgspec.to_builtins(saved)


def find_question(stats: Stats, name: str) -> Question | None:
    if puzzle := find_puzzle(name):
        return Question.from_puzzle(puzzle)
    return next(_own_questions([each for each in stats.mistakes if each.key == name]), None)


def next_question(stats: Stats, theme: Theme | None) -> Question | None:
    """The player's own mistakes come first, once they are due."""
    due = [each for each in stats.mistakes if each.is_due(now()) and theme in (None, each.theme)]
    if own := next(_own_questions(due), None):
        return own
    puzzling = stats.puzzling or Puzzling()
    offered = [each for each in catalogue() if theme in (None, each.theme)]
    listing = next_listing(offered, puzzling.ids, puzzling.rating, seed=puzzling.last)
    return find_question(stats, listing.id)


def record_answer(request: HttpRequest, question: Question, is_right: bool) -> int:
    """Returns the change in the rating."""
    stats = load_stats(request)
    if question.shipped is None:
        save_stats(request, with_mistake_tried(stats, question.id, is_right, now()))
        return 0
    before = stats.puzzling or Puzzling()
    after = before.after(question.id, question.shipped.rating, is_right, stats.next_moment(now()))
    save_stats(request, replace(stats, puzzling=after))
    return after.rating - before.rating


def record_review(request: HttpRequest, link: str, analysis: Analysis) -> None:
    """Call with any complete review. It counts if the hand is the player's own, and only once."""
    stats = load_stats(request)
    hand = played_hand(stats, link)
    if hand is None or hand.findings:
        return
    helped, losses, mistakes = helped_steps(hand.helped), [], []
    for decision, judged in zip(analysis.decisions, analysis.judgements, strict=True):
        if judged.verdict.is_error and step_of(decision) not in helped:
            view = coach.position_before(analysis.deal, decision).view(analysis.seat)
            theme = theme_of(view, judged.reason).value
            losses.append(
                (theme, min(round(10 * judged.cost / view.rules.variant.scale), MOST_TENTHS))
            )
            mistakes += [(decision.play_count, theme)] * (judged.verdict in WORTH_A_PUZZLE)
    rating = rate(analysis.unaided(helped))
    findings = Findings(rating.accuracy if rating else None, tuple(losses))
    save_stats(request, with_findings(stats, link, findings, mistakes, now()))


def _own_questions(mistakes: list[Mistake]) -> Iterator[Question]:
    """A loaded file may name a hand or a decision that there never was. Those are passed over."""
    for mistake in mistakes:
        with suppress(ValueError):
            record, theme = parse_link(mistake.link), Theme(mistake.theme)
            deal = coach.position_before(record.deal, coach.Decision(mistake.play_count, NO_CARDS))
            if deal.is_passing or deal.turn is record.seat:
                yield Question(mistake.key, deal, record.seat, theme, source=mistake.link)
