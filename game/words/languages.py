"""The languages, each read from its folder in game/locale when it is first asked for."""

from dataclasses import dataclass, field, replace
from functools import cache
from gettext import GNUTranslations, NullTranslations
from pathlib import Path

from game.words.grammar import Grammar

LOCALE = Path(__file__).parents[1] / "locale"
CATALOGUE = "LC_MESSAGES/django.mo"
CONTEXT_MARK = "\x04"  # gettext's own, between a context and its message
USUAL_LETTERS = "JQKA"

# By the code that browsers use: the folder, the language's name for itself, and its cards' letters.
# French-suited packs sold in Spain, Latin America and Brazil are marked J, Q, K, A.
KNOWN = {
    "de": ("de", "Deutsch", "BDKA"),
    "es": ("es", "Español", USUAL_LETTERS),
    "fr": ("fr", "Français", "VDRA"),
    "pt-br": ("pt_BR", "Português", USUAL_LETTERS),
}


@dataclass(frozen=True, eq=False)
class Language:
    """Each is made once and compared by identity, so it can be part of a cache's key."""

    code: str
    letters: str = USUAL_LETTERS  # of the jack, queen, king and ace
    catalogue: NullTranslations = field(default_factory=NullTranslations)
    grammar: Grammar = field(default_factory=Grammar)
    # To gettext, the empty message means the catalogue's header.
    _looked_up: dict[str, str] = field(default_factory=lambda: {"": ""})

    def gettext(self, message: str) -> str:
        if (found := self._looked_up.get(message)) is None:
            text = self.catalogue.gettext(message).rpartition(CONTEXT_MARK)[2]
            found = self._looked_up[message] = self.grammar.sentence(text)
        return found

    def ngettext(self, singular: str, plural: str, number: int) -> str:
        return self.grammar.sentence(self.catalogue.ngettext(singular, plural, number))


ENGLISH = Language("en-GB")


@cache
def offered() -> dict[str, str]:
    """The names of the languages that have a catalogue, by their codes."""
    others = {
        code: name
        for code, (folder, name, _) in KNOWN.items()
        if (LOCALE / folder / CATALOGUE).exists()
    }
    return {"en": "English", **others}


@cache
def language_of(code: str, has_usual_letters: bool, /) -> Language:
    if code == "en":
        return ENGLISH
    if has_usual_letters:
        return replace(language_of(code, False), letters=USUAL_LETTERS)
    folder, _, letters = KNOWN[code]
    with (LOCALE / folder / CATALOGUE).open("rb") as file:
        catalogue = GNUTranslations(file)
    return Language(code, letters, catalogue, Grammar.from_folder(LOCALE / folder))
