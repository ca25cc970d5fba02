"""Bring back dates from the future. Whatever came next would be dated after them, for ever."""

from dataclasses import replace

from game.table.stats.friends import Friends
from game.table.stats.history import Stats
from game.table.stats.moments import CLOCK_SLACK
from game.table.timestamps import TimestampMs, day_of

EARLIEST = 1_767_225_600_000  # the start of 2026: a clock before that is itself what is wrong


def horizon_of(now: TimestampMs) -> TimestampMs:
    """The latest moment that can be true."""
    return now + CLOCK_SLACK


def mended(stats: Stats, now: TimestampMs) -> Stats:
    """Each future date becomes the moment after the true one before it, in the same order.

    It does not become the present, or two copies mended on different days would disagree.
    """
    if now < EARLIEST:
        return stats
    for game in stats.games:
        stats = stats.with_game(game, mended(stats.of(game), now))
    horizon = horizon_of(now)
    floor = max(EARLIEST, stats.epoch if stats.epoch <= horizon else 0)

    def redated(*moments: TimestampMs) -> list[TimestampMs]:
        dates, latest = [], floor
        for moment in moments:
            dates.append(moment if moment <= horizon else latest + 1)
            latest = max(latest, dates[-1])
        return dates

    archive, run, hands = stats.archive, stats.daily, stats.hands
    span = (archive.first, archive.last) if archive else (0, 0)
    first, last, *begun = redated(*span, *(entry.begun for entry in stats.entries))
    reviewed = redated(*(review.at for review in stats.reviews))
    if run and run.at > horizon:
        day = min(run.last, day_of(floor))
        run = run._replace(first=min(run.first, day), last=day, at=floor + 1)
    if hands:
        since, until = redated(hands.first, hands.last)
        hands = hands._replace(first=since, last=until)
    if puzzling := stats.puzzling:
        moments = (puzzling.first, *(each.at for each in puzzling.attempts), puzzling.last)
        since, *tried, until = redated(*moments)
        attempts = (a._replace(at=at) for a, at in zip(puzzling.attempts, tried, strict=True))
        puzzling = puzzling._replace(first=since, last=max(since, until), attempts=tuple(attempts))
    played = redated(*(hand.at for hand in stats.played))
    older, meetings = stats.friends
    span = (older.first, older.last) if older else (0, 0)
    since, until, *ended = redated(*span, *(meeting.ended for meeting in meetings))
    return replace(
        stats,
        archive=archive and replace(archive, first=first, last=last),
        entries=tuple(e._replace(begun=at) for e, at in zip(stats.entries, begun, strict=True)),
        reviews=tuple(r._replace(at=at) for r, at in zip(stats.reviews, reviewed, strict=True)),
        daily=run,
        hands=hands,
        learned=tuple((name, redated(at)[0]) for name, at in stats.learned),
        puzzling=puzzling,
        played=tuple(
            h if h.at == at else h._replace(at=at)
            for h, at in zip(stats.played, played, strict=True)
        ),
        mistakes=tuple(
            each._replace(found=redated(each.found)[0], met=redated(each.found, each.met)[1])
            for each in stats.mistakes
        ),
        friends=Friends(
            older and older._replace(first=since, last=until),
            tuple(m._replace(ended=at) for m, at in zip(meetings, ended, strict=True)),
        ),
    )
