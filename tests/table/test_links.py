from base64 import urlsafe_b64encode
from zlib import crc32

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.bots import LEVELS
from game.engine import RULE_CHOICES, SEATS, Rules, Seat
from game.table.links import HandRecord, LinkError, format_link, parse_link
from tests.engine.positions import HOUSE_RULE_CHOICES
from tests.games import game_in, games_until_over, new_game

LINK = format_link(HandRecord(game_in("hand-over").deal, "medium", Seat.SOUTH))
HOUSE_RULES = [
    Rules(**{name: each}) for name, all_ in HOUSE_RULE_CHOICES.items() for each in all_[1:]
]


def is_refused_or_stable(text):
    try:
        return format_link(parse_link(text)) == text
    except LinkError:
        return True


@pytest.mark.parametrize("rules", [Rules(), *HOUSE_RULES])
def test_every_hand_of_a_match_comes_back_whole_from_a_short_link(rules):
    *_, last = games_until_over(new_game(rules=rules, level="easy"))
    for deal in last.match.finished_deals():
        link = format_link(HandRecord(deal, "easy", Seat.SOUTH))
        assert parse_link(link) == (deal, "easy", Seat.SOUTH)
        assert len(link) <= 80


@pytest.mark.parametrize("level", LEVELS)
def test_a_link_names_the_level(level):
    assert parse_link(format_link(parse_link(LINK)._replace(level=level))).level == level


def test_a_hand_still_in_play_has_no_link():
    with pytest.raises(LinkError, match="finished"):
        format_link(HandRecord(game_in("play").deal, "medium", Seat.SOUTH))


def test_a_link_cut_short_or_with_any_character_changed_is_refused():
    for at, character in enumerate(LINK):
        other = "B" if character == "A" else "A"
        for damaged in (LINK[:at], LINK[:at] + other + LINK[at + 1 :]):
            with pytest.raises(LinkError, match="damaged"):
                parse_link(damaged)


def test_a_link_from_a_later_version_says_so():
    with pytest.raises(LinkError, match="newer version"):
        parse_link("3" + LINK[1:])


@given(st.text() | st.from_regex(r"1[A-Za-z0-9_-]{39,119}", fullmatch=True))
def test_any_text_is_refused_or_round_trips(text):
    assert is_refused_or_stable(text)


@given(st.binary(min_size=26, max_size=80))
def test_any_bytes_with_a_true_checksum_are_refused_or_round_trip(body):
    sealed = urlsafe_b64encode(crc32(body).to_bytes(4) + body).decode().rstrip("=")
    assert is_refused_or_stable("1" + sealed)


@pytest.mark.parametrize("seat", SEATS)
def test_a_link_names_the_seat_and_is_of_format_1_whenever_that_can_hold_it(seat):
    link = format_link(parse_link(LINK)._replace(seat=seat))
    assert link[0] == ("1" if seat is Seat.SOUTH else "2")
    assert (parse_link(link).seat, parse_link(link).deal) == (seat, parse_link(LINK).deal)


def test_a_rule_that_the_tables_lack_travels_by_name(monkeypatch):
    monkeypatch.setitem(RULE_CHOICES, "target", (100, 50, 150, 75))
    deal = game_in("hand-over", rules=Rules(target=75)).deal
    assert parse_link(format_link(HandRecord(deal, "easy", Seat.SOUTH))).deal == deal


def test_a_link_to_a_level_that_this_server_lacks_says_so():
    with pytest.raises(LinkError, match="newer version"):
        parse_link(format_link(parse_link(LINK)._replace(level="oracle")))


@given(st.sampled_from([b'{"seat":"W"}', b"{}", b"[]", b'{"seat":1}', b"\xff"]), st.binary())
def test_any_bytes_of_format_2_are_refused_or_round_trip(extras, rest):
    body = extras + b"\n" + rest.ljust(30, b"x")
    sealed = urlsafe_b64encode(crc32(body).to_bytes(4) + body).decode().rstrip("=")
    assert is_refused_or_stable("2" + sealed)
