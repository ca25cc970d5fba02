"""How the statistics date things and name them."""

from hashlib import sha256

CLOCK_SLACK = 5 * 60 * 1000  # how far apart two servers' clocks may be
KEY_LENGTH = 8  # hex digits: a key need only differ from a few dozen others


def key_of(name: str) -> str:
    return sha256(name.encode()).hexdigest()[:KEY_LENGTH]
