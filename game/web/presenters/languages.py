"""The choice of a language, and of the letters on its cards."""

from typing import Any

from game.web.options import Options
from game.words import language
from game.words.languages import USUAL_LETTERS, language_of, offered


def present_languages(options: Options) -> dict[str, Any]:
    code = language().code if language().code in offered() else "en"
    own = language_of(code, False).letters
    letterings = [("0", " ".join(own)), ("1", " ".join(USUAL_LETTERS))]
    return {
        "languages": offered().items() if len(offered()) > 1 else (),
        "spoken": code,
        "is_chosen": bool(options.language),
        "letterings": letterings if own != USUAL_LETTERS else (),
        "lettering": str(int(options.usual_letters)),
    }
