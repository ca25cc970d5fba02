"""Assemble static/img/deck.svg, and its twins with other letters, from the drawings in parts/.

Run `python scripts/art/build_deck.py` after changing a drawing.

Browsers disagree about styles, text, gradients and clipping in a sprite loaded from another file,
so the deck uses only shapes and <use>. The suit's colour is `currentColor`, which the page sets.
"""

import re
from pathlib import Path
from string import Template

PARTS = Path(__file__).parent / "parts"
IMAGES = Path(__file__).parents[2] / "static" / "img"
# The letters of the jack, queen, king and ace. Every sprite names its symbols by J, Q, K and A.
DECKS = {"deck.svg": "JQKA", "deck-bdka.svg": "BDKA", "deck-vdra.svg": "VDRA"}

RANKS = "23456789TJQKA"
SUITS = "CDHS"

# The drawings name these as $ink, $brass and so on.
PALETTE = {
    "ivory": "#fdfaf2",
    "sand": "#f5e9cb",
    "brass": "#e2b964",
    "gold": "#cf9a32",
    "red": "#c0202e",
    "wine": "#821a2b",
    "navy": "#24406b",
    "night": "#1a2747",
    "sky": "#7fa3c7",
    "violet": "#5b3a86",
    "green": "#1f6b52",
    "ink": "#1c1b22",
    "silver": "#aab3bf",
    "auburn": "#a34a22",
    "chestnut": "#5e3620",
    "fair": "#f6cfae",
    "tan": "#e3ab7c",
    "brown": "#bd8156",
}

Spots = list[tuple[float, float]]

# A card is 100 by 140. The columns sit as far apart as the corner indices allow.
LEFT, CENTRE, RIGHT = 38.5, 50, 61.5
TOP_ROW: Spots = [(LEFT, 29), (RIGHT, 29)]
MIDDLE_ROW: Spots = [(LEFT, 70), (RIGHT, 70)]
MIDDLE: Spots = [(CENTRE, 70)]

# For each rank: the pips' scale, the pips repeated upside down, and those drawn only once.
LAYOUTS: dict[str, tuple[float, Spots, Spots]] = {
    "2": (1.3, [(CENTRE, 36)], []),
    "3": (1.3, [(CENTRE, 32)], MIDDLE),
    "4": (0.94, TOP_ROW, []),
    "5": (0.94, TOP_ROW, MIDDLE),
    "6": (0.94, TOP_ROW, MIDDLE_ROW),
    "7": (0.9, TOP_ROW, [*MIDDLE_ROW, (CENTRE, 49.5)]),
    "8": (0.9, [*TOP_ROW, (CENTRE, 49.5)], MIDDLE_ROW),
    "9": (0.84, [(LEFT, 24), (RIGHT, 24), (LEFT, 52), (RIGHT, 52)], MIDDLE),
    "T": (0.8, [(LEFT, 23), (RIGHT, 23), (CENTRE, 39.5), (LEFT, 56), (RIGHT, 56)], []),
}


def use(part: str, transform: str = "") -> str:
    placement = f' transform="{transform}"' if transform else ""
    return f'<use href="#{part}"{placement}/>'


def both_ways_up(drawing: str) -> str:
    return f'{drawing}<g transform="rotate(180 50 70)">{drawing}</g>'


def index(rank: str, suit: str) -> str:
    glyph = use(f"rank-{rank}", "translate(14.5 6.5)scale(.95)")
    return glyph + use(f"pip-{suit}", "translate(14.5 43)scale(.86)")


def pips(suit: str, scale: float, spots: Spots) -> str:
    return "".join(use(f"pip-{suit}", f"translate({x} {y})scale({scale})") for x, y in spots)


def face(rank: str, suit: str) -> str:
    if rank in LAYOUTS:
        scale, repeated, single = LAYOUTS[rank]
        half = index(rank, suit) + pips(suit, scale, repeated)
        return both_ways_up(half) + pips(suit, scale, single)
    if rank == "A":
        return use(f"ace-{suit}", "translate(50 70)") + both_ways_up(index(rank, suit))
    card = rank + suit
    return use(f"ground-{card}") + both_ways_up(use(f"figure-{card}") + index(rank, suit))


def large_face(rank: str, suit: str) -> str:
    """The index fills the half that a held card shows. The far corner repeats only the suit."""
    glyph = use(f"rank-{rank}", "translate(25.5 7)scale(1.65)")
    return glyph + use(f"large-pips-{suit}")


def large_pips(suit: str) -> str:
    signs = pips(suit, 1.6, [(25.5, 71)]) + pips(suit, 1.75, [(77, 116)])
    return f'<g id="large-pips-{suit}">{signs}</g>'


def lettered(rank: str, letter: str) -> str:
    return f'<use id="rank-{rank}" href="#letter-{letter}"/>'


def symbol(name: str, view_box: str, drawing: str) -> str:
    return f'<symbol id="{name}" viewBox="{view_box}" fill="currentColor">{drawing}</symbol>'


def read_part(path: Path) -> str:
    """The file's shapes in the palette's colours, without its wrapper, comments and layout."""
    shapes = re.sub(r"<!--.*?-->|</?svg>", "", path.read_text(encoding="utf-8"), flags=re.DOTALL)
    compact = re.sub(r"\s+", " ", shapes).replace("> <", "><").strip()
    return Template(compact).substitute(PALETTE)


def build_deck(letters: str = "JQKA") -> str:
    lines = [
        '<svg xmlns="http://www.w3.org/2000/svg">',
        "<!-- Made by scripts/art/build_deck.py -->",
        "<defs>",
        *(read_part(path) for path in sorted(PARTS.glob("*.svg"))),
        *map(large_pips, SUITS),
        *map(lettered, "JQKA", letters),
        "</defs>",
        symbol("back", "0 0 100 140", use("back-design")),
        *(symbol(f"suit-{suit}", "-11 -11 22 22", use(f"pip-{suit}")) for suit in SUITS),
        *(symbol(rank + suit, "0 0 100 140", face(rank, suit)) for suit in SUITS for rank in RANKS),
        *(
            symbol(f"large-{rank}{suit}", "0 0 100 140", large_face(rank, suit))
            for suit in SUITS
            for rank in RANKS
        ),
        "</svg>",
    ]
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    for name, letters in DECKS.items():
        (IMAGES / name).write_text(build_deck(letters), encoding="utf-8")
