"""What lessons, puzzles, finished hands and their reviews add. Each is safe to repeat."""

from collections.abc import Collection, Iterable
from dataclasses import replace

from game.engine import Seat
from game.table.game import Game
from game.table.links import HandRecord, format_link
from game.table.stats.history import Stats, joined_marks
from game.table.stats.mistakes import Mistake, joined_mistakes
from game.table.stats.moments import key_of
from game.table.stats.played import Findings, PlayedHand, joined_hands
from game.table.timestamps import TimestampMs


def with_learned(stats: Stats, names: Collection[str], now: TimestampMs) -> Stats:
    moment = stats.next_moment(now)
    return replace(stats, learned=joined_marks([*stats.learned, *((n, moment) for n in names)]))


def with_played(stats: Stats, game: Game, seat: Seat, now: TimestampMs) -> Stats:
    """The game's present deal, which is over."""
    match, number = game.match, game.match.deal_number
    hand = PlayedHand(
        link=format_link(HandRecord(game.deal, game.level, seat)),
        at=stats.next_moment(now),
        match=key_of(game.id),
        kind=game.mode.value,
        level=game.level,
        number=number,
        score=game.deal.scores[seat],
        total=match.totals[seat],
        place=match.place_of(seat) if game.is_over else 0,
        helped=game.helped_in(number),
        game=match.rules.variant,
    )
    return replace(stats, played=joined_hands([*stats.played, hand]))


def played_hand(stats: Stats, link: str) -> PlayedHand | None:
    return next((hand for hand in stats.played if hand.link == link), None)


def with_findings(
    stats: Stats,
    link: str,
    findings: Findings,
    mistakes: Iterable[tuple[int, str]],
    now: TimestampMs,
) -> Stats:
    """Each mistake is its decision's play count and theme. Only a hand's first review counts."""
    hand, moment = played_hand(stats, link), stats.next_moment(now)
    if hand is None or hand.findings:
        return stats
    found = [Mistake(link, play_count, theme, moment, moment) for play_count, theme in mistakes]
    return replace(
        stats,
        played=joined_hands([*stats.played, hand._replace(findings=findings)]),
        mistakes=joined_mistakes([*stats.mistakes, *found]),
    )


def with_mistake_tried(stats: Stats, key: str, is_right: bool, now: TimestampMs) -> Stats:
    """A try counts only when the mistake is due."""
    tried = [
        each._replace(met=now, solved=each.solved + is_right)
        for each in stats.mistakes
        if each.key == key and each.is_due(now)
    ]
    return replace(stats, mistakes=joined_mistakes([*stats.mistakes, *tried]))
