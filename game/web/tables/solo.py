"""The tables of one person, whose game is in the session."""

from abc import abstractmethod
from contextlib import suppress
from dataclasses import replace

from django.http import HttpRequest

from game import coach
from game.bots import DEFAULT_LEVEL
from game.coach.steps import has_choice
from game.engine import STANDARD_RULES, Card, NotationError, Rules
from game.table import actions
from game.table.actions import Outcome, Refusal, RefusedError
from game.table.dealer import random_deal
from game.table.events import NO_EVENTS, Opening
from game.table.game import Game, Phase
from game.table.links import parse_link
from game.table.modes import Mode
from game.table.solo_state import Advice, BlunderWarning
from game.web.hosting.proxy import public_address
from game.web.hosting.scheduler import Priority
from game.web.hosting.searches import admit_analysis
from game.web.moves import Action, Move, RequestError, RequestProblem
from game.web.presenters.blunder_warning import present_warning
from game.web.presenters.notices import Notice
from game.web.presenters.result import Result
from game.web.presenters.setup import present_setup
from game.web.presenters.side_tables import (
    daily_result,
    practice_result,
    review_of_source,
    todays_deal_offer,
)
from game.web.presenters.table import Context, Screen, present_notice, present_table
from game.web.presenters.tips import present_tips
from game.web.presenters.viewpoint import Viewpoint
from game.web.stores.analysis import par_of
from game.web.stores.daily import daily_secret
from game.web.stores.recorder import daily_streak, record_action
from game.web.stores.solo_states import save_state, set_aside, state_or_empty
from game.web.stores.tips import dismiss_tips, load_tips
from game.web.tables.table import Table, own_tables, take_turn, today
from game.web.tables.tips import choose_tips

HINT_SEED = 0  # one seed, so asking again changes nothing
WORTH_A_WORD = (coach.Verdict.MISTAKE, coach.Verdict.BLUNDER)


class SoloTable(Table):
    def __init__(self, request: HttpRequest) -> None:
        super().__init__(request)
        self.state, is_unreadable = state_or_empty(request, self.kind)
        self.trouble = RequestProblem.UNREADABLE if is_unreadable else None

    @abstractmethod
    def start(self, move: Move) -> Outcome: ...

    @abstractmethod
    def start_screen(self) -> Context: ...

    @abstractmethod
    def ending(self, game: Game, result: Result) -> Context: ...

    @property
    def game(self) -> Game | None:
        return self.state.game

    @property
    def revision(self) -> int:
        return self.state.revision

    def viewer_of(self, game: Game) -> Viewpoint:
        return Viewpoint.alone(game.player, game.seating, self.options)

    def act(self, move: Move) -> None:
        game = self.game
        if (
            move.action is Action.DISMISS
        ):  # no move, so the decision stands and no cards are shown again
            self.state = replace(self.state, event_range=NO_EVENTS)
            dismiss_tips(self.request)
            return
        if game is None and move.revision != self.revision:
            raise RequestError(RequestProblem.EXPIRED)
        if move.is_repeat(self.state.last_action, self.revision):
            return
        if game and (warning := self.state.warning) and move.cards != (warning.card,):
            game = actions.helped_to_decide(game)
        if move.action is Action.DEAL:
            self.keep(self.start(move), move.signature)
        elif game is None:
            raise RefusedError(Refusal.NO_GAME)
        elif move.action is Action.HINT:
            self.keep(actions.take_hint(game), move.signature, self._advice(game))
        elif move.action is Action.UNDO:
            self.keep(actions.undo(game), move.signature)
        elif move.action is Action.NEXT:
            dealer = game.config.dealer(game.day, daily_secret)
            self.keep(actions.next_deal(game, dealer), move.signature)
        elif move.action is Action.PLAY and self.options.word_in_time and game.config.allows_help:
            self._play_watched(actions.mark_assisted(game), move)
        else:
            self.keep(take_turn(game, game.player, move), move.signature)

    def keep(
        self,
        outcome: Outcome,
        form: str = "",
        advice: Advice | None = None,
        warning: BlunderWarning | None = None,
    ) -> None:
        if self.trouble:
            set_aside(self.request, self.kind)
        before = self.game
        record_action(self.request, before, outcome.game, outcome.game.player)
        self.state, self.trouble = self.state.after(form, outcome, advice, warning), None
        save_state(self.request, self.kind, self.state)
        choose_tips(self.request, before, self.state, outcome.game)

    def present(self, notice: Notice | None, *, is_whole: bool, is_answer: bool) -> Context:
        game, event_range = self.game, self.state.event_range
        if game is None:
            start = {"phase": Phase.START.value, "mirrors_stats": True}
            return start | self.start_screen() | present_notice(notice)
        screen = Screen(
            game,
            self.viewer_of(game),
            self.address,
            self.options,
            today(),
            game.awaited,
            is_whole,
            event_range if is_answer else NO_EVENTS,
            chosen=self.request.GET.getlist("card"),
        )
        if advice := self.state.advice:
            with suppress(NotationError):  # the hint is lost, but not the match
                reason = coach.parse_reason(advice.reason)
                screen = replace(screen, advised=advice.cards, reason=reason)
        context = present_table(screen, notice)
        if self.state.warning and not notice:
            context |= present_warning(self.state.warning)
        may_have_abandoned = event_range.opening is Opening.DEAL and game.match.deal_number == 1
        context["mirrors_stats"] = is_whole or game.deal.is_over or may_have_abandoned
        if (tips := load_tips(self.request)).revision == self.revision and not notice:
            context |= present_tips(tips.caption, tips.terms, game.match.rules)
        return context | self.ending(game, context["result"]) if game.is_over else context

    def _play_watched(self, game: Game, move: Move) -> None:
        if warning := self._caution(game, move.cards[0]):
            self.keep(Outcome(game), move.signature, warning=warning)
        else:
            self.keep(take_turn(game, game.player, move), move.signature)

    def _caution(self, game: Game, card: Card) -> BlunderWarning | None:
        """Never of a card that the coach has just spoken of, for it or against."""
        if card in self.state.discussed or card not in game.deal.legal or not has_choice(game.view):
            return None
        admit_analysis(self.request, Priority.HINT)
        found = coach.why_not(game.view, frozenset({card}), HINT_SEED)
        if found.verdict not in WORTH_A_WORD:
            return None
        cost = 100 * found.chance_lost if found.for_the_match else found.cost
        return BlunderWarning(card, round(cost), found.for_the_match)

    def _advice(self, game: Game) -> Advice:
        admit_analysis(self.request, Priority.HINT)
        found = coach.hint(game.view, HINT_SEED)
        return Advice(found.cards, coach.dump_reason(found.reason))


