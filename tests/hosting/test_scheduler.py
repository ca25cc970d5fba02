"""Who gets a slot, and whose search runs next."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest

from game.web.hosting.scheduler import QUEUE_SECONDS, Job, Priority, SearchScheduler
from game.web.hosting.search_middleware import SLOTS

FOR_EVER = 600


def new_scheduler(starvation_seconds=FOR_EVER, before_waiting=lambda: None):
    return SearchScheduler(SLOTS, starvation_seconds, before_waiting)


def entered(scheduler, player, priority, now=0):
    job = Job(player, priority)
    return job if scheduler.enter(job, now) else None


def fill(scheduler, priority):
    return [
        entered(scheduler, f"{priority.name} {number}", priority)
        for number in range(SLOTS[priority])
    ]


def wait_until(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.001)


@contextmanager
def queued(scheduler, *jobs, searches=1):
    """The jobs wait in this order. Yields the list in which their turns will be noted."""
    order = []

    def search(job):
        for _ in range(searches):
            with scheduler.turn(job):
                order.append(job)
        scheduler.leave(job)

    with ThreadPoolExecutor(len(jobs)) as pool:
        running = []
        for job in jobs:
            running.append(pool.submit(search, job))
            wait_until(lambda job=job: job in scheduler.waiting or job in order)
        yield order
        for one in running:
            one.result()


def order_behind(scheduler, first, *jobs, searches=1):
    turn = scheduler.turn(first)
    turn.__enter__()
    with queued(scheduler, *jobs, searches=searches) as order:
        overtakers = list(order)
        turn.__exit__(None, None, None)
        scheduler.leave(first)
    assert not overtakers
    return order


def test_taps_go_first_then_hints_then_reviews():
    scheduler = new_scheduler()
    first = entered(scheduler, "first", Priority.TAP)
    review, hint, tap = (
        entered(scheduler, priority.name, priority) for priority in reversed(Priority)
    )
    order = order_behind(scheduler, first, review, hint, tap, searches=2)
    assert order == [tap, tap, hint, hint, review, review]


def test_a_tap_gets_in_between_the_rounds_of_a_review():
    scheduler = new_scheduler()
    review = entered(scheduler, "reader", Priority.REVIEW)
    with scheduler.turn(review):
        tap = entered(scheduler, "player", Priority.TAP)
    with queued(scheduler, review, tap, searches=2) as order:
        pass
    assert order == [tap, tap, review, review]


def test_two_requests_do_not_get_a_player_two_turns_to_anothers_one():
    scheduler = new_scheduler()
    first, second, other = (entered(scheduler, name, Priority.TAP) for name in ("Ann", "Ann", "Bo"))
    turn = scheduler.turn(first)
    turn.__enter__()
    with queued(scheduler, second, other) as order:
        turn.__exit__(None, None, None)
    assert order == [other, second]


def test_a_review_that_has_waited_too_long_goes_ahead_of_a_tap():
    scheduler = new_scheduler(starvation_seconds=0)
    review = entered(scheduler, "reader", Priority.REVIEW)
    entered(scheduler, "never finishes", Priority.TAP)
    with scheduler.turn(review):
        assert scheduler.searching is review


def test_reviews_that_wait_long_for_each_other_do_not_go_ahead_of_a_tap():
    scheduler = new_scheduler(starvation_seconds=0)
    first, second, third = fill(scheduler, Priority.REVIEW)
    tap = entered(scheduler, "player", Priority.TAP)
    turn = scheduler.turn(first)
    turn.__enter__()
    with queued(scheduler, second, third, tap) as order:
        wait_until(lambda: scheduler._starved == {Priority.TAP, Priority.REVIEW})
        turn.__exit__(None, None, None)
    assert order[0] is tap


def test_a_search_that_fails_gives_up_its_turn():
    scheduler = new_scheduler()
    with pytest.raises(ZeroDivisionError), scheduler.turn(entered(scheduler, "Ann", Priority.TAP)):
        raise ZeroDivisionError
    assert scheduler.searching is None


def test_a_search_within_a_search_does_not_wait_for_itself():
    scheduler = new_scheduler()
    job = entered(scheduler, "Ann", Priority.TAP)
    with scheduler.turn(job):
        with scheduler.turn(job):
            pass
        assert scheduler.searching is job


def test_only_a_thread_that_must_wait_lets_go_of_what_it_holds():
    waiters = []
    scheduler = new_scheduler(before_waiting=lambda: waiters.append(threading.current_thread()))
    order_behind(
        scheduler, entered(scheduler, "Ann", Priority.TAP), entered(scheduler, "Bo", Priority.TAP)
    )
    assert len(waiters) == 1
    assert threading.current_thread() not in waiters


@pytest.mark.parametrize("full", Priority)
def test_no_kind_of_work_can_use_up_the_slots_of_another(full):
    scheduler = new_scheduler()
    assert all(fill(scheduler, full))
    assert [priority for priority in Priority if not entered(scheduler, "late", priority)] == [full]


@pytest.mark.parametrize("priority", Priority)
def test_one_player_cannot_take_every_slot(priority):
    scheduler = new_scheduler()
    assert not all(entered(scheduler, "greedy", priority) for _ in range(30))
    assert entered(scheduler, "another", priority)


def test_a_free_slot_is_kept_for_whoever_has_waited_until_they_stop_asking():
    scheduler = new_scheduler()
    served, *_ = fill(scheduler, Priority.REVIEW)
    assert not entered(scheduler, "waiting", Priority.REVIEW)
    scheduler.leave(served)
    assert not entered(scheduler, served.player, Priority.REVIEW)
    scheduler.leave(entered(scheduler, "waiting", Priority.REVIEW))
    assert not entered(scheduler, "newcomer", Priority.REVIEW, now=1)
    assert entered(scheduler, "newcomer", Priority.REVIEW, now=QUEUE_SECONDS)


def test_an_idle_worker_serves_whoever_asks_however_long_the_queue():
    scheduler = new_scheduler()
    served = fill(scheduler, Priority.REVIEW)
    assert not any(entered(scheduler, str(number), Priority.REVIEW) for number in range(30))
    for job in served:
        scheduler.leave(job)
    assert entered(scheduler, "newcomer", Priority.REVIEW)


def test_thirty_readers_all_get_on_though_the_same_ones_always_ask_first():
    scheduler, served = new_scheduler(), set()
    for second in range(15):
        jobs = [entered(scheduler, str(number), Priority.REVIEW, second) for number in range(30)]
        for job in filter(None, jobs):
            served.add(job.player)
            scheduler.leave(job)
    assert len(served) == 30
