"""The bot protocol: one JSON position a line in, one JSON answer a line out."""

from game.bots.protocol.requests import dump_request, parse_request
from game.bots.protocol.serving import MAX_LINE_BYTES, answer, serve

__all__ = ["MAX_LINE_BYTES", "answer", "dump_request", "parse_request", "serve"]
