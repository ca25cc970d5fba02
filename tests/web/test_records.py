"""Players and their records: when rows are made, what a mirror is sent, and what outlasts what."""

import json
from dataclasses import replace
from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.db import OperationalError, connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from game.coach.lessons import LESSONS
from game.engine import Seat, Variant
from game.server.cleanup import delete_expired
from game.table.links import parse_link
from game.table.modes import Mode
from game.table.seating import BOT, Occupant
from game.table.stats import recording
from game.table.stats.figures import HANDS_KEPT, derive
from game.table.stats.records import OccupantKind
from game.table.stats.saved import format_file
from game.web.hosting.sessions import SessionStore
from game.web.models import (
    Device,
    MirrorKey,
    Participant,
    PersonalLink,
    Player,
    PlayerStats,
    StoredRecord,
)
from game.web.stores.player_lifecycle import forget_player, join_players, sign_out
from game.web.stores.records import add_played, stats_of
from tests.games import about_to_win, new_game
from tests.table.stats_games import NEW_YEAR, WINNING, scoring
from tests.table.stats_records import hands, keen, wins
from tests.web.mirrors import (
    Mirror,
    backup,
    figures,
    link,
    load,
    play_last_card,
    put_on_table,
    restore,
    restore_backup,
    saved_records,
    saved_stats,
)
from tests.web.solver import Solver
from tests.web.visitor import Visitor, phase_in

pytestmark = pytest.mark.django_db

KEEN = format_file(keen())


def win(client, *names):
    for name in names:
        put_on_table(client, replace(about_to_win(), id=name))
        play_last_card(client)


def winner(*names):
    win((mirror := Mirror()).client, *names)
    return mirror.sync()


def played(mirror):
    return int(figures(mirror.client)["played"])


def device_of(mirror):
    return Device.objects.get(session=mirror.client.session.session_key)


# Rows


@pytest.mark.parametrize("path", ["/", "/stats/", "/hands/", "/puzzles/", "/learn/", "/friends/"])
def test_a_visitor_who_only_looks_makes_no_row(client, path):
    client.get(path)
    Mirror(client).sync()
    assert not any(rows for model, rows in backup().items())


def test_the_first_scored_hand_makes_the_player_and_its_record():
    visitor = Visitor(new_game())
    while not visitor.game.deal.is_over:
        assert not Player.objects.exists()
        visitor.tap(**visitor.next_form())
    (hand,) = saved_records(visitor.client)
    assert parse_link(hand.link).deal == visitor.game.deal
    assert (hand.mode, hand.number, hand.own.score) == ("match", 1, visitor.game.deal.scores[0])
    assert Participant.objects.get().player == Player.objects.get()


@pytest.mark.parametrize("is_keen", [True, False], ids=["keen", "with a first match's tips"])
def test_an_ordinary_tap_touches_only_the_session(is_keen):
    visitor = Visitor()
    if is_keen:
        restore(visitor.client, format_file([*wins([1]), *keen()]))
    visitor.tap(do="deal")
    touched = []
    while not visitor.game.deal.is_over:
        form, learned = visitor.next_form(), saved_stats(visitor.client).learned
        with CaptureQueriesContext(connection) as queries:
            visitor.tap(**form)
        has_others = any("game_" in query["sql"].partition("'")[0] for query in queries)
        if learned == saved_stats(visitor.client).learned:
            touched.append(has_others)
    assert len(touched) > 5
    assert not any(touched[:-1])


@pytest.mark.django_db(transaction=True)
def test_a_move_whose_records_cannot_be_written_is_not_made(client, monkeypatch):
    def fail(*_, **__):
        raise OperationalError("disk I/O error")

    put_on_table(client, about_to_win())
    with monkeypatch.context() as patch:
        patch.setattr(StoredRecord, "save", fail)
        assert play_last_card(client).status_code == 503
    assert (Player.objects.count(), StoredRecord.objects.count()) == (0, 0)
    play_last_card(client)
    assert figures(client)["played"] == "1"


def test_a_move_that_loses_a_race_is_made_again_and_recorded_once(client, monkeypatch):
    put_on_table(client, about_to_win())
    key, played_hand = client.session.session_key, recording.played_hand

    def after_a_rival(*arguments):
        rival = SessionStore(key)
        if "rival" not in rival:
            rival["rival"] = "first"
            rival.save()
        return played_hand(*arguments)

    monkeypatch.setattr(recording, "played_hand", after_a_rival)
    assert phase_in(play_last_card(client).text) == "match-over"
    assert (client.session["rival"], Player.objects.count()) == ("first", 1)
    assert StoredRecord.objects.count() == len(saved_records(client)) == 2


def test_the_cached_figures_are_those_of_the_records_and_can_be_dropped():
    mirror = winner("one", "two")
    player, expected = Player.objects.get().pk, derive(saved_records(mirror.client))
    assert stats_of(player) == expected
    PlayerStats.objects.update(summary="{damaged")
    assert stats_of(player) == expected
    win(mirror.client, "three")
    assert played(mirror) == 3


