#!/usr/bin/env python
"""Run a command from a checkout. An installed copy offers the same ones as `hearts`."""

import sys
from pathlib import Path


def main() -> None:
    # A wheel keeps `config` and `game` beside this file, out of other packages' way.
    sys.path.insert(0, str(Path(__file__).resolve().parent))
    from config.cli import run

    run(sys.argv)


if __name__ == "__main__":
    main()
