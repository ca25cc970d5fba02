from dataclasses import replace
from datetime import date

from hypothesis import given, settings
from hypothesis import strategies as st

from game.table.stats.counting import count_hand, count_review, has_hand
from game.table.stats.history import ENTRIES_KEPT, Stats
from game.table.stats.merging import merge, new_epoch
from game.table.stats.saved import format_stats, parse_stats
from tests.table.stats_games import DAY, SOUTH_SHOOTS, WINNING, Player, daily, scoring


class Mirrored(Player):
    """A player with a browser: `stats` is the session's copy."""

    mirror = Stats()

    def sync(self):
        self.stats = self.mirror = merge(self.stats, self.mirror, self.tick())
        return self

    def session_becomes(self, stats):
        self.stats = stats
        return self

    def reset(self, replacement=None):
        return self.session_becomes(new_epoch(self.stats, replacement or Stats(), self.tick()))


def test_a_lost_database_is_restored_from_the_mirror():
    player = Mirrored().play("WLWW" * 10).sync()
    before = player.stats
    assert player.session_becomes(Stats()).sync().stats == before


def test_a_streak_runs_on_through_matches_played_before_the_restore():
    player = Mirrored().play("LWW").sync().session_becomes(Stats()).play("W" * 30).sync()
    assert (player.totals.played, player.totals.streak.current) == (33, 32)


def test_a_match_lost_with_the_database_is_not_abandoned():
    player = Mirrored().play("WW").act(*scoring()).sync().session_becomes(Stats()).sync()
    assert player.play("W").totals.streak.current == 3


def test_an_old_backup_loses_neither_what_it_missed_nor_what_came_after():
    player = Mirrored().play("WL" * 15)
    backup = player.stats
    player.play("W" * 25).sync().session_becomes(backup).play("WL").sync()
    assert (player.totals.played, player.totals.won, player.totals.streak.best) == (57, 41, 26)


def test_a_match_finished_on_both_sides_of_a_backup_counts_once():
    player = Mirrored().act(*scoring(id="one"))
    backup, ending = player.stats, scoring(WINNING, number=2, id="one")
    player.act(*ending).sync().session_becomes(backup).act(*ending).sync()
    assert (player.totals.played, player.totals.deals) == (1, 2)


def test_the_mirror_cannot_undo_a_reset():
    player = Mirrored().play("W" * 30).act(*daily(date(2026, 1, 1)))
    player.stats = count_review(player.stats, "hand", 80, player.tick())
    assert player.sync().reset().sync().stats.is_empty


def test_an_old_backup_cannot_undo_a_reset():
    player = Mirrored().play("W" * 30)
    backup = player.stats
    assert player.reset().play("L").sync().session_becomes(backup).sync().totals.played == 1


def test_a_fresh_session_is_not_a_reset():
    player = Mirrored().play("LL").reset().play("WW").sync().session_becomes(Stats())
    assert player.play("W").sync().totals.places == (3, 0, 0, 0)


def test_a_loaded_file_replaces_what_the_mirror_held():
    player = Mirrored().play("WW")
    file = player.stats
    assert player.play("LLL").sync().reset(file).sync().totals.places == (2, 0, 0, 0)


def test_a_mirror_dated_far_in_the_future_cannot_outrank_a_reset():
    player = Mirrored()
    today = player.now
    player.now += 10_000 * DAY
    player.reset().play("WWW").sync().now = today
    assert player.session_becomes(Stats()).sync().totals.won == 3
    player.reset().play("L").sync()
    assert (player.totals.played, player.totals.won) == (1, 0)


def test_a_mirror_dated_far_in_the_future_wipes_nothing():
    player = Mirrored().play("W" * 30).act(*daily(date(2026, 1, 1)))
    player.mirror = Stats(epoch=player.now + 10_000 * DAY)
    assert (player.sync().totals.won, player.stats.daily.best) == (30, 1)


def test_a_daily_streak_runs_on_across_a_lost_database():
    player = Mirrored().reset().act(*daily(date(2026, 1, 1))).act(*daily(date(2026, 1, 2))).sync()
    player.session_becomes(Stats()).act(*daily(date(2026, 1, 3))).sync()
    assert player.stats.daily_streak(date(2026, 1, 3)) == 3


def test_reviews_from_both_copies_are_kept_once_and_in_order():
    shared = count_review(Stats(), "first", 10, 1)
    ours, theirs = count_review(shared, "third", 30, 3), count_review(shared, "second", 20, 2)
    assert [review.accuracy for review in merge(ours, theirs, 4).reviews] == [10, 20, 30]


def test_own_hands_outlast_the_database_but_not_a_reset():
    first, second = scoring()[1].deal, scoring(hands=SOUTH_SHOOTS)[1].deal
    player = Mirrored().reset()
    player.session_becomes(count_hand(player.stats, first, player.tick())).sync()
    player.session_becomes(count_hand(Stats(), second, player.tick())).sync()
    assert [has_hand(player.stats, deal) for deal in (first, second)] == [True, True]
    assert player.reset().sync().stats.hands is None


STEPS = st.lists(
    st.sampled_from(["sync", "reset", "back up", "restore", "lose"])
    | st.text("WWLA", min_size=1, max_size=ENTRIES_KEPT),
    max_size=14,
)


@settings(max_examples=200)
@given(STEPS)
def test_whatever_befalls_the_database_the_figures_are_those_of_an_undisturbed_player(steps):
    player, results = Mirrored(), ""
    backup, room = (Stats(), None), None  # how many more matches a backup can take unmirrored
    for step in steps:
        if step == "back up":
            backup = player.stats, room
        elif step == "lose":
            player.sync().session_becomes(Stats())
            room = None
        elif step == "restore":
            player.sync().session_becomes(backup[0])
            room = ENTRIES_KEPT if backup[1] is None else backup[1]
        elif step == "sync" or (step.isupper() and room is not None and len(step) > room):
            player.sync()
            room = None
        elif step == "reset":
            player.reset()
            results = ""
        else:
            player.play(step)
            results += step
            room = room and room - len(step)
    stale = player.mirror
    merged = player.sync().stats
    assert replace(merged.overall, first=0, last=0) == replace(
        Player().play(results).stats.overall, first=0, last=0
    )
    assert merge(merged, stale, player.now) == merge(stale, merged, player.now) == merged
    assert parse_stats(format_stats(merged)) == merged
