"""What an action at the table adds to the statistics."""

from dataclasses import replace

from game.engine import QUEEN_OF_SPADES, Deal, Seat, Variant
from game.table.game import Game
from game.table.helped import NO_HELP, Helped
from game.table.modes import StatsBucket
from game.table.stats.friends import Friends, Meeting
from game.table.stats.hands import OwnHands, key_of_hand
from game.table.stats.history import ABANDONED, UNFINISHED, DailyRun, Entry, Form, Review, Stats
from game.table.stats.mending import horizon_of, mended
from game.table.stats.moments import KEY_LENGTH as KEY_LENGTH
from game.table.stats.moments import key_of
from game.table.timestamps import TimestampMs, day_of


def is_counted(before: Game | None, after: Game, seat: Seat = Seat.SOUTH) -> bool:
    """Most taps change no figure, and this says so without reading the statistics.

    A deal is scored for all four seats at once, so every seat gets the same answer.
    """
    counts = after.config.stats_bucket
    if before is None or counts not in (StatsBucket.MATCH, StatsBucket.DAILY):
        return False
    if before.id != after.id:
        has_score = before.deal.is_over or before.match.deal_number > 1
        return before.config.stats_bucket is StatsBucket.MATCH and has_score and not before.is_over
    just_scored = after.deal.is_over and not before.deal.is_over
    return just_scored and (counts is StatsBucket.MATCH or after.is_over)


def count_action(
    stats: Stats, before: Game | None, after: Game, now: TimestampMs, seat: Seat = Seat.SOUTH
) -> Stats:
    if before is None or not is_counted(before, after, seat):
        return stats
    stats = mended(stats, now)
    if after.config.stats_bucket is StatsBucket.DAILY:
        day = after.day or day_of(now)
        today = DailyRun(day, day, best=1, at=now)
        return replace(stats, daily=stats.daily.then(today) if stats.daily else today)
    game = before.match.rules.variant
    record = stats.of(game)
    entry = _entry_for(record, before, now)
    entry = _with_deal(entry, after, seat) if before.id == after.id else _abandoned(entry)
    entries = {each.key: each for each in record.entries} | {entry.key: entry}
    return stats.with_game(game, replace(record, entries=tuple(entries.values())).trimmed())


def count_review(
    stats: Stats, hand_key: str, accuracy: float, now: TimestampMs, weight: int = 0, slips: int = 0
) -> Stats:
    key = key_of(hand_key)
    if any(review.key == key for review in stats.reviews):
        return stats
    review = Review(key, stats.next_moment(now), round(min(max(accuracy, 0), 100)))
    forms = stats.form_by_key | {key: Form(weight, slips)}
    return replace(stats, reviews=(*stats.reviews, review)).trimmed().with_forms(forms)


def ends_own_hand(before: Game | None, after: Game) -> bool:
    """Whether this action scored a hand that the player did not know beforehand."""
    if before is None or before.id != after.id or after.config.stats_bucket is StatsBucket.NOTHING:
        return False
    return after.deal.is_over and not before.deal.is_over


def count_hand(
    stats: Stats, deal: Deal, now: TimestampMs, seat: Seat = Seat.SOUTH, helped: Helped = NO_HELP
) -> Stats:
    moment = stats.next_moment(now)
    hand = OwnHands.from_help(moment, moment, {key_of_hand(deal, seat): helped})
    return replace(stats, hands=stats.hands.then(hand) if stats.hands else hand)


def has_hand(stats: Stats, deal: Deal, seat: Seat = Seat.SOUTH) -> bool:
    return stats.hands is not None and key_of_hand(deal, seat) in stats.hands.keys


def help_in_hand(stats: Stats, deal: Deal, seat: Seat = Seat.SOUTH) -> Helped:
    return stats.hands.help_by_key.get(key_of_hand(deal, seat), NO_HELP) if stats.hands else NO_HELP


def count_friends_match(
    stats: Stats, match_id: str, place: int, ended: TimestampMs, now: TimestampMs
) -> Stats:
    """Safe to repeat. A match that ended before the last reset or load is left out."""
    if place not in (1, 2, 3, 4):
        raise ValueError(f"{place} is not a place")
    horizon = horizon_of(now)
    if ended <= stats.epoch <= horizon or ended > horizon:
        return stats
    offered = Friends(latest=(Meeting(key_of(match_id), ended, place),))
    return replace(stats, friends=stats.friends.joined(offered))


def _entry_for(stats: Stats, game: Game, now: TimestampMs) -> Entry:
    key = key_of(game.id)
    for entry in stats.entries:
        if entry.key == key:
            return entry
    # The order of play makes the streaks, so it must hold however wrong the clock has been.
    begun = max(stats.next_moment(now), stats.overall.last + 1)
    house_rules = replace(game.match.rules, variant=Variant.CLASSIC)
    return Entry(key, begun, game.level, standard=house_rules.has_standard_scoring)


def _with_deal(entry: Entry, game: Game, seat: Seat) -> Entry:
    # A database restored from a backup can offer a deal or an ending for a second time.
    if entry.is_finished:
        return entry
    deal, totals = game.deal, game.match.totals
    if game.match.deal_number > entry.reached:
        entry = entry._replace(
            reached=game.match.deal_number,
            deals=entry.deals + 1,
            moons=entry.moons + (deal.shooter is seat),
            queens=entry.queens + (QUEEN_OF_SPADES in deal.setup.dealt[seat]),
            points=entry.points + deal.scores[seat],
        )
    if game.is_over:
        entry = entry._replace(place=game.match.place_of(seat), score=totals[seat])
    return entry._replace(assisted=entry.assisted or game.assisted)


def _abandoned(entry: Entry) -> Entry:
    return entry._replace(place=ABANDONED) if entry.place == UNFINISHED else entry
