"""Finds what axe-core objects to, in each theme."""

from axe_playwright_python.sync_playwright import Axe

from game.web.options import CHOICES

BY_COLOUR = """async (theme) => {
  document.documentElement.dataset.theme = theme;
  const runOnly = ["color-contrast", "link-in-text-block"];
  return (await axe.run({ runOnly, resultTypes: ["violations"] })).violations;
}"""


def violations(table):
    """Every rule in the first theme. The others change only colours, so only those are checked."""
    first, *others = CHOICES["theme"]
    broken = {first: Axe().run(table.page).response["violations"]}
    broken |= {theme: table.page.evaluate(BY_COLOUR, theme) for theme in others}
    return [
        (theme, rule["id"], node["target"])
        for theme, rules in broken.items()
        for rule in rules
        for node in rule["nodes"]
    ]
