"""The tables of one person, whose game is in the session."""

from abc import abstractmethod
from contextlib import suppress
from dataclasses import replace

from django.http import HttpRequest

from game import coach
from game.bots import DEFAULT_LEVEL
from game.coach.moments import has_choice
from game.engine import STANDARD_RULES, Card, NotationError, Rules
from game.table import actions
from game.table.actions import Outcome, Refusal, RefusedError
from game.table.dealer import random_deal
from game.table.events import NOTHING_SHOWN, Opening
from game.table.game import Game, Kind, Phase
from game.table.links import parse_link
from game.table.sitting import Advice, Caution
from game.web.hosting.proxy import public_address
from game.web.hosting.scheduler import Priority
from game.web.hosting.searches import admit_analysis
from game.web.moves import Do, Move, Trouble, TroubleError
from game.web.presenters.caution import present_caution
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
from game.web.stores.sittings import save_sitting, set_aside, sitting_or_empty
from game.web.stores.tally import daily_streak, record_action
from game.web.stores.tips import dismiss_tips, load_tips
from game.web.tables.table import Table, own_tables, take_turn, today
from game.web.tables.tips import choose_tips

HINT_SEED = 0  # one seed, so asking again changes nothing
WORTH_A_WORD = (coach.Verdict.MISTAKE, coach.Verdict.BLUNDER)


class SoloTable(Table):
    def __init__(self, request: HttpRequest) -> None:
        super().__init__(request)
        self.sitting, is_unreadable = sitting_or_empty(request, self.kind)
        self.trouble = Trouble.UNREADABLE if is_unreadable else None

    @abstractmethod
    def start(self, move: Move) -> Outcome: ...

    @abstractmethod
    def start_screen(self) -> Context: ...

    @abstractmethod
    def ending(self, game: Game, result: Result) -> Context: ...

    @property
    def game(self) -> Game | None:
        return self.sitting.game

    @property
    def revision(self) -> int:
        return self.sitting.revision

    def viewer_of(self, game: Game) -> Viewpoint:
        return Viewpoint.alone(game.player, game.seating, self.options)

    def act(self, move: Move) -> None:
        game = self.game
        if move.do is Do.DISMISS:  # no move, so the decision stands and no cards are shown again
            self.sitting = replace(self.sitting, stretch=NOTHING_SHOWN)
            dismiss_tips(self.request)
            return
        if game is None and move.revision != self.revision:
            raise TroubleError(Trouble.EXPIRED)
        if move.is_repeat(self.sitting.last_action, self.revision):
            return
        if game and (caution := self.sitting.caution) and move.cards != (caution.card,):
            game = actions.helped_to_decide(game)
        if move.do is Do.DEAL:
            self.keep(self.start(move), move.signature)
        elif game is None:
            raise RefusedError(Refusal.NO_GAME)
        elif move.do is Do.HINT:
            self.keep(actions.take_hint(game), move.signature, self._advice(game))
        elif move.do is Do.UNDO:
            self.keep(actions.undo(game), move.signature)
        elif move.do is Do.NEXT:
            dealer = game.ways.dealer(game.day, daily_secret)
            self.keep(actions.next_deal(game, dealer), move.signature)
        elif move.do is Do.PLAY and self.options.word_in_time and game.allows_help:
            self._play_watched(actions.be_watched(game), move)
        else:
            self.keep(take_turn(game, game.player, move), move.signature)

    def keep(
        self,
        outcome: Outcome,
        form: str = "",
        advice: Advice | None = None,
        caution: Caution | None = None,
    ) -> None:
        if self.trouble:
            set_aside(self.request, self.kind)
        before = self.game
        record_action(self.request, before, outcome.game, outcome.game.player)
        self.sitting, self.trouble = self.sitting.after(form, outcome, advice, caution), None
        save_sitting(self.request, self.kind, self.sitting)
        choose_tips(self.request, before, self.sitting, outcome.game)

    def present(self, notice: Notice | None, *, is_whole: bool, is_answer: bool) -> Context:
        game, stretch = self.game, self.sitting.stretch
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
            stretch if is_answer else NOTHING_SHOWN,
            chosen=self.request.GET.getlist("card"),
        )
        if advice := self.sitting.advice:
            with suppress(NotationError):  # the hint is lost, but not the match
                reason = coach.parse_reason(advice.reason)
                screen = replace(screen, advised=advice.cards, reason=reason)
        context = present_table(screen, notice)
        if self.sitting.caution and not notice:
            context |= present_caution(self.sitting.caution)
        may_have_abandoned = stretch.opening is Opening.DEAL and game.match.deal_number == 1
        context["mirrors_stats"] = is_whole or game.deal.is_over or may_have_abandoned
        if (tips := load_tips(self.request)).revision == self.revision and not notice:
            context |= present_tips(tips.caption, tips.terms, game.match.rules)
        return context | self.ending(game, context["result"]) if game.is_over else context

    def _play_watched(self, game: Game, move: Move) -> None:
        if caution := self._caution(game, move.cards[0]):
            self.keep(Outcome(game), move.signature, caution=caution)
        else:
            self.keep(take_turn(game, game.player, move), move.signature)

    def _caution(self, game: Game, card: Card) -> Caution | None:
        """Never of a card that the coach has just spoken of, for it or against."""
        if (
            card in self.sitting.discussed
            or card not in game.deal.legal
            or not has_choice(game.view)
        ):
            return None
        admit_analysis(self.request, Priority.HINT)
        found = coach.why_not(game.view, frozenset({card}), HINT_SEED)
        if found.verdict not in WORTH_A_WORD:
            return None
        cost = 100 * found.chance_lost if found.for_the_match else found.cost
        return Caution(card, round(cost), found.for_the_match)

    def _advice(self, game: Game) -> Advice:
        admit_analysis(self.request, Priority.HINT)
        found = coach.hint(game.view, HINT_SEED)
        return Advice(found.cards, coach.dump_reason(found.why))


class MatchTable(SoloTable):
    kind = Kind.MATCH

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
        return actions.start_match(*move.changing(*self.usual), random_deal)

    def start_screen(self) -> Context:
        return {"setup": present_setup(*self.usual), "own_tables": own_tables(self.request)}

    def ending(self, game: Game, result: Result) -> Context:
        return {"setup": present_setup(*self.usual)}


class DailyTable(SoloTable):
    kind = Kind.DAILY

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
            context["offer"] = todays_deal_offer(game.day)
        return context

    def ending(self, game: Game, result: Result) -> Context:
        deals = game.match.finished_deals()
        par = round(sum(par_of(deal.setup, game.player) for deal in deals))
        streak = daily_streak(self.request, today())
        address = public_address(self.request, self.address)
        result, share = daily_result(game, deals, result, par, streak, address)
        return {"result": result, "share": share}


class PracticeTable(SoloTable):
    kind = Kind.PRACTICE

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
