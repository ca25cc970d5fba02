"""The addresses that a table links to, reversed once instead of on every tap."""

from functools import cache

from django.urls import get_script_prefix, reverse

from game.table.game import Kind


def addresses_at(kind: Kind) -> dict[str, str]:
    return _addresses(kind, get_script_prefix())


@cache
def _addresses(kind: Kind, script_prefix: str) -> dict[str, str]:
    return {
        "table": reverse(kind),
        "menu": reverse(f"{kind}-menu"),
        "scores": reverse(f"{kind}-scores"),
        "this_hand": reverse(f"{kind}-this-hand"),
    }
