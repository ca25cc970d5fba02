"""The choice of a language, and of the letters on its cards."""

from dataclasses import dataclass

from game.web.options import Options
from game.words import language
from game.words.languages import USUAL_LETTERS, language_of, offered


@dataclass(frozen=True, slots=True)
class LanguageChoices:
    offered: list[tuple[str, str]]  # each code and name; none if there is only one language
    current: str
    is_chosen: bool  # here, rather than by the browser
    letterings: list[tuple[str, str]]  # none if the language has the usual letters
    lettering: str


def present_languages(options: Options) -> LanguageChoices:
    code = language().code if language().code in offered() else "en"
    own = language_of(code, False).letters
    letterings = [("0", " ".join(own)), ("1", " ".join(USUAL_LETTERS))]
    return LanguageChoices(
        offered=list(offered().items()) if len(offered()) > 1 else [],
        current=code,
        is_chosen=bool(options.language),
        letterings=letterings if own != USUAL_LETTERS else [],
        lettering=str(int(options.usual_letters)),
    )
