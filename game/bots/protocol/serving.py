"""Answer every line with exactly one line, whatever it holds."""

import json
from collections.abc import Iterator
from random import Random
from typing import BinaryIO

from game.bots.bot import Bot
from game.bots.protocol.requests import dump_request, parse_request
from game.engine import NotationError, format_cards, legal_plays

MAX_LINE_BYTES = 65_536  # the longest real request is under 700


def serve(bot: Bot, source: BinaryIO, sink: BinaryIO) -> None:
    for line in _lines(source):
        sink.write(json.dumps(answer(bot, line)).encode() + b"\n")
        sink.flush()


def answer(bot: Bot, line: bytes) -> dict[str, str]:
    try:
        view = parse_request(_decode(line))
    except NotationError as error:
        return {"error": str(error)}
    # Seeded by the position, so the answer does not depend on earlier lines or on formatting.
    rng = Random(json.dumps(dump_request(view)))
    if view.is_passing:
        choice, legal = bot.choose_pass(view, rng), view.hand
    else:
        choice, legal = frozenset({bot.choose_play(view, rng)}), legal_plays(view)
    return {"choice": format_cards(choice), "legal": format_cards(legal)}


def _decode(line: bytes) -> object:
    if len(line) > MAX_LINE_BYTES:
        raise NotationError(f"the line is longer than {MAX_LINE_BYTES} bytes")
    try:
        return json.loads(line.decode("utf-8-sig"))
    except UnicodeDecodeError:
        raise NotationError("the line is not UTF-8") from None
    except RecursionError:
        raise NotationError("the line is nested too deeply") from None
    except ValueError:
        raise NotationError("the line is not JSON") from None


def _lines(source: BinaryIO) -> Iterator[bytes]:
    """Each line. One that is too long is cut just past the limit, so that memory stays bounded."""
    while line := source.readline(MAX_LINE_BYTES + 1):
        yield line
        while line and not line.endswith(b"\n"):
            line = source.readline(MAX_LINE_BYTES)
