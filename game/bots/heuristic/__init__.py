"""The medium level, which follows an experienced player's rules of thumb."""

from random import Random

from game.bots.blunders import sensible_plays
from game.bots.heuristic.defence import moon_threat, stop_moon
from game.bots.heuristic.endgame import loses_the_match
from game.bots.heuristic.passing import safe_pass
from game.bots.heuristic.play import safe_play
from game.bots.heuristic.shooting import has_moon_hand, is_moon_on, moon_pass, moon_play
from game.bots.situation import Situation
from game.engine import Card, Cards, SeatView


class HeuristicPlayer:
    """Avoids points, unless it can take them all or must stop someone else from doing so."""

    def choose_pass(self, view: SeatView, rng: Random) -> Cards:
        return moon_pass(view) if has_moon_hand(view) else safe_pass(view)

    def choose_play(self, view: SeatView, rng: Random) -> Card:
        legal = sensible_plays(view)
        if len(legal) == 1 or view.is_decided:
            return max(legal)
        situation = Situation(view, legal)
        if is_moon_on(situation):
            return moon_play(situation)
        usual = _ordinary_play(situation)
        if not loses_the_match(situation, usual):
            return usual
        situation.legal = [card for card in situation.legal if not loses_the_match(situation, card)]
        return safe_play(situation) if situation.legal else usual


def _ordinary_play(situation: Situation) -> Card:
    if (shooter := moon_threat(situation)) and (block := stop_moon(situation, shooter)):
        return block
    return safe_play(situation)
