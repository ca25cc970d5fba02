"""That each part measures what it says, and can miss. The server's speed is not judged here."""

import re
import subprocess
import sys
from collections import Counter
from contextlib import nullcontext
from email.message import Message
from shutil import which
from statistics import median
from types import SimpleNamespace

import pytest
from django.core.management import CommandError, call_command

from game.lab.serving import reviewer
from game.lab.serving.benchmark import (
    bench,
    comparison,
    friends,
    load,
    memory,
    rush,
    taps,
    thinking,
)
from game.lab.serving.benchmark.timetable import Group, run
from game.lab.serving.browser import Reply
from game.lab.serving.player import BrokenPromiseError, TurnedAwayError
from game.lab.serving.reviewer import Reading
from game.management.commands.benchmark import PARTS, QUICK
from game.words.languages import offered

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the benchmark needs Linux")

TIME = r"(?!0\.0+ )[\d,.]+ m?s"
SPREAD = rf"p95 {TIME}, median {TIME}"
ROWS = {
    "levels": [
        rf"A tap at {level} \| median {TIME} .* floor {TIME}" for level in bench.QUICK_LEVELS
    ],
    "languages": [rf"A tap in German \| median {TIME} .* in English, {TIME}"] * ("de" in offered()),
    "hands": [rf"A tap in hand 2 \| median {TIME} .* in hand 1, {TIME}"],
    "sessions": [rf"A tap among 500 sessions \| median {TIME} .* among 100, {TIME}"],
    "progress": [rf"A tap after 1 hands and 8 puzzles \| median {TIME} .* player's, {TIME}"],
    "expert": [rf"A tap at expert, passes included \| {SPREAD}, of 2 "],
    "hints": [rf"A hint \| {SPREAD}, of 2 "],
    "reviews": [rf"The review page appears \| {SPREAD}", rf"A review is fully judged \| {SPREAD}"],
    "beside": [rf"A tap at expert, beside 1 reviews \| .*, of 1; no errors \| quiet, {SPREAD}"],
    "together": [r"1 behind one address .* \| 1 got it; no errors.* all get it: met"],
    "crowd": [rf"2 players at hard, run {n} of 3 \| {SPREAD}, of 40; no errors" for n in (1, 2, 3)],
    "capacity": [rf"Capacity.* \| \d+ players.* \| (\d+: p95 {TIME}(; )?)+ \|"],
    "mixed": [
        rf"2 at hard, beside experts and reviews \| {SPREAD}, of 40; no errors",
        rf"The 1 at expert \| {SPREAD}, of 20; no errors",
        rf"A whole review, begun every 10 s \| {SPREAD}, of 1; no errors",
    ],
    "tables": [rf"A move reaches the other three, at 1 tables \| {SPREAD}, of 20; no errors"],
    "club": [rf"A move reaches the other three, at 1 tables \| {SPREAD}, of 20; no errors"],
    "idle": [rf"A solo tap, beside 4 who wait \| median {TIME} .* 0 not held \| quiet, {TIME}"],
    "overflow": [rf"A move at 1 tables, with 5 more .* \| {SPREAD}, of 10; no errors.*MISSED"],
    "start": [rf"First start.* \| median {TIME}", rf"Restart \| median {TIME}"],
    "memory": [r"Memory of the larger worker \| [1-9][\d.]+ MB after 100 taps"],
}


@pytest.fixture(scope="module")
def hasty_server():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(bench, "PROGRAM", "tests.hosting.hasty_server")
        with bench.server_with_floor() as server:
            yield server


def assert_rows(figures, patterns):
    for figure, pattern in zip(figures, patterns, strict=True):
        assert re.match(rf"\| {pattern}", str(figure))


@pytest.mark.parametrize("part", PARTS)
def test_each_part_plays_through_and_reports_its_measures(part, hasty_server, monkeypatch):
    for module in (friends, load, memory, rush, taps, thinking):
        monkeypatch.setattr(module, "server_with_floor", lambda **_: nullcontext(hasty_server))
    monkeypatch.setattr(taps, "LATE_DEAL", 2)
    monkeypatch.setattr(memory, "TAPS", 1)
    assert_rows(PARTS[part](QUICK), ROWS[part])


@pytest.mark.parametrize(
    ("seconds", "failures", "met"), [(0.09, [], True), (0.11, [], False), (0.09, ["lost"], False)]
)
def test_a_move_must_reach_the_others_in_time_and_without_errors(seconds, failures, met):
    assert friends.delivered(10, friends.Run([seconds], failures), limit=0.1).met is met


def test_the_load_generator_must_be_left_a_core():
    with pytest.raises(CommandError, match="leaves none"):
        call_command("benchmark", "--cores", "9999")


