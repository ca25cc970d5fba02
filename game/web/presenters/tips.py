"""A first match's caption in the status line, and the glosses beside a hint."""

from collections.abc import Mapping

from game.coach.lessons.captions import CAPTIONS
from game.coach.lessons.terms import TERMS
from game.engine import Rules
from game.web.presenters.table import Context
from game.words import filled_phrases, gettext


def phrases_of(text: str, blanks: Mapping[str, object] | None = None) -> list[str]:
    """Translated, and parted so that every second phrase is a term that is being explained."""
    return filled_phrases(gettext(text), blanks or {})


def present_tips(caption: str, terms: str, rules: Rules) -> Context:
    if caption in CAPTIONS:
        phrases = phrases_of(CAPTIONS[caption].text, {"target": rules.target})
        return {"caption": phrases, "mirrors_stats": True}
    glosses = [phrases_of(TERMS[name].gloss) for name in terms.split() if name in TERMS]
    return {"glosses": glosses, "mirrors_stats": True}