def test_only_what_this_server_saw_is_not_personal(client):
    restore(client)
    win(client, "one")
    load(client, client.get("/stats/save").content)
    seen = StoredRecord.objects.filter(is_personal=False, holders__isnull=False)
    assert sorted(seen.values_list("holders__kind", flat=True)) == ["hand", "match"]
    load(Client(), client.get("/stats/save").content)
    assert (seen.count(), Participant.objects.count()) == (2, 2)


def test_a_reset_clears_a_puzzles_verdict_and_the_place_in_a_lesson():
    solver = Solver()
    assert solver.tap(**solver.answer_form(is_right=True)).reload().verdict == "right"
    solver.client.post("/learn/", {"do": f"deal:{next(iter(LESSONS))}", "revision": 0})
    assert phase_in(solver.client.get("/learn/").text) != "start"
    solver.client.post("/stats/reset")
    assert solver.reload().verdict is None
    assert phase_in(solver.client.get("/learn/").text) == "start"


# The mirror


def test_the_mirror_is_sent_only_what_it_lacks_and_drops_the_oldest_hand():
    mirror = Mirror()
    restore(mirror.client, KEEN)
    assert mirror.sync().sync().updates == []
    win(mirror.client, "one")
    (update,) = mirror.sync().updates
    assert [record[0] for _, record in update["add"]] == ["hand", "match"]
    assert len(json.dumps(update)) < 1500
    assert mirror.held == [record.id for record in saved_records(mirror.client)]
    assert sum(record[0] == "hand" for record in mirror.copy["records"]) == HANDS_KEPT


def test_pruned_hands_come_back_from_no_mirror():
    old = Mirror()
    restore(old.client, format_file(hands(range(300))[:100]))
    old.sync()
    restore(old.client, format_file(hands(range(100, 500))))
    assert old.sync().held == [hand.id for hand in hands(range(400, 500))]


def test_a_lost_database_is_restored_whole_and_its_devices_find_each_other():
    laptop, phone = Mirror(), Mirror()
    restore(laptop.client, KEEN)
    link(laptop.client, phone.client)
    win(laptop.client, "one")
    laptop.sync()
    win(phone.client, "two")
    before = saved_stats(phone.sync().client)
    restore_backup({})
    assert (played(laptop.sync()), played(phone.sync()), played(laptop)) == (1, 2, 2)
    assert (saved_stats(laptop.client), Player.objects.count()) == (before, 1)


def test_what_was_played_before_the_mirror_was_read_is_added_and_the_streak_runs_on():
    mirror = winner("one", "two")
    restore_backup({})
    win(mirror.client, "three")
    assert figures(mirror.sync().client).items() >= {"played": "3", "streak": "3"}.items()


def test_a_match_that_a_backup_missed_is_found_after_many_more():
    laptop, phone = winner("first"), Mirror()
    link(laptop.client, phone.client)
    rows = backup()
    win(laptop.client, "missed")
    laptop.sync()
    restore_backup(rows)
    win(phone.client, *map(str, range(21)))
    assert (played(phone.sync()), played(laptop.sync())) == (22, 23)


def test_a_match_replayed_on_a_restored_backup_counts_once():
    mirror = Mirror()
    put_on_table(mirror.client, about_to_win())
    rows = backup()
    play_last_card(mirror.client)
    before = figures(mirror.sync().client)
    restore_backup(rows)
    mirror.sync()
    play_last_card(mirror.client)
    assert figures(mirror.sync().client) == before


@pytest.mark.parametrize("is_database_lost", [False, True])
def test_an_older_generation_cannot_undo_a_reset(is_database_lost):
    laptop, phone = winner("one"), Mirror()
    restore(laptop.client, KEEN)
    link(laptop.client, phone.client)
    phone.sync()
    win(laptop.client, "two")  # The oldest hand goes, so the reset does not name it.
    laptop.client.post("/stats/reset")
    laptop.sync()
    if is_database_lost:
        restore_backup({})
        laptop.sync()
    assert phone.sync().held == saved_records(laptop.client) == []


def test_a_reset_that_a_backup_missed_is_made_again_and_spares_what_came_after():
    laptop, phone = winner("before"), Mirror()
    link(laptop.client, phone.client)
    rows = backup()
    laptop.client.post("/stats/reset")
    laptop.sync()
    restore_backup(rows)
    win(phone.client, "after")
    results = saved_stats(laptop.sync().client).of(Variant.CLASSIC).matches
    assert [each.id for each in results] == [recording.match_key("after")]


def test_a_reset_of_a_copy_of_my_file_removes_nothing_of_mine_in_any_order():
    mine, other = winner("one"), winner("two")
    rows = backup()
    load(other.client, mine.client.get("/stats/save").content)
    other.client.post("/stats/reset")
    other.sync()
    for first, second in [(mine, other), (other, mine)]:
        restore_backup(rows)
        held = other.copy
        link(first.client, second.client)
        assert recording.match_key("one") in other.sync().held
        other.copy = held


