"""For each kind of sentence about a position, what must hold in the whole deal.

A key matches the start of a sentence, and each `*` in it is handed to the proof.
"""

import re
from functools import cache

from game.engine import HEARTS, PENALTY_CARDS, Suit, card
from tests.coach.facts import NUMBERS, RANKS, PlayFacts, of, seat_named, suit_named

QS, JD, SPADES = card("QS"), card("JD"), Suit.SPADES


def is_all(f, noun, count):
    return suit_named(noun) is f.suit and NUMBERS[len(f.out)] == count


def leaves(f, noun, count):
    return suit_named(noun) is f.suit and len(f.kept) == count and f.out


def is_clean(f):
    return not any(PENALTY_CARDS & set(end.cards) for end in f.endings)


PLAY_PROOFS = {
    "* has taken all the penalty points so far, and winning": lambda f, name: (
        f.stops_moon(name) and f.wins
    ),
    "* has taken all the penalty points so far and cannot win": lambda f, name: (
        f.stops_moon(name) and f.card in HEARTS
    ),
    "This is sure to win the trick, and the jack": lambda f: (
        f.deal.rules.jack_of_diamonds and f.wins and JD in (*f.table, f.card)
    ),
    "Your jack of diamonds would lose to *'s *,": lambda f, *best: (
        f.is_winning_card(*best) and PlayFacts(f.deal, JD).loses and JD in f.kept
    ),
    "The jack of diamonds is still out": lambda f: JD in f.others and max(f.kept) > JD,
    "You have no *, so you can give the queen": lambda f, suit: (
        not of(suit_named(suit), f.hand) and f.card is QS and f.loses
    ),
    "The queen of spades goes under *'s *,": lambda f, *best: f.card is QS and f.stays_under(*best),
    "Every spade still out beats the queen": lambda f: f.card is QS and not f.lower and f.loses,
    "The queen of spades is in this trick, so stay under *'s *.": lambda f, *best: (
        QS in f.table and f.stays_under(*best)
    ),
    "No spade on the table beats your queen": lambda f: (
        QS in f.kept and max(of(SPADES, f.table)) < QS
    ),
    "You play last and the queen is not in this trick, so it is a good time to be rid of your * ": (
        lambda f, rank: not f.behind and QS not in f.table and RANKS[f.card.rank] == rank
    ),
    "The queen of spades is still out and your * could catch her": lambda f, rank: (
        f.queen_is_out and f.discards and f.card > QS and RANKS[f.card.rank] == rank
    ),
    "The queen of spades is still out and could fall on your *.": lambda f, rank: (
        f.queen_is_out
        and f.behind
        and f.holds(rank, SPADES)
        and f.card.rank < 12 < RANKS.index(rank)
    ),
    "You passed the queen to *,": lambda f, name: (
        QS in f.deal.passes[f.me] & f.deal.hands[seat_named(name)] and f.suit is SPADES and f.leads
    ),
    "A spade below the queen cannot catch her": lambda f: (
        f.queen_is_out and not any(QS in end.cards and end.winner is f.me for end in f.endings)
    ),
    "This is your last *, so you can throw the queen": lambda f, noun: (
        leaves(f, noun, 0) and QS in f.hand
    ),
    "This leaves you one *, and running out will let you throw the queen": lambda f, noun: (
        leaves(f, noun, 1) and QS in f.hand
    ),
    "The others hold no hearts and no queen": lambda f: (
        not PENALTY_CARDS & f.others and is_clean(f)
    ),
    "Nobody else has *, and * still out": lambda f, suit, danger: (
        not of(suit_named(suit), f.others) and f.is_out(danger) and suit_named(suit) is not f.suit
    ),
    "* has no *, and * still out": lambda f, name, suit, danger: (
        f.lacks(name, suit) and f.is_out(danger) and suit_named(suit) is not f.suit
    ),
    "Every * still out is higher": lambda f, noun: (
        suit_named(noun) is f.suit and not f.lower and f.loses
    ),
    "This beats only * of the * * still out": lambda f, lower, count, noun: (
        is_all(f, noun, count) and NUMBERS[f.lower] == lower and 2 * f.lower < len(f.out)
    ),
    "With * * still out the others will probably follow": lambda f, count, noun: (
        is_all(f, noun, count) and f.behind and 2 * f.lower > len(f.out)
    ),
    "The queen has gone": lambda f: QS not in f.others | f.hand and f.card not in HEARTS,
    "Nobody may choose to throw points on the first trick": lambda f: (
        not f.deal.tricks and f.only_forced_points() and f.is_as_high_as(max(f.deal.legal))
    ),
    "You take this trick whatever you play, so spend your highest *.": lambda f, noun: (
        all(PlayFacts(f.deal, each).wins for each in f.deal.legal)
        and f.is_as_high_as(of(suit_named(noun), f.hand)[-1])
    ),
    "You play last and there are no penalty points": lambda f: not f.behind and is_clean(f),
    "* is out of * and plays after you, so stay under *'s *.": lambda f, name, suit, *best: (
        f.lacks(name, suit) and seat_named(name) in f.behind and f.stays_under(*best)
    ),
    "This trick already holds * *, so stay under *'s *.": lambda f, count, _, *best: (
        NUMBERS[len(HEARTS & set(f.table))] == count and f.stays_under(*best)
    ),
    "This is as high as you can go while staying under *'s *.": lambda f, *best: (
        f.stays_under(*best)
        and all(f.is_as_high_as(each) for each in f.kept if each < f.deal.trick.best_card)
    ),
    "This stays under *'s *,": lambda f, *best: f.stays_under(*best),
    "You cannot get under *'s *,": lambda f, *best: (
        f.is_winning_card(*best) and min(f.deal.legal) > f.deal.trick.best_card and f.behind
    ),
    "This saves your lowest * ": lambda f, noun: of(suit_named(noun), f.hand)[0] in f.kept,
    "This beats every * still out": lambda f, noun: (
        suit_named(noun) is f.suit and f.lower == len(f.out) and f.discards
    ),
    "This beats * of the * * still out, so throw": lambda f, lower, count, noun: (
        is_all(f, noun, count) and NUMBERS[f.lower] == lower and f.discards
    ),
    "This is your last *, so you can throw what": lambda f, noun: leaves(f, noun, 0),
    "You have no *, so this heart": lambda f, suit: (
        not of(suit_named(suit), f.hand) and f.card in HEARTS and f.loses
    ),
    "This leaves you one *, and running out will let you discard": lambda f, noun: leaves(
        f, noun, 1
    ),
    "Nobody else has *, so this could never": lambda f, suit: (
        suit_named(suit) is f.suit and not f.out
    ),
    "This sheds a top * and keeps a lower": lambda f, noun: (
        f.is_as_high_as(of(suit_named(noun), f.hand)[-1]) and f.kept[0] < f.card
    ),
}

