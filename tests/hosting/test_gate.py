"""Who gets a place, and whose search runs next."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest

from game.web.hosting.gate import LINE_SECONDS, Gate, Visit, Work
from game.web.hosting.limits import PLACES

FOR_EVER = 600


def new_gate(patience=FOR_EVER, before_waiting=lambda: None):
    return Gate(PLACES, patience, before_waiting)


def entered(gate, player, work, now=0):
    visit = Visit(player, work)
    return visit if gate.enter(visit, now) else None


def fill(gate, work):
    return [entered(gate, f"{work.name} {number}", work) for number in range(PLACES[work])]


def wait_until(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.001)


@contextmanager
def queued(gate, *visits, searches=1):
    """The visits wait in this order. Yields the list in which their turns will be noted."""
    order = []

    def search(visit):
        for _ in range(searches):
            with gate.turn(visit):
                order.append(visit)
        gate.leave(visit)

    with ThreadPoolExecutor(len(visits)) as pool:
        running = []
        for visit in visits:
            running.append(pool.submit(search, visit))
            wait_until(lambda visit=visit: visit in gate.waiting or visit in order)
        yield order
        for one in running:
            one.result()


def order_behind(gate, first, *visits, searches=1):
    turn = gate.turn(first)
    turn.__enter__()
    with queued(gate, *visits, searches=searches) as order:
        overtakers = list(order)
        turn.__exit__(None, None, None)
        gate.leave(first)
    assert not overtakers
    return order


def test_taps_go_first_then_hints_then_reviews():
    gate = new_gate()
    first = entered(gate, "first", Work.TAP)
    review, hint, tap = (entered(gate, work.name, work) for work in reversed(Work))
    order = order_behind(gate, first, review, hint, tap, searches=2)
    assert order == [tap, tap, hint, hint, review, review]


def test_a_tap_gets_in_between_the_rounds_of_a_review():
    gate = new_gate()
    review = entered(gate, "reader", Work.REVIEW)
    with gate.turn(review):
        tap = entered(gate, "player", Work.TAP)
    with queued(gate, review, tap, searches=2) as order:
        pass
    assert order == [tap, tap, review, review]


def test_two_requests_do_not_get_a_player_two_turns_to_anothers_one():
    gate = new_gate()
    first, second, other = (entered(gate, name, Work.TAP) for name in ("Ann", "Ann", "Bo"))
    turn = gate.turn(first)
    turn.__enter__()
    with queued(gate, second, other) as order:
        turn.__exit__(None, None, None)
    assert order == [other, second]


def test_a_review_that_has_waited_too_long_goes_ahead_of_a_tap():
    gate = new_gate(patience=0)
    review = entered(gate, "reader", Work.REVIEW)
    entered(gate, "never finishes", Work.TAP)
    with gate.turn(review):
        assert gate.searching is review


def test_reviews_that_wait_long_for_each_other_do_not_go_ahead_of_a_tap():
    gate = new_gate(patience=0)
    first, second, third = fill(gate, Work.REVIEW)
    tap = entered(gate, "player", Work.TAP)
    turn = gate.turn(first)
    turn.__enter__()
    with queued(gate, second, third, tap) as order:
        wait_until(lambda: gate._starved == {Work.TAP, Work.REVIEW})
        turn.__exit__(None, None, None)
    assert order[0] is tap


def test_a_search_that_fails_gives_up_its_turn():
    gate = new_gate()
    with pytest.raises(ZeroDivisionError), gate.turn(entered(gate, "Ann", Work.TAP)):
        raise ZeroDivisionError
    assert gate.searching is None


def test_a_search_within_a_search_does_not_wait_for_itself():
    gate = new_gate()
    visit = entered(gate, "Ann", Work.TAP)
    with gate.turn(visit):
        with gate.turn(visit):
            pass
        assert gate.searching is visit


def test_only_a_thread_that_must_wait_lets_go_of_what_it_holds():
    waiters = []
    gate = new_gate(before_waiting=lambda: waiters.append(threading.current_thread()))
    order_behind(gate, entered(gate, "Ann", Work.TAP), entered(gate, "Bo", Work.TAP))
    assert len(waiters) == 1
    assert threading.current_thread() not in waiters


@pytest.mark.parametrize("full", Work)
def test_no_kind_of_work_can_use_up_the_places_of_another(full):
    gate = new_gate()
    assert all(fill(gate, full))
    assert [work for work in Work if not entered(gate, "late", work)] == [full]


@pytest.mark.parametrize("work", Work)
def test_one_player_cannot_take_every_place(work):
    gate = new_gate()
    assert not all(entered(gate, "greedy", work) for _ in range(30))
    assert entered(gate, "another", work)


def test_a_free_place_is_kept_for_whoever_has_waited_until_they_stop_asking():
    gate = new_gate()
    served, *_ = fill(gate, Work.REVIEW)
    assert not entered(gate, "waiting", Work.REVIEW)
    gate.leave(served)
    assert not entered(gate, served.player, Work.REVIEW)
    gate.leave(entered(gate, "waiting", Work.REVIEW))
    assert not entered(gate, "newcomer", Work.REVIEW, now=1)
    assert entered(gate, "newcomer", Work.REVIEW, now=LINE_SECONDS)


def test_an_idle_worker_serves_whoever_asks_however_long_the_line():
    gate = new_gate()
    served = fill(gate, Work.REVIEW)
    assert not any(entered(gate, str(number), Work.REVIEW) for number in range(30))
    for visit in served:
        gate.leave(visit)
    assert entered(gate, "newcomer", Work.REVIEW)


def test_thirty_readers_all_get_on_though_the_same_ones_always_ask_first():
    gate, served = new_gate(), set()
    for second in range(15):
        visits = [entered(gate, str(number), Work.REVIEW, second) for number in range(30)]
        for visit in filter(None, visits):
            served.add(visit.player)
            gate.leave(visit)
    assert len(served) == 30
