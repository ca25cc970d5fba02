"""Articles, genders and cases, added by a translation without any help from the calling code.

A translation asks for a form after its placeholder, as in `%(card)s[dem]`, and the language's
grammar.toml says what each noun looks like in that form. See docs/languages.md.
"""

import re
import tomllib
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Self

BLANK = re.compile(r"%%|%(?:\((?P<name>\w+)\))?(?P<type>[sd])(?:\[(?P<form>[\w-]+)\])?")
_ASKS_FOR_A_FORM = re.compile(r"[sd]\[")
AS_GIVEN = "as-is"  # every language has this form, so that "As-is" can add a capital


class Noun(str):
    """A name as English sentences use it, with what a grammar needs to inflect it."""

    kind: str  # what decides its gender: "queen", "spades", "spade", or "2" for a count
    bare: str  # without an article

    def __new__(cls, text: str, kind: str, bare: str = "") -> Self:
        noun = super().__new__(cls, text)
        noun.kind, noun.bare = kind, bare or text
        return noun

    def __str__(self) -> str:
        return self


class Several(str):
    """Two or more names in a list."""

    items: Sequence[str]
    relist: Callable[[Sequence[str]], str]

    def __new__(cls, items: Sequence[str], relist: Callable[[Sequence[str]], str]) -> Self:
        several = super().__new__(cls, relist(items))
        several.items, several.relist = items, relist
        return several

    def __str__(self) -> str:
        return self


@dataclass(frozen=True)
class Grammar:
    genders: dict[str, str] = field(default_factory=dict)  # by a noun's kind
    forms: dict[str, dict[str, str]] = field(default_factory=dict)

    @classmethod
    def from_folder(cls, folder: Path) -> Self:
        tables = tomllib.loads((folder / "grammar.toml").read_text(encoding="utf-8"))
        genders = {kind: gender for gender, kinds in tables["genders"].items() for kind in kinds}
        return cls(genders, tables["forms"])

    def sentence(self, text: str) -> str:
        """The text, with a `%` operator that inflects if the text asks for any form."""
        return _Sentence(text, self) if _ASKS_FOR_A_FORM.search(text) else text

    def inflect(self, value: str, form: str) -> str:
        if form == AS_GIVEN:
            return value
        patterns = self.forms[form]
        if isinstance(value, Several):
            if "several" in patterns:
                return patterns["several"].replace("{}", value)
            return value.relist([self.inflect(item, form) for item in value.items])
        if isinstance(value, Noun):
            keys, bare = [value.kind, self.genders.get(value.kind)], value.bare
        else:
            initial = unicodedata.normalize("NFD", value[:1].lower())[:1]
            keys, bare = ["vowel"] * (initial in tuple("aeiou")), value
        key = next((key for key in keys if key in patterns), "other")
        return patterns.get(key, "{}").replace("{}", bare)


class _Sentence(str):
    grammar: Grammar

    def __new__(cls, text: str, grammar: Grammar) -> Self:
        sentence = super().__new__(cls, text)
        sentence.grammar = grammar
        return sentence

    def __mod__(self, values: Any) -> str:
        in_order = iter(values if isinstance(values, tuple) else (values,))

        def fill(blank: re.Match[str]) -> str:
            name, kind, form = blank.groups()
            if not kind:
                return "%"
            if not form:
                return f"%{kind}" % (values[name] if name else next(in_order),)
            value = values[name.lower()] if name else next(in_order)
            text = self.grammar.inflect(str(value), form.lower())
            return _capitalised(text) if form[0].isupper() or (name or "").istitle() else text

        return BLANK.sub(fill, self)


def filled_phrases(sentence: str, values: Mapping[str, object]) -> list[str]:
    """The parts between asterisks, each filled in. An asterisk in a value splits nothing."""
    phrases = sentence.split("*")
    if isinstance(sentence, _Sentence):
        phrases = [_Sentence(phrase, sentence.grammar) for phrase in phrases]
    return [phrase % values for phrase in phrases]


def _capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
