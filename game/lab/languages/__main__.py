"""Bring the catalogues up to date with the source, compile them, and list what is left to do."""

import sys
from argparse import ArgumentParser

from game.lab.languages import catalogues
from game.lab.languages.checks import faults
from game.words.grammar import Grammar
from game.words.languages import LOCALE

SHOWN = 20


def main() -> int:
    parser = ArgumentParser(prog="scripts/translate", description=__doc__)
    parser.add_argument("folders", nargs="*", help="such as de; default: all that have a catalogue")
    folders = parser.parse_args().folders or catalogues.begun()
    if unknown := set(folders) - set(catalogues.FOLDERS):
        parser.error(f"add {', '.join(sorted(unknown))} to game/words/languages.py first")
    source, is_sound = catalogues.extract(), True
    for folder in folders:
        catalogue = catalogues.update(folder, source)
        found = faults(catalogue, source, Grammar.from_folder(LOCALE / folder))
        print(f"{folder}: {len(source)} messages, {len(found)} to put right")
        for fault in found[:SHOWN]:
            print(f"  {fault}")
        is_sound &= not found
    return 0 if is_sound else 1


if __name__ == "__main__":
    sys.exit(main())
