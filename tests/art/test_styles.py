"""What the oldest browsers that we support need spelt out."""

import re
from pathlib import Path

SHEETS = sorted((Path(__file__).parents[2] / "static" / "css").glob("*.css"))
RULES = [rule for sheet in SHEETS for rule in re.findall(r"\{([^{}]*)\}", sheet.read_text("utf-8"))]


def test_user_select_always_has_its_webkit_twin():
    plain = [(value, rule) for rule in RULES for value in re.findall(r"\suser-select: (\w+)", rule)]
    assert plain
    assert [rule for value, rule in plain if f"-webkit-user-select: {value}" not in rule] == []


def test_content_with_a_spoken_alternative_follows_a_plain_fallback():
    firsts = [found[1] for rule in RULES if (found := re.search(r"\scontent: ([^;]*);", rule))]
    assert firsts
    assert [value for value in firsts if ' / "' in value] == []
