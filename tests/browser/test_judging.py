"""The review's script waits as it is told, and never gives up on a server that may recover."""

import pytest
from playwright.sync_api import expect

from tests.coach.deals import BLUNDERED, address_of
from tests.coach.haste import hasty_coach  # noqa: F401

pytestmark = pytest.mark.slow


def open_review(sit):
    table, held = sit(path="about:blank"), []
    table.stop_the_clock()
    table.page.route("**/judge/", lambda route: held.append(route))
    with table.page.expect_request("**/judge/"):
        table.page.goto(address_of(BLUNDERED))
    table.page.wait_for_selector("#judge-status", state="attached")
    return table, held


@pytest.mark.parametrize("status", [429, 503])
def test_a_refusal_is_shown_and_waited_out_however_often_it_comes(sit, status):
    table, held = open_review(sit)
    notice = table.page.locator("#judge-status")
    for count in range(1, 11):
        sentence = f"The coach is busy, for the time number {count}."
        held[-1].fulfill(
            status=status, content_type="text/plain", headers={"Retry-After": "12"}, body=sentence
        )
        expect(notice).to_have_text(sentence)
        table.page.clock.run_for(11_900)
        assert table.page.is_hidden("#judge button")
        assert len(held) == count
        with table.page.expect_request("**/judge/"):
            table.page.clock.run_for(100)
        table.page.wait_for_selector("#judge-status")  # lets the route's handler run
    table.page.unroute("**/judge/")
    table.page.wait_for_selector("#summary[data-complete]")
    table.forgive_failed_requests()


def test_a_review_that_has_stopped_does_not_say_that_it_will_carry_on(sit):
    table, held = open_review(sit)
    held[0].fulfill(status=404, headers={"X-Hearts": "1"})
    expect(table.page.locator("#judge-status")).to_have_text(
        "The server could not judge this decision."
    )
    table.page.unroute("**/judge/")
    table.page.click("#judge button")
    table.page.wait_for_selector("#summary[data-complete]")
    table.forgive_failed_requests()


@pytest.mark.parametrize(
    ("status", "sentence"),
    [(404, "cannot be reached"), (502, "cannot be reached"), (200, "could not judge")],
)
def test_the_review_carries_on_after_an_answer_that_is_not_our_servers(sit, status, sentence):
    table, held = open_review(sit)
    held[0].fulfill(status=status, content_type="text/plain", body="Not a judgement")
    expect(table.page.locator("#judge-status")).to_contain_text(sentence)
    table.page.unroute("**/judge/")
    table.page.clock.resume()
    table.page.wait_for_selector("#summary[data-complete]")
    assert table.page.get_by_text("Not a judgement").count() == 0
    table.forgive_failed_requests()