def test_a_comparison_times_a_tap_a_hint_and_a_review_on_both_sides(hasty_server):
    figures = comparison.compare(hasty_server, hasty_server, "old", QUICK)
    measures = ("A tap at hard", "A hint", "A whole review")
    assert_rows(
        figures, [rf"{each}, against old \| \w+ {TIME} .* old, {TIME}" for each in measures]
    )


def test_the_sides_of_a_comparison_take_turns_to_go_first_and_keep_their_own_times():
    order = []

    def task(side):
        order.append(side)
        return side

    assert comparison.in_turns([1, 2], [task, task]) == [(1, 2), (1, 2)]
    assert order == [2, 1, 1, 2]


@pytest.mark.parametrize(("ours", "met"), [(0.66, True), (0.68, False)])
def test_a_tap_must_be_a_third_cheaper(ours, met):
    assert comparison.ratio("", "", [(ours, 1)], median, comparison.RELEASE_SHARE).met is met


@pytest.mark.skipif(not which("git"), reason="needs git")
def test_the_other_version_is_a_folder_as_it_is_or_a_commit_as_it_was(tmp_path, monkeypatch):
    monkeypatch.setattr(comparison, "TOP", tmp_path)
    (tmp_path / "manage.py").write_text("then")
    author = ["-c", "user.name=A", "-c", "user.email=a@example.org", "-c", "commit.gpgsign=false"]
    for command in (["init"], ["add", "."], [*author, "commit", "-m", "Start"]):
        subprocess.run(["git", *command], cwd=tmp_path, check=True, capture_output=True)
    (tmp_path / "manage.py").write_text("now")
    for name, text in ((str(tmp_path), "now"), ("HEAD", "then")):
        with comparison.checkout_of(name) as checkout:
            assert (checkout / "manage.py").read_text() == text


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [(["speed"], "Choose from levels"), (["--against", "no such thing"], "neither a folder")],
)
def test_a_wrong_argument_is_explained(arguments, advice):
    with pytest.raises(CommandError, match=advice):
        call_command("benchmark", *arguments)


def test_a_crowd_misses_by_a_slow_twentieth_or_by_one_failed_tap():
    def met(slow, failures=()):
        group = Group([], 3, seconds=[0.001] * (100 - slow) + [0.2] * slow, failures=[*failures])
        return load.judged("A crowd", group, group, limit=0.1).met

    assert [met(4), met(6), met(0, ["ConnectionError()"])] == [True, False, False]


def test_a_timetable_counts_every_tap_that_was_due_and_notes_failures():
    def hang_up():
        raise ConnectionError("gone")

    group = Group([hang_up], every=0.002)
    run([group], seconds=0.01)
    assert len(group.seconds) == 5
    assert "× ConnectionError('gone')" in str(group)


@pytest.mark.parametrize("capacity", [0, 50, 449, 500, 730, 1999, 5000])
def test_the_search_finds_the_largest_crowd_in_few_trials(capacity):
    tried = []

    def holds(count):
        tried.append(count)
        return count <= capacity

    assert load.largest_that(holds, 500, 50, 2000) == min(2000, capacity // 50 * 50)
    assert len(set(tried)) == len(tried) <= 8


def test_an_expert_beside_reviews_misses_by_slowness_or_by_one_refusal():
    def met(crowded, refusals=()):
        return rush.slowdown(30, Counter(), [0.1], [crowded], refusals).met

    assert [met(0.29), met(0.31), met(0.1, ["503"])] == [True, False, False]


def test_a_refused_tap_is_counted(monkeypatch):
    def refuse():
        raise TurnedAwayError(Reply(503, Message(), b"Busy.", 0.001))

    monkeypatch.setattr(rush, "PAUSE_SECONDS", 0)
    _, refusals = rush.time_taps(SimpleNamespace(tap=refuse), 2)
    assert refusals == ["TurnedAwayError('503 Busy.')"] * 2


def test_one_review_that_never_arrives_misses_the_target():
    page = Reply(200, Message(), b'<a id="summary" data-judged="0"><a id="judge" action="/">', 0)
    headers = Message()
    headers["Retry-After"] = "0"
    browser = SimpleNamespace(get=lambda _: page, post=lambda *_: Reply(503, headers, b"", 0))
    reader = SimpleNamespace(browser=browser, table=SimpleNamespace(hidden=[]))
    with pytest.raises(BrokenPromiseError, match="never finished") as failure:
        reviewer.read_review(reader, "/")
    done = Reading(1, 2, 1)
    assert rush.arrivals(done, [done] * 30, []).met
    assert not rush.arrivals(done, [done] * 29, [repr(failure.value)]).met
