"""Reasons for a pass. Each is about a card in which it differs from its rival."""

from bisect import bisect_left
from collections.abc import Iterator

from game.bots.situation import SPADE_HONOURS
from game.coach.reason import PENALTIES, GapPart, Statement
from game.coach.reasons.pair import MovePair
from game.engine import (
    HEARTS,
    JACK,
    JACK_OF_DIAMONDS,
    QUEEN,
    QUEEN_OF_SPADES,
    TWO_OF_CLUBS,
    Card,
    Cards,
    Suit,
    points,
)

SAFE_GUARDS = 3  # other spades that usually outlast the opponents' spade leads
HIGH, LOW = JACK - 1, 6  # ranks: from the ten up, and up to the six
LOWEST = 4  # the rank up to which a card ducks nearly every lead


def facts(pair: MovePair) -> Iterator[Statement | None]:
    given, kept = pair.best.cards - pair.rival.cards, pair.rival.cards - pair.best.cards
    if pair.part is GapPart.OWN_MOON:
        yield _for_a_moon(given, kept)
    elif pair.part is GapPart.OTHER_MOON:
        yield _against_a_moon(given, kept)
    elif pair.part is GapPart.JACK:
        yield _for_the_jack(pair, given, kept)
    elif pair.part in PENALTIES:
        if pair.part is not GapPart.HEARTS:
            yield _spades(pair, given, kept)
        else:
            yield _the_lowest(given, kept & HEARTS) if not given & HEARTS else None
        for suit in sorted(Suit, key=pair.blame.of_suit, reverse=True):
            if pair.blame.of_suit(suit) > 0:
                yield _in_the_suit(pair, suit, given, kept) or _a_void(pair, suit)


def rules_of_thumb(pair: MovePair) -> Iterator[Statement | None]:
    given, kept = pair.best.cards - pair.rival.cards, pair.rival.cards - pair.best.cards
    yield _spades(pair, given, kept)
    for suit in (Suit.HEARTS, Suit.DIAMONDS, Suit.CLUBS):
        yield _in_the_suit(pair, suit, given, kept)
    yield _the_lowest(given, kept)
    for suit in (Suit.DIAMONDS, Suit.CLUBS):
        if _left(pair, suit, pair.rival.cards) and not _left(pair, suit, pair.best.cards):
            yield Statement("empties_a_suit", suit=suit)


def the_queen(pair: MovePair) -> Statement | None:
    """What is said of her, or of a short king or ace, if only one of the passes holds it."""
    given, kept = pair.best.cards - pair.rival.cards, pair.rival.cards - pair.best.cards
    said = _spades(pair, given, kept)
    is_hers = QUEEN_OF_SPADES in given | kept and said and said.kind.endswith("queen")
    return said if is_hers or (said and said.kind == "passes_an_honour") else None


def _the_lowest(given: Cards, kept: Cards) -> Statement | None:
    limit = min(LOWEST, min(card.rank for card in given) - 1)
    low = frozenset(card for card in kept if card.rank <= limit and card.suit is not Suit.SPADES)
    return Statement("keeps_the_lowest", low) if low else None


def _about(kind: str, card: Card, *figures: int) -> Statement:
    return Statement(kind, frozenset({card}), suit=card.suit, figures=figures)


def _left(pair: MovePair, suit: Suit, passed: Cards) -> list[Card]:
    return [card for card in pair.mine[suit] if card not in passed]


def _spades(pair: MovePair, given: Cards, kept: Cards) -> Statement | None:
    own, other = (_left(pair, Suit.SPADES, each.cards) for each in (pair.best, pair.rival))
    own_low, other_low = (bisect_left(each, QUEEN_OF_SPADES) for each in (own, other))
    own_guards, other_guards = pair.her_guards(own), pair.her_guards(other)
    if QUEEN_OF_SPADES in given:
        kind = "passes_a_guarded_queen" if other_guards >= SAFE_GUARDS else "passes_the_queen"
        return Statement(kind, figures=(other_guards,))
    if QUEEN_OF_SPADES in kept and own_guards >= SAFE_GUARDS:
        return Statement("keeps_the_queen", figures=(own_guards,))
    guards = [card for card in own if card in kept and not pair.penalty(card)]
    if QUEEN_OF_SPADES in own and QUEEN_OF_SPADES in other and own_guards > other_guards:
        return _about("keeps_her_guard", guards[0], other_guards)
    honours = given & SPADE_HONOURS
    if honours and not kept & SPADE_HONOURS and QUEEN_OF_SPADES not in other:
        kind = "passes_an_honour" if other_low < SAFE_GUARDS else "passes_a_guarded_honour"
        return _about(kind, max(honours), other_low)
    if own_low > other_low and QUEEN_OF_SPADES not in own:
        if own[-1] in SPADE_HONOURS:
            return Statement("keeps_an_honours_guard", frozenset({guards[0], own[-1]}))
        kind = "keeps_a_guard_for_her_return" if pair.has_queen else "keeps_a_low_spade"
        return _about(kind, guards[0])
    return None


