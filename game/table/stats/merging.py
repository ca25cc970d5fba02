"""Join two copies of one player's statistics, and start afresh so that no old copy undoes it."""

from dataclasses import replace

from game.table.stats.hands import OwnHands
from game.table.stats.history import (
    ABANDONED,
    Archive,
    DailyRun,
    Entry,
    Review,
    Stats,
    added_up,
    joined_marks,
)
from game.table.stats.mending import EARLIEST, horizon_of, mended
from game.table.stats.mistakes import joined_mistakes
from game.table.stats.played import joined_hands
from game.table.stats.puzzling import Puzzling
from game.table.timestamps import TimestampMs, day_of


def new_epoch(current: Stats, replacement: Stats, now: TimestampMs) -> Stats:
    """The replacement, dated after everything that it replaces."""
    return mended(replace(replacement, epoch=current.next_moment(now)), now)


def merge(ours: Stats, theirs: Stats, now: TimestampMs) -> Stats:
    """Everything that either copy counted since the later epoch, counted once."""
    horizon = horizon_of(now)
    older, newer = sorted((theirs, ours), key=lambda stats: _seniority(stats.epoch, horizon))
    if older.epoch != newer.epoch:
        older = _between(older, _seniority(newer.epoch, horizon), horizon)
    older, newer = _placed(older, newer, now), _placed(newer, older, now)
    archives = _distinct([*older.archives, *newer.archives])
    entries = [
        entry
        for entry in _joined_entries([*older.entries, *newer.entries])
        if not any(archive.covers(entry.begun) for archive in archives)
    ]
    archived_until = max([archive.last for archive in archives], default=-1)
    merged = Stats(
        epoch=newer.epoch,
        archive=added_up(archives, [each for each in entries if each.begun < archived_until]),
        entries=tuple(each for each in entries if each.begun > archived_until),
        reviews=_joined_reviews([*older.reviews, *newer.reviews]),
        daily=_joined_runs([run for run in (older.daily, newer.daily) if run]),
        hands=_joined_hands([hands for hands in (older.hands, newer.hands) if hands]),
        friends=older.friends.joined(newer.friends),
        learned=joined_marks([*older.learned, *newer.learned]),
        puzzling=_joined_puzzling([each for each in (older.puzzling, newer.puzzling) if each]),
        played=joined_hands([*older.played, *newer.played]),
        mistakes=joined_mistakes([*older.mistakes, *newer.mistakes]),
    )
    for game in {*ours.games, *theirs.games}:
        merged = merged.with_game(game, merge(ours.of(game), theirs.of(game), now))
    return merged.trimmed().with_forms(theirs.form_by_key | ours.form_by_key)


def _seniority(epoch: TimestampMs, horizon: TimestampMs) -> TimestampMs:
    """An epoch in the future had a wrong clock. Any true reset outranks it."""
    return epoch if epoch <= horizon else 1


def _placed(stats: Stats, other: Stats, now: TimestampMs) -> Stats:
    """Mended. A future date cannot tell whether a fuller archive holds that match, so it does."""
    horizon, ours, theirs = horizon_of(now), stats.archive, other.archive
    if now >= EARLIEST and theirs and theirs.totals.deals > (ours.totals.deals if ours else 0):
        stats = replace(
            stats,
            archive=ours if ours and ours.last <= horizon else None,
            entries=tuple(entry for entry in stats.entries if entry.begun <= horizon),
        )
    return mended(stats, now)


def _between(stats: Stats, epoch: TimestampMs, horizon: TimestampMs) -> Stats:
    """What a copy that missed a reset has counted since."""
    archive, run, hands, puzzling = stats.archive, stats.daily, stats.hands, stats.puzzling
    if archive and not epoch < archive.first <= archive.last <= horizon:
        archive = None
    if run and not epoch < run.at <= horizon:
        run = None
    if run and run.first < day_of(epoch):
        run = run._replace(first=min(day_of(epoch), run.last))
    return Stats(
        archive=archive,
        entries=tuple(entry for entry in stats.entries if epoch < entry.begun <= horizon),
        reviews=tuple(review for review in stats.reviews if epoch < review.at <= horizon),
        daily=run and run._replace(best=run.length),
        hands=hands if hands and epoch < hands.first <= hands.last <= horizon else None,
        friends=stats.friends.between(epoch, horizon),
        learned=tuple(mark for mark in stats.learned if epoch < mark[1] <= horizon),
        puzzling=puzzling if puzzling and epoch < puzzling.first <= horizon else None,
        played=tuple(hand for hand in stats.played if epoch < hand.at <= horizon),
        mistakes=tuple(each for each in stats.mistakes if epoch < each.found <= horizon),
    )


def _distinct(archives: list[Archive]) -> list[Archive]:
    """Archives that overlap in time share their matches, so only the fuller one is kept."""
    if len(archives) == 2:
        one, other = archives
        if one.covers(other.first) or other.covers(one.first):
            return [max(archives, key=lambda archive: (archive.totals.deals, archive.last))]
    return archives


def _joined_entries(entries: list[Entry]) -> list[Entry]:
    joined: dict[str, Entry] = {}
    for entry in entries:
        twin = joined.get(entry.key, entry)
        further = max(entry, twin, key=_progress)
        joined[entry.key] = further._replace(begun=min(entry.begun, twin.begun))
    return sorted(joined.values(), key=lambda entry: entry.begun)


def _progress(entry: Entry) -> tuple[bool, int, bool, Entry]:
    return entry.is_finished, entry.reached, entry.place == ABANDONED, entry


def _joined_reviews(reviews: list[Review]) -> tuple[Review, ...]:
    earliest = {review.key: review for review in sorted(reviews, reverse=True)}
    return tuple(sorted(earliest.values(), key=lambda review: review.at))


def _joined_hands(copies: list[OwnHands]) -> OwnHands | None:
    copies = sorted(copies, key=lambda hands: (hands.last, len(hands.text), hands.text))
    return copies[0].then(copies[-1]) if copies else None


def _joined_runs(runs: list[DailyRun]) -> DailyRun | None:
    runs = sorted(runs, key=lambda run: run.at)
    return runs[0].then(runs[-1]) if runs else None


def _joined_puzzling(copies: list[Puzzling]) -> Puzzling | None:
    return copies[0].joined(copies[-1]) if copies else None
