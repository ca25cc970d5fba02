"""Order and safety while cards move. The page's clock is stepped by hand, so nothing is timed."""

import pytest

from tests.browser.table import LEGAL, NORMAL, SIZES
from tests.games import PLAYER, game_in, game_where, step

TICK = 50
FRAME = """() => ({
  trick: [...document.querySelectorAll("#trick [data-card]")].map((laid) => laid.dataset.card),
  winner: document.querySelector("#trick .wins")?.dataset.seat,
  words: document.querySelector("#status").textContent,
  scores: [...document.querySelectorAll(".score")].map((score) => score.textContent).join(),
  moving: document.getAnimations().length,
  busy: document.querySelector("#table").ariaBusy === "true",
})"""
PLACES = """() => [...document.querySelectorAll(".held, .portrait, .tool, .status, #trick")]
  .map((each) => [each.offsetLeft, each.offsetTop, each.offsetWidth].join())"""


def leading_into_points():
    def it_is(game):
        if game.phase != "play" or game.view.trick.cards:
            return False
        return step(game).game.view.points != game.view.points and len(game.view.hand) > 2

    return game_where(it_is)


def start_move(table, game):
    """Stop the clock, tap the card that `step` plays, and wait for the answer."""
    table.stop_the_clock()
    card = step(game).game.deal.plays[game.deal.play_count].card
    with table.page.expect_response("/"):
        table.card(card.code).tap()
    table.page.wait_for_selector("#announcements p", state="attached")


def film(table):
    frames = [table.page.evaluate(FRAME)]
    while frames[-1]["busy"]:
        table.page.clock.run_for(TICK)
        frames.append(table.page.evaluate(FRAME))
    return frames


def assert_shows_what_is_stored(table):
    view = table.stored.view
    assert sorted(table.hand) == sorted(card.code for card in view.hand)
    assert table.page.evaluate(FRAME)["trick"] == [card.code for card in view.trick.cards]


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_cards_fall_one_by_one_and_the_trick_is_read_before_it_is_scored(sit, motion):
    game = leading_into_points()
    trick = step(game).game.deal.tricks[-1]
    codes = [card.code for card in trick.cards]
    table = sit(game, options=NORMAL, reduced_motion=motion)
    scores_before = table.page.evaluate(FRAME)["scores"]
    start_move(table, game)
    frames = film(table)

    shown = list(dict.fromkeys(tuple(frame["trick"]) for frame in frames))
    assert shown[:5] == [*[tuple(codes[:count]) for count in (1, 2, 3, 4)], ()]
    won = [frame for frame in frames if frame["winner"] == trick.winner.letter]
    assert len(won) * TICK >= 1000
    for frame in frames[: frames.index(won[0])]:
        assert frame["scores"] == scores_before
        assert "take" not in frame["words"]
    assert frames[-1]["scores"] != scores_before
    assert any(frame["moving"] for frame in frames) == (motion != "reduce")


@pytest.mark.parametrize("speed", ["slow", "instant"])
def test_the_thirteenth_trick_is_shown_with_its_winner_before_the_summary(sit, speed):
    game = game_where(lambda game: len(game.view.hand) == 1)
    table = sit(game, options={"speed": speed})
    start_move(table, game)
    frames = film(table)
    assert any(len(frame["trick"]) == 4 and frame["winner"] for frame in frames)
    assert table.phase == "hand-over"


def test_each_speed_is_quicker_than_the_last(sit):
    game, lengths = leading_into_points(), []
    for speed in ("slow", "normal", "fast", "instant"):
        table = sit(game, options={"speed": speed}, reduced_motion="reduce")
        start_move(table, game)
        lengths.append(len(film(table)))
    assert lengths == sorted(set(lengths), reverse=True)


@pytest.mark.parametrize("how", ["felt", "card", "key", "background"])
def test_skipping_ahead_lands_on_the_right_table_and_plays_nothing(sit, how):
    game = leading_into_points()
    table = sit(game, options=NORMAL)
    start_move(table, game)
    table.page.clock.run_for(500)
    if how in ("felt", "card"):
        table.page.tap("#trick" if how == "felt" else "#hand .held", force=True)
    elif how == "key":
        table.page.keyboard.press("Enter")
    else:
        table.page.evaluate(
            """Object.defineProperty(document, "hidden", { value: true });
            document.dispatchEvent(new Event("visibilitychange"))"""
        )
    assert_shows_what_is_stored(table)
    assert len(film(table)) * TICK <= (550 if how in ("felt", "background") else 1000)
    assert table.stored == step(game).game


def test_a_double_tap_plays_one_card_even_when_the_answer_is_instant(sit):
    game = game_where(
        lambda g: (
            g.phase == "play" and len(g.view.hand) > 8 and step(g).game.deal.trick.leader is PLAYER
        )
    )
    table = sit(game, options={"speed": "instant"})
    start_move(table, game)
    while len(table.hand) == len(game.view.hand) or table.page.evaluate(FRAME)["trick"]:
        table.page.clock.run_for(10)
    table.page.tap(LEGAL)
    film(table)
    assert len(table.posts) == 1


@pytest.mark.parametrize("button", ["#primary", "#review"])
def test_tapping_on_to_skip_does_not_dismiss_the_summary(sit, button):
    game = game_where(lambda game: len(game.view.hand) == 1)
    table = sit(game, options=NORMAL, reduced_motion="reduce")
    start_move(table, game)
    for selector in ("#trick", button):
        table.page.clock.run_for(600)
        table.page.tap(selector, force=True)
    film(table)
    assert table.phase == "hand-over"
    assert len(table.posts) == 1


def test_undo_tapped_during_a_trick_takes_the_card_back(sit):
    game = game_where(lambda game: game.view.tricks and len(game.deal.legal) > 1)
    table = sit(game, options=NORMAL)
    start_move(table, game)
    table.page.clock.run_for(500)
    with table.page.expect_response("/"):
        table.page.tap("#undo", force=True)
        table.page.clock.resume()
    assert table.stored.deal == game.deal


def test_n_during_a_trick_asks_first_and_loses_nothing(sit):
    game = leading_into_points()
    table = sit(game, options=NORMAL)
    start_move(table, game)
    table.page.keyboard.press("n")
    table.page.clock.resume()
    table.page.get_by_text("Keep playing").tap()
    table.settle()
    assert table.stored == step(game).game
    assert_shows_what_is_stored(table)


@pytest.mark.parametrize("size", [SIZES[1], SIZES[5]])
def test_nothing_shifts_when_a_new_table_is_swapped_in(sit, size):
    table = sit(game_in("play"), size=size)
    table.page.evaluate(
        f"""() => {{
          window.swaps = [];
          const places = {PLACES}, {{ swap }} = htmx;
          htmx.swap = (...given) => {{
            const before = places();
            swap(...given);
            swaps.push([before, places()]);
          }};
        }}"""
    )
    for _ in range(3):
        table.take_turn()
    table.tap("#hint")
    swaps = table.page.evaluate("swaps")
    assert len(swaps) == 4
    for before, after in swaps:
        assert before == after
