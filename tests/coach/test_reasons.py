from functools import cache
from random import Random

from game.bots import bot_for
from game.bots.sparring import MoonShooter, RandomPlayer
from game.coach import Reason, word_reason
from game.coach.reasons import (
    ROUTINE,
    WEIGHTY,
    Outlook,
    passing,
    shedding,
    standout,
)
from game.coach.reasons.situation import Situation
from game.coach.wording import DEFAULT_NAMES
from game.engine import SEATS, Passing, Rules, cards
from game.lab.arena import play_deal
from tests.bots.views import holding
from tests.coach.facts import PassFacts, PlayFacts
from tests.coach.proofs import PASS_PROOFS, PLAY_PROOFS, prove
from tests.engine.positions import after, deal_with, random_positions

RULES = [Rules(), Rules(jack_of_diamonds=True), Rules(first_trick_points=True)]
ON_LEAD = holding("6C 9C 5D 7D 9D 2H 5H 7H 4S 6S 9S JS", "W:2C N:3C E:4C S:AC")


@cache
def starts():
    return [random_positions(seed, RULES[seed % 3])[0] for seed in range(24)]


def rare_leads():
    """With every spade up to the queen, and after passing her."""
    clubs = {"west": "2C", "north": "3C", "east": "4C"}
    south = "AC KC 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS"
    yield after(deal_with(south=south, **clubs), "2C 3C 4C AC")
    deal = deal_with(Passing.LEFT, south=south, **clubs)
    passes = [cards("TS JS QS"), *[sorted(hand)[-3:] for hand in deal.hands[1:]]]
    yield after(deal.exchange(passes), "2C 3C 4C AC")


def positions():
    yield from rare_leads()
    bots = [bot_for("medium"), MoonShooter(), RandomPlayer(), bot_for("easy")]
    for start in starts():
        end = play_deal(start, bots, 0)
        deal = end.rewound(0)
        for play in end.plays:
            if len(deal.legal) > 1:
                yield deal
            deal = deal.play(*play)


def said(statement, names=DEFAULT_NAMES):
    return word_reason(Reason((statement,)), names)


def outlook(choice, points=5.0, takes_queen=0.0, shoots=0.0, concedes=0.0, **more):
    return Outlook(cards(choice), points, takes_queen, shoots, concedes, **more)


def test_every_kind_of_sentence_about_a_play_is_true_for_any_card():
    kinds = set()
    for deal in positions():
        view = deal.view(deal.turn)
        for card in deal.legal:
            now = Situation(view, card)
            facts = PlayFacts(deal, card)
            sentences = map(said, filter(None, (reason(now) for reason in WEIGHTY + ROUTINE)))
            kinds |= {prove(sentence, facts, PLAY_PROOFS) for sentence in sentences}
    assert kinds == set(PLAY_PROOFS)


def test_every_kind_of_sentence_about_a_pass_is_true_for_any_pass():
    rng, kinds = Random(0), set()
    for deal in starts():
        for seat in SEATS * 10:
            passed = frozenset(rng.sample(sorted(deal.hands[seat]), 3))
            facts = PassFacts(deal, seat, passed)
            sentences = map(
                said, filter(None, (why(deal.view(seat), passed) for why in passing.REASONS))
            )
            kinds |= {prove(sentence, facts, PASS_PROOFS) for sentence in sentences}
    assert kinds == set(PASS_PROOFS)


def test_the_moon_is_no_contrast_when_both_cards_shoot_it():
    best, rival = outlook("JS", shoots=0.62), outlook("4S", shoots=0.6)
    assert standout(ON_LEAD, best, rival, contrast=True) is None


def test_running_out_of_a_suit_is_no_reason_to_lead_it_into_a_void():
    view = holding("QC 9D TD JD 2H 5H 7H 4S 6S 9S TS JS", "W:2C N:3D E:4C S:AC")
    assert shedding.makes_a_void(Situation(view, min(cards("QC")))) is None
