"""The club player: the rules of thumb of someone who has played for years."""

from random import Random

from game.bots.club.defence import moon_threat, stop_moon
from game.bots.club.endgame import loses_the_match
from game.bots.club.passing import safe_pass
from game.bots.club.play import safe_play
from game.bots.club.shooting import has_moon_hand, is_moon_on, moon_pass, moon_play
from game.bots.partner import loyal_plays
from game.bots.reading import Reading
from game.engine import Card, Cards, SeatView


class ClubPlayer:
    """Avoids points, unless it can take them all or must stop someone else from doing so."""

    def choose_pass(self, view: SeatView, rng: Random) -> Cards:
        return moon_pass(view) if has_moon_hand(view) else safe_pass(view)

    def choose_play(self, view: SeatView, rng: Random) -> Card:
        legal = loyal_plays(view)
        if len(legal) == 1 or view.is_decided:
            return max(legal)
        reading = Reading(view, legal)
        if is_moon_on(reading):
            return moon_play(reading)
        usual = _ordinary_play(reading)
        if not loses_the_match(reading, usual):
            return usual
        reading.legal = [card for card in reading.legal if not loses_the_match(reading, card)]
        return safe_play(reading) if reading.legal else usual


def _ordinary_play(reading: Reading) -> Card:
    if (shooter := moon_threat(reading)) and (block := stop_moon(reading, shooter)):
        return block
    return safe_play(reading)