PASS_PROOFS = {
    "With * lower * the queen is poorly guarded": lambda f, count, _: (
        QS in f.passed and NUMBERS[len(f.low_spades)] == count
    ),
    "With * low * to play first, your * of spades": lambda f, count, _, ranks: (
        NUMBERS[len(f.low_spades)] == count and f.passes(ranks, SPADES) and QS not in f.kept
    ),
    "Keep the queen: with * other": lambda f, count: (
        QS in f.kept and NUMBERS[len(of(SPADES, f.kept)) - 1] == count
    ),
    "This empties your *,": lambda f, suit: (
        of(suit_named(suit), f.dealt) and not of(suit_named(suit), f.kept)
    ),
    "Your * of hearts could win": lambda f, ranks: f.passes(ranks, Suit.HEARTS),
    "This keeps the jack of diamonds": lambda f: f.rules.jack_of_diamonds and JD in f.kept,
    "This leaves you one *,": lambda f, noun: len(of(suit_named(noun), f.kept)) == 1,
    "This keeps every low spade": lambda f: set(f.low_spades) <= f.kept and QS not in f.dealt,
    "All three are high cards": lambda f: min(each.rank for each in f.passed) >= 10,
}


@cache
def _pattern(kind):
    return re.compile(re.escape(kind).replace(r"\*", "(.+?)"))


def prove(sentence, facts, proofs):
    """Check the sentence against the facts, and say which kind it is."""
    for kind, proof in proofs.items():
        if found := _pattern(kind).match(sentence):
            assert proof(facts, *found.groups()), sentence
            return kind
    raise AssertionError(f"nothing proves: {sentence}")