class MatchTable(SoloTable):
    kind = Mode.MATCH

    @property
    def usual(self) -> tuple[Rules, str]:
        """A new match is like the last, unless the player says otherwise."""
        game = self.game
        return (game.match.rules, game.level) if game else (STANDARD_RULES, DEFAULT_LEVEL)

    @property
    def is_under_way(self) -> bool:
        return self.game is not None and not self.game.is_over

    def start(self, move: Move) -> Outcome:
        if self.is_under_way and not move.abandons:
            raise RefusedError(Refusal.UNDER_WAY)
        return actions.start_solo_match(*move.changing(*self.usual), random_deal)

    def start_screen(self) -> Context:
        return {"setup": present_setup(*self.usual), "own_tables": own_tables(self.request)}

    def ending(self, game: Game, result: Result) -> Context:
        return {"setup": present_setup(*self.usual)}


class DailyTable(SoloTable):
    kind = Mode.DAILY

    def frame(self) -> Context:
        return super().frame() | {"is_outdated": self._is_outdated}

    @property
    def _is_outdated(self) -> bool:
        return self.game is not None and not self.game.is_secret_on(today())

    def start(self, move: Move) -> Outcome:
        return actions.start_daily(self.game, daily_secret(), today())

    def start_screen(self) -> Context:
        return {"day": today(), "streak": daily_streak(self.request, today())}

    def present(self, notice: Notice | None, *, is_whole: bool, is_answer: bool) -> Context:
        """Someone who comes for today's deal and finds an earlier one is given the choice."""
        context = super().present(notice, is_whole=is_whole, is_answer=is_answer)
        game = self.game
        if is_whole and game and game.day and self._is_outdated and not game.is_over:
            context["offers"] = [todays_deal_offer(game.day)]
        return context

    def ending(self, game: Game, result: Result) -> Context:
        deals = game.match.finished_deals()
        par = round(sum(par_of(deal.setup, game.player) for deal in deals))
        streak = daily_streak(self.request, today())
        address = public_address(self.request, self.address)
        result, share = daily_result(game, deals, result, par, streak, address)
        return {"result": result, "share": share}


class PracticeTable(SoloTable):
    kind = Mode.PRACTICE

    def frame(self) -> Context:
        return super().frame() | {"source_review": self.game and review_of_source(self.game)}

    def start(self, move: Move) -> Outcome:
        if self.game is None:
            raise RefusedError(Refusal.NO_GAME)
        return actions.practise_again(self.game)

    def start_screen(self) -> Context:
        return {}

    def ending(self, game: Game, result: Result) -> Context:
        return {"result": practice_result(game, parse_link(game.source).deal, result)}
