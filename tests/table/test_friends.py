import pytest
from msgspec.structs import replace

from game.engine import Claim, IllegalMoveError, Seat, provable_claim
from game.table import actions
from game.table.actions import RefusedError
from game.table.events import CardPlayed, Opening, TrickTaken, events_of
from game.table.friends import playing, seats
from game.table.friends.cursor import Cursor, catch_up, cursor_of, decision_of
from game.table.friends.presence import AWAY_AFTER, HOST_AWAY_AFTER, PATIENCE, Presence
from game.table.friends.room import EventKind
from game.table.friends.saved import format_room, parse_room
from game.table.saved import UnreadableSaveError
from tests.rooms import SHORT, dealt, lobby, member, move, until

S, W, N, E = Seat


def is_hand_over(room):
    return room.game.deal.is_over


def is_match_over(room):
    return room.game.is_over


def mid_deal(people=3):
    return until(lambda room: len(room.game.deal.tricks) == 3, dealt(people))


def test_cards_change_hands_only_when_every_person_has_passed():
    room = start = dealt()
    for seat in (N, S):
        room = move(room, seat)
        assert room.game.deal == start.game.deal
        assert decision_of(room, W) == decision_of(start, W)
    assert room.awaited == (W,)
    with pytest.raises(IllegalMoveError):
        move(room, S)
    assert move(room, W).game.deal.passes[N] == room.game.pending[N]


def test_a_seats_decision_has_one_name_from_its_last_card_until_its_next():
    room, names = dealt(4), []
    while room.game.match.deal_number < 3:
        seat, before = room.awaited[0], room
        room = move(room)
        names.append((seat, decision_of(before, seat)))
        if not before.game.deal.is_passing and not is_hand_over(before) and not is_hand_over(room):
            others = set(Seat) - {seat}
            assert all(decision_of(room, each) == decision_of(before, each) for each in others)
    assert len(set(names)) == len(names)


def test_the_next_hand_and_a_rematch_wait_for_everyone():
    room = until(is_hand_over, dealt(rules=SHORT))
    room = move(move(room, S), N)
    assert (room.awaited, room.game.match.deal_number) == ((W,), 1)
    over = until(is_match_over, room)
    again = move(move(move(over)))
    assert (again.matches, again.game.match.totals) == (2, (0, 0, 0, 0))
    assert [each.wins for each in again.seated.values()] + [again.bot_wins[E]] == [
        seat in over.game.winners for seat in Seat
    ]
    assert [len(each.finishes) for each in again.seated.values()] == [1, 1, 1]


def test_two_who_reach_for_one_seat_get_one_each_and_nobody_gets_two():
    room = seats.sit(seats.sit(lobby(1), member("Bob"), N, 0), member("Cy"), N, 0)
    assert [each.name for each in room.seated.values()] == ["Ann", "Cy", "Bob"]
    assert seats.sit(room, member("Bob"), E, 0) == room
    with pytest.raises(RefusedError):
        seats.sit(lobby(4), member("Eve"), None, 0)


def test_a_latecomer_plays_from_the_next_hand():
    room = seats.sit(mid_deal(), member("Dee"), None, 0)
    assert room.game.people == (S, W, N)
    over = until(is_hand_over, room)
    assert (over.awaited, over.game.people) == ((S, W, N, E), (S, W, N))
    assert until(lambda room: room.game.match.past, over).game.people == (S, W, N, E)


def test_a_bot_takes_over_the_cards_of_someone_who_leaves():
    room = mid_deal()
    (seat,) = room.awaited
    after = seats.leave(room, seat, 0)
    assert after.game.deal.plays[room.game.deal.play_count].seat is seat
    assert seat not in after.game.people


def test_a_table_that_everyone_has_left_stops_at_the_end_of_the_hand():
    room = seats.leave(mid_deal(1), S, 0)
    assert (is_hand_over(room), room.game.match.deal_number) == (True, 1)
    assert move(seats.sit(room, member("Eve"), None, 0)).game.match.deal_number == 2


def test_a_stand_in_plays_until_the_owner_comes_back():
    room = seats.stand_in(move(move(dealt(), S), N), W, 0)
    assert not room.game.deal.is_passing
    assert seats.come_back(room, W, 0).game.people == (S, W, N)


