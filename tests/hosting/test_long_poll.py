from concurrent.futures import ThreadPoolExecutor
from threading import Event

from django.db import OperationalError

from game.web.hosting.long_poll import LongPollWatcher

LONG = 600  # a test that had to wait this long would be cut off
PATIENCE = 30


def test_another_processs_write_wakes_only_those_who_wait_on_that_table():
    revisions, both_read = {"a": 1, "b": 1}, Event()

    def read(keys):
        if len(keys) == 2:
            both_read.set()
        return dict(revisions)

    watcher = LongPollWatcher(read, max_waiters=4)
    with ThreadPoolExecutor() as pool:
        a, b = (pool.submit(watcher.wait, key, 1, LONG) for key in "ab")
        assert both_read.wait(PATIENCE)
        assert not watcher.wait("c", 1, LONG, share=0.5)
        revisions["a"] = 2
        assert a.result(PATIENCE)
        assert not b.done()
        watcher.announce("b", 2)
        assert b.result(PATIENCE)
    assert watcher.waiting == 0


def test_a_failing_database_lets_everyone_go():
    def read(keys):
        raise OperationalError

    with ThreadPoolExecutor() as pool:
        assert pool.submit(LongPollWatcher(read, max_waiters=1).wait, "a", 1, LONG).result(PATIENCE)
