"""What an action at the table adds to the statistics."""

from dataclasses import replace
from hashlib import sha256

from game.engine import QUEEN_OF_SPADES
from game.table.game import PLAYER, Game, Kind
from game.table.stats.history import ABANDONED, UNFINISHED, DailyRun, Entry, Moment, Review, Stats

KEY_LENGTH = 8  # hex digits: a key need only differ from a few dozen others


def is_counted(before: Game | None, after: Game) -> bool:
    """Most taps change no figure, and this says so without reading the statistics."""
    if before is None or after.kind is Kind.PRACTICE:
        return False
    if before.id != after.id:
        has_score = before.deal.is_over or before.match.deal_number > 1
        return before.kind is Kind.MATCH and has_score and not before.is_over
    just_scored = after.deal.is_over and not before.deal.is_over
    return just_scored and (after.kind is Kind.MATCH or after.is_over)


def count_action(stats: Stats, before: Game | None, after: Game, now: Moment) -> Stats:
    if before is None or not is_counted(before, after):
        return stats
    if after.day:
        today = DailyRun(after.day, after.day, best=1, at=now)
        return replace(stats, daily=stats.daily.then(today) if stats.daily else today)
    entry = _entry_for(stats, before, now)
    entry = _with_deal(entry, after) if before.id == after.id else _abandoned(entry)
    entries = {each.key: each for each in stats.entries} | {entry.key: entry}
    return replace(stats, entries=tuple(entries.values())).trimmed()


def count_review(stats: Stats, hand_key: str, accuracy: float, now: Moment) -> Stats:
    key = _key(hand_key)
    if any(review.key == key for review in stats.reviews):
        return stats
    review = Review(key, stats.next_moment(now), round(min(max(accuracy, 0), 100)))
    return replace(stats, reviews=(*stats.reviews, review)).trimmed()


def _entry_for(stats: Stats, game: Game, now: Moment) -> Entry:
    key = _key(game.id)
    for entry in stats.entries:
        if entry.key == key:
            return entry
    # The order of play makes the streaks, so it must hold however wrong the clock has been.
    begun = max(stats.next_moment(now), stats.overall.last + 1)
    return Entry(key, begun, game.level, standard=game.match.rules.has_standard_scoring)


def _with_deal(entry: Entry, game: Game) -> Entry:
    # A database restored from a backup can offer a deal or an ending for a second time.
    if entry.is_finished:
        return entry
    deal, totals = game.deal, game.match.totals
    if game.match.deal_number > entry.reached:
        entry = entry._replace(
            reached=game.match.deal_number,
            deals=entry.deals + 1,
            moons=entry.moons + (deal.shooter is PLAYER),
            queens=entry.queens + (QUEEN_OF_SPADES in deal.setup.dealt[PLAYER]),
            points=entry.points + deal.scores[PLAYER],
        )
    if game.is_over:
        place = 1 + sum(total < totals[PLAYER] for total in totals)
        entry = entry._replace(place=place, score=totals[PLAYER])
    return entry._replace(assisted=entry.assisted or game.assisted)


def _abandoned(entry: Entry) -> Entry:
    return entry._replace(place=ABANDONED) if entry.place == UNFINISHED else entry


def _key(name: str) -> str:
    return sha256(name.encode()).hexdigest()[:KEY_LENGTH]