def test_a_database_lost_between_two_requests_of_a_mirror_is_asked_for_the_rest():
    mirror = winner("one")
    restore_backup({})
    sent = mirror.copy | {"held": mirror.held, "records": mirror.copy["records"][:1]}
    update = restore(mirror.client, json.dumps(sent)).json()
    assert (update["wanted"], update["drop"]) == (mirror.held[1:], [])


def test_a_mirror_cannot_fill_the_database(client, monkeypatch):
    monkeypatch.setattr("game.web.stores.records.MOST_RECORDS", 5)
    assert restore(client, format_file(wins(range(5)))).status_code == 200
    assert restore(client, format_file(wins([5]))).status_code == 413
    win(client, "played here")
    assert figures(client)["played"] == "6"


# Joining, signing out, forgetting and expiry


def test_two_players_join_by_the_union_of_their_records():
    ann, also_ann = winner("one", "both"), winner("both", "two")
    Player.objects.filter(pk=device_of(also_ann).player_id).update(name="Ann")
    PersonalLink.objects.create(digest="abc", player_id=device_of(also_ann).player_id)
    join_players(device_of(ann).player_id, device_of(also_ann).player_id)
    assert (played(ann), played(also_ann)) == (3, 3)
    assert (ann.sync().player, ann.held) == (also_ann.sync().player, also_ann.held)
    assert Player.objects.values_list("name", "links").get() == ("Ann", "abc")


def test_a_browser_that_lost_only_its_cookie_is_let_back_in_by_its_mirror():
    mirror = winner("one")
    mirror.client = Client()
    assert (played(mirror.sync()), Player.objects.count()) == (1, 1)


def test_a_device_that_is_signed_out_loses_its_mirror_and_the_others_keep_theirs():
    laptop = winner("one")
    phone = Mirror()
    phone.copy = laptop.copy
    sign_out(device_of(phone.sync()))
    assert (phone.sync().held, played(phone)) == ([], 0)
    assert (len(laptop.sync().held), laptop.updates[0]["add"]) == (2, [])


def shared_match(ann, bob):
    seating = (Occupant(True, "Ann Lee", "fox"), BOT, Occupant(True, "Bob"), BOT)
    _, game = scoring(WINNING, mode=Mode.FRIENDS, seating=seating)
    records = [
        recording.played_hand(game, game.people, NEW_YEAR),
        recording.match_result(game, NEW_YEAR),
    ]
    seats = {Seat.SOUTH: device_of(ann).player_id, Seat.NORTH: device_of(bob).player_id}
    for _ in range(2):
        add_played(records, seats, table="theirs")


def test_one_shared_record_serves_each_player_from_their_own_seat():
    ann, bob = winner("one"), winner("two")
    shared_match(ann, bob)
    assert StoredRecord.objects.filter(table="theirs").count() == 2
    assert [figures(each.client)["friends_won"] for each in (ann, bob)] == ["1", "0"]
    hand = saved_stats(bob.client).played[-1]
    assert hand.link == hand.seats[Seat.NORTH].link != hand.seats[Seat.SOUTH].link


def test_a_forgotten_player_leaves_only_a_former_player_even_after_a_reset():
    ann, bob = winner("one"), winner("two")
    shared_match(ann, bob)
    ann.sync().client.post("/stats/reset")
    forget_player(device_of(ann).player_id)
    assert (ann.sync().held, Player.objects.count()) == ([], 1)
    seats = saved_records(bob.client)[-1].seats
    assert [(seat.role, seat.name) for seat in seats[::2]] == [
        (OccupantKind.FORMER, ""),
        (OccupantKind.PERSON, "Bob"),
    ]
    assert "Ann Lee" not in str([vars(row) for rows in backup().values() for row in rows])
    assert StoredRecord.objects.count() == len(saved_records(bob.client))


@pytest.mark.parametrize(
    ("link_digest", "years", "is_kept"), [(None, 0, False), ("abc", 2.9, True), ("abc", 3.1, False)]
)
def test_a_player_expires_with_their_last_session_unless_they_have_a_link(
    link_digest, years, is_kept
):
    winner("one")
    last_visit = timezone.now() - timedelta(days=365 * years)
    Player.objects.update(last_visit=last_visit)
    if link_digest:
        PersonalLink.objects.create(digest=link_digest, player=Player.objects.get())
    delete_expired()
    assert Player.objects.exists()
    Session.objects.update(expire_date="2020-01-01T00:00Z")
    delete_expired()
    left = [model.objects.exists() for model in (Player, StoredRecord, PlayerStats, MirrorKey)]
    assert left == [is_kept] * 4


def test_a_visit_keeps_the_player_and_their_session():
    mirror, now = winner("one"), timezone.now()
    for model in (Player, Device):
        model.objects.update(last_visit=now - timedelta(days=300))
    Session.objects.update(expire_date=now + timedelta(days=65))
    mirror.client.get("/stats/")
    assert Player.objects.get().last_visit >= now
    assert Session.objects.get().expire_date > now + timedelta(days=364)
