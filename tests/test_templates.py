"""Templates are written to be read."""

from pathlib import Path

TEMPLATES = Path(__file__).parents[1] / "templates"
LONGEST_LINE = 200


def test_no_template_packs_its_markup_into_long_lines():
    lines = {
        f"{path.relative_to(TEMPLATES)}:{number}": line
        for path in TEMPLATES.rglob("*.html")
        for number, line in enumerate(path.read_text("utf-8").splitlines(), start=1)
        if not line.lstrip().startswith("<pre>")  # A break there would change the text.
    }
    assert lines
    assert [place for place, line in lines.items() if len(line) > LONGEST_LINE] == []