def test_someone_who_was_removed_sits_again_only_if_the_host_agrees():
    room = seats.remove(lobby(), 2, 0)
    with pytest.raises(RefusedError):
        seats.sit(room, member("Bob"), None, 0)
    room = seats.ask(room, member("Bob"), 0)
    assert seats.give(room, room.asking[0].number, W, 0).seat_of("person-Bob") is W


def test_a_seat_that_is_given_keeps_its_cards_and_everyone_is_told():
    room = seats.ask(mid_deal(), member("Eve"), 0)
    given = seats.give(room, room.asking[0].number, W, 0)
    assert (given.seat_of("person-Eve"), given.seat_of("person-Bob")) == (W, None)
    assert given.game.deal == room.game.deal
    assert seats.give(given, room.asking[0].number, W, 0) == given
    for now in range(0, 100_000, 2000):
        given = seats.react(given, S, "ouch", now)
    assert (EventKind.GIVEN, W, "Eve", "Bob") in [news[2:] for news in given.events]


def test_a_bot_may_stand_in_only_after_45_seconds_of_waiting():
    room, last_seen = dealt(), (0, 0, 0, 0)
    assert Presence(room, last_seen, PATIENCE - 1).overdue == ()
    assert Presence(move(room, S, now=9), last_seen, PATIENCE).overdue == (W, N)
    over = until(is_hand_over, room)
    assert Presence(over, last_seen, 10 * PATIENCE).overdue == ()
    assert Presence(move(over, S, now=10 * PATIENCE), last_seen, 11 * PATIENCE - 1).overdue == ()


def test_whoever_has_sat_longest_is_host_while_they_are_about():
    room, late = seats.move(lobby(), 1, E), HOST_AWAY_AFTER
    assert Presence(room, (0, late, late, late - AWAY_AFTER), late).away == (E,)
    assert Presence(room, (0, late, late, 1), late).host is E
    assert Presence(room, (0, late, late, 0), late).host is W
    assert Presence(seats.leave(room, E, 0), (0,) * 4, 0).host is W


@pytest.mark.parametrize("moves_missed", [1, 2, 5, 17, 60])
@pytest.mark.parametrize("seat", [W, None])
def test_a_screen_that_falls_behind_is_shown_every_card_and_trick_of_the_hands_it_saw_begin(
    moves_missed, seat
):
    room, seen, shown = dealt(), Cursor(), {}
    while room.game.match.deal_number < 5 and not is_match_over(room):
        for _ in range(moves_missed):
            room = room if is_match_over(room) else move(room)
        while seen != cursor_of(room):
            game, event_range, seen = catch_up(room, room.game, seen, seat)
            shown.setdefault(seen.deal, []).extend(events_of(event_range, game.deal.public_view()))
    for number, deal in enumerate(room.game.match.finished_deals(), 1):
        events = shown.get(number, [])
        if events:
            assert events[0] is Opening.DEAL
            assert [(e.seat, e.card) for e in events if isinstance(e, CardPlayed)] == list(
                deal.plays
            )
            assert sum(isinstance(each, TrickTaken) for each in events) == 13
    assert len(shown) >= 2


def test_only_the_one_person_may_claim_to_lose_every_trick():
    def can_claim_none(room):
        return provable_claim(room.game.deal.view(room.awaited[0])) is Claim.NONE

    room = until(can_claim_none, dealt())
    with pytest.raises(RefusedError):
        actions.claim(room.game, room.awaited[0])


def test_every_state_of_a_table_round_trips():
    room = seats.ask(seats.react(dealt(rules=SHORT), S, "ouch", 5), member("Eve"), 0)
    while room.matches < 2:
        assert parse_room(format_room(room)) == room
        room = move(room)


@pytest.mark.parametrize("damage", [('"version":1', '"version":2'), ('"guests":[', '"guests":[0,')])
def test_a_damaged_or_later_table_is_refused(damage):
    with pytest.raises(UnreadableSaveError):
        parse_room(format_room(dealt()).replace(*damage))


def test_a_match_under_way_cannot_be_dealt_again_or_rearranged():
    room = replace(dealt(), level="easy")
    for attempt in (lambda: playing.deal_match(room, 0), lambda: seats.move(room, 1, E)):
        with pytest.raises(RefusedError):
            attempt()


def test_times_stored_by_a_fast_clock_hold_nobody_up():
    year = 365 * 24 * 3600 * 1000
    presence = Presence(replace(dealt(), since=year), (0, year, 0, 0), now=0)
    assert (presence.overdue, presence.away) == ((S, W, N), (W,))
