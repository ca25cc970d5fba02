"""A program written against a release keeps working. Never edit the pin to make this pass."""

import json
from importlib import import_module
from pathlib import Path

import pytest
from django.core.management import load_command_class
from django.urls import reverse

from tests.surface import describe

FIXTURES = Path(__file__).parent / "fixtures"
RELEASED = json.loads((FIXTURES / "surface-1.json").read_text())
DOORS = json.loads((FIXTURES / "doors-1.json").read_text())


def check(released, now):
    was, parameters = released.get("parameters", []), now.get("parameters", [])
    assert [each[:2] for each in parameters[: len(was)]] == [each[:2] for each in was]
    assert all(new[2] for old, new in zip(was, parameters, strict=False) if old[2])
    assert all(has_default for *_, has_default in parameters[len(was) :])
    assert now.get("fields") == released.get("fields")
    assert released.get("values", {}).items() <= now.get("values", {}).items()
    for name, member in released.get("members", {}).items():
        check(member, now["members"][name])


@pytest.mark.parametrize("module", sorted({name.partition(":")[0] for name in RELEASED}))
def test_released_names_take_the_arguments_that_they_took(module):
    for name, released in RELEASED.items():
        if name.startswith(f"{module}:"):
            check(released, describe(getattr(import_module(module), name.partition(":")[2])))


@pytest.mark.parametrize("command", DOORS["commands"])
def test_released_commands_keep_their_flags(command):
    parser = load_command_class("game", command).create_parser("hearts", command)
    assert set(DOORS["commands"][command]) <= set(parser._option_string_actions)


def test_released_routes_keep_their_addresses():
    for name, address in DOORS["routes"].items():
        assert reverse(name, args=["LINK"] * ("LINK" in address)) == address