def _in_the_suit(pair: MovePair, suit: Suit, given: Cards, kept: Cards) -> Statement | None:
    own, other = (_left(pair, suit, each.cards) for each in (pair.best, pair.rival))
    if suit is Suit.SPADES:
        return None  # what matters there is the queen, not rank
    gone, stays = given.intersection(other), kept.intersection(own)
    if gone and (not stays or max(gone) > max(stays)) and max(gone).rank > LOW:
        card = max(gone)
        if stays:
            return Statement("passes_the_higher", frozenset({card, max(stays)}), suit=suit)
        high = frozenset({card, *(each for each in gone if each.rank >= HIGH)})
        if own and own[-1] > card:  # then it is not for its height that the card goes
            is_a_stopper = card in HEARTS and not pair.higher(own[-1])
            return (
                Statement("passes_a_middle_heart", frozenset({card, own[-1]}))
                if is_a_stopper
                else None
            )
        if card in HEARTS and card.rank >= HIGH - 1:
            return Statement("passes_a_high_heart", high, suit=suit)
        if not own and (card.rank < HIGH or (len(other) > 1 and card.rank < QUEEN)):
            return Statement("empties_a_suit", suit=suit)
        if other.index(min(high)) < SAFE_GUARDS and card not in HEARTS:
            return _a_winner(pair, high, kept)
    if (
        stays
        and min(stays).rank <= LOW
        and own[-1].rank >= HIGH
        and (not gone or min(gone) > min(stays))
    ):
        return Statement("keeps_a_low_card", frozenset({min(stays), own[-1]}), suit=suit)
    return None


def _a_winner(pair: MovePair, high: Cards, kept: Cards) -> Statement | None:
    """If the pass keeps as bad a card of another suit, it must be the worse suit that gives."""
    suit, top = max(high).suit, _top(kept)
    if suit is Suit.DIAMONDS and top.rank >= HIGH and _goes_free(pair, top):
        return Statement("passes_no_free_club", high, suit=suit)
    if top.rank < max(max(high).rank, HIGH) or pair.guards(top) >= SAFE_GUARDS:
        return Statement("passes_a_winner", high, suit=suit)
    own, other = (
        sum(card.rank >= HIGH for card in _left(pair, each, pair.best.cards & pair.rival.cards))
        for each in (suit, top.suit)
    )
    return (
        Statement("passes_from_the_worse_suit", high, suit=suit, figures=(own,))
        if own > max(other, 1)
        else None
    )


def _goes_free(pair: MovePair, card: Card) -> bool:
    """Whether it is the club that can be played to the first trick, which holds no points."""
    clubs = _left(pair, Suit.CLUBS, pair.best.cards)
    is_the_one = clubs[-1:] == [card] and TWO_OF_CLUBS not in clubs
    return is_the_one and not pair.view.rules.first_trick_points


def _a_void(pair: MovePair, troubled: Suit) -> Statement | None:
    culprit = pair.blame.culprit(troubled)
    if culprit is None or culprit in pair.best.cards:
        return None
    culprit = pair.worst_of(culprit)
    if culprit.rank < HIGH or pair.guards(culprit) > SAFE_GUARDS:
        return None
    # Short spades leave no guard for a queen that may be passed in, so that void is no aim.
    for suit in (Suit.CLUBS, Suit.DIAMONDS, Suit.HEARTS):
        own, other = (len(_left(pair, suit, each.cards)) for each in (pair.best, pair.rival))
        is_low = all(card.rank < HIGH for card in _left(pair, suit, pair.best.cards))
        if (
            suit is not troubled
            and is_low
            and own < other
            and own <= 2
            and pair.throws_more(culprit, suit)
        ):
            kind = "passes_towards_a_void" if own else "passes_for_a_void"
            return Statement(kind, frozenset({culprit}), suit=suit, figures=(own,))
    return None


def _top(some: Cards) -> Card:
    return max(some, key=lambda card: (card.rank, card))


def _for_a_moon(given: Cards, kept: Cards) -> Statement | None:
    if _top(kept).rank >= HIGH and _top(kept).rank > _top(given).rank:
        return _about("passes_to_keep_a_winner", _top(kept))
    if (hearts := kept & HEARTS) and max(hearts).rank > JACK and not given & HEARTS:
        return _about("passes_to_keep_a_winner", max(hearts))
    if (hearts := given & HEARTS) and min(hearts).rank < HIGH and not kept & HEARTS:
        return _about("passes_a_losing_heart", min(hearts))
    return None


def _against_a_moon(given: Cards, kept: Cards) -> Statement | None:
    own, other = max(kept & HEARTS, default=None), max(given & HEARTS, default=None)
    if own and own.rank >= HIGH and (not other or other < own):
        return _about("passes_no_stopper", own)
    if other and other.rank <= JACK and not own:
        return _about("passes_a_spoiler", other)
    if _top(kept).rank >= HIGH and _top(kept).rank > _top(given).rank:
        return _about("passes_no_stopper", _top(kept))
    return None


def _for_the_jack(pair: MovePair, given: Cards, kept: Cards) -> Statement | None:
    if JACK_OF_DIAMONDS in kept:
        return Statement("keeps_the_jack", figures=(-points([JACK_OF_DIAMONDS], pair.view.rules),))
    own, other = (
        [card for card in each if card.suit is Suit.DIAMONDS and card > JACK_OF_DIAMONDS]
        for each in (kept, given)
    )
    return _about("passes_no_catcher", max(own)) if len(own) > len(other) else None
