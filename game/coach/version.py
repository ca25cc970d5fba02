"""A name for the judge, under which its answers may be cached."""

from hashlib import sha256

from game.bots.learned.network import WEIGHTS_FILE

# Raise this with any change to the coach or the search that alters a judgement or par.
METHOD = 1

JUDGE_VERSION = f"{METHOD}-{sha256(WEIGHTS_FILE.read_bytes()).hexdigest()[:12]}"
