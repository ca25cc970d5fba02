"""Describes the names that programs may rely on. Run on a release, it prints that release's pin."""

import dataclasses
import enum
import importlib
import inspect
import json
import pkgutil

EXPORTERS = ("game.engine", "game.bots", "game.bots.protocol", "game.coach")


def parameters(function):
    return [
        [each.name, each.kind.name, each.default is not each.empty]
        for each in inspect.signature(function).parameters.values()
    ]


def describe(value):
    if inspect.isclass(value):
        return describe_class(value)
    return {"parameters": parameters(value)} if inspect.isfunction(inspect.unwrap(value)) else {}


def describe_class(cls):
    if not cls.__module__.startswith("game."):
        return {}
    ours = [base for base in cls.__mro__ if base.__module__.startswith("game.")]
    names = {name for base in ours for name in vars(base) if not name.startswith("_")}
    found = {"members": {name: describe(getattr(cls, name)) for name in sorted(names)}}
    if issubclass(cls, enum.Enum):
        found["values"] = {each.name: each.value for each in cls}
    elif hasattr(cls, "_fields"):  # callers unpack these, so they cannot grow
        found |= {"parameters": parameters(cls), "fields": list(cls._fields)}
    elif dataclasses.is_dataclass(cls):
        found["parameters"] = parameters(cls)
    return found


def defined_in(module):
    """Its own public names, as against those that it imports."""
    source = inspect.getsource(module)
    starts = ("\n{} = ", "\n{}: ", "\ndef {}(", "\nclass {}(", "\nclass {}:")
    return [
        name
        for name in vars(module)
        if len(name) > 1 and name[0] != "_" and any(each.format(name) in source for each in starts)
    ]


def surface():
    table = importlib.import_module("game.table")
    names = {module: importlib.import_module(module).__all__ for module in EXPORTERS}
    for found in pkgutil.walk_packages(table.__path__, "game.table."):
        names[found.name] = defined_in(importlib.import_module(found.name))
    return {
        f"{module}:{name}": describe(getattr(importlib.import_module(module), name))
        for module, public in names.items()
        for name in sorted(public)
    }


if __name__ == "__main__":
    lines = (f"{json.dumps(name)}: {json.dumps(each)}" for name, each in surface().items())
    print("{\n" + ",\n".join(lines) + "\n}")
