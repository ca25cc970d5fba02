"""Read the table from its stable markup.

Patterns, not a parser: under load this shares two cores with the server that it measures.
"""

import re
from dataclasses import dataclass, field
from html import unescape

from game.lab.serving.browser import Fields

Attributes = dict[str, str]

ATTRIBUTE = re.compile(r'([\w-]+)="([^"]*)"')


@dataclass(frozen=True)
class Table:
    """Two are equal when they show the same position."""

    phase: str
    revision: int
    hand: frozenset[str]
    trick: tuple[str, ...]
    totals: frozenset[tuple[str, str]]
    legal: tuple[str, ...] = field(compare=False)
    action: str = field(compare=False)
    hidden: Fields = field(compare=False, repr=False)
    primary: Fields = field(compare=False)
    warning: bool = field(compare=False)
    review: str | None = field(compare=False)
    is_waiting: bool = field(default=False, compare=False)


def parse_table(page: str) -> Table:
    match = re.search(r'<form id="table".*?</form>', page, re.DOTALL)
    if not match:
        raise ValueError(f"there is no table in {page[:200]!r}")
    html = match[0]
    (form,) = tags_with('id="table"', html)
    held = tags_with('name="card"', html)
    hidden = _fields(tags_with('type="hidden"', html))
    return Table(
        phase=form["data-phase"],
        revision=int(dict(hidden)["revision"]),
        hand=frozenset(card["value"] for card in held),
        trick=tuple(card["data-card"] for card in tags_with(" data-card=", html)),
        totals=frozenset(
            (seat["data-seat"], seat["data-total"]) for seat in tags_with(" data-total=", html)
        ),
        legal=tuple(card["value"] for card in held if card.get("aria-disabled") != "true"),
        action=form["action"],
        hidden=hidden,
        primary=_fields(tags_with('id="primary"', html)),
        warning=any("warning" in tag.get("class", "") for tag in tags_with('id="status"', html)),
        review=next((link["href"] for link in tags_with('id="review"', html)), None),
        is_waiting=" data-waiting" in html[: html.find(">")],
    )


def tags_with(text: str, html: str) -> list[Attributes]:
    """The attributes of each tag that contains this text."""
    tags = []
    for found in re.finditer(re.escape(text), html):
        tag = html[html.rfind("<", 0, found.end()) : html.find(">", found.end())]
        tags.append({name: unescape(value) for name, value in ATTRIBUTE.findall(tag)})
    return tags


def _fields(controls: list[Attributes]) -> Fields:
    return [(each["name"], each.get("value", "")) for each in controls if "name" in each]
