"""Answer each request in the language of the options cookie, or else in the browser's.

Django's LocaleMiddleware cannot read that cookie, and does not set the language of `game.words`.
"""

import re

from django.http import HttpRequest, HttpResponseBase
from django.utils import translation

from game.web.hosting import Handler
from game.web.options import options_of
from game.words import speaking
from game.words.languages import Language, language_of, offered

# One entry of Accept-Language, such as "de-at;q=0.8".
ACCEPTED = re.compile(r"(?P<stem>[a-z]+)(-[a-z0-9-]+)?(\s*;\s*q=(?P<weight>[01](\.[0-9]*)?))?")


def in_readers_language(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponseBase:
        language = readers_language(request)
        with translation.override(language.code), speaking(language):
            return get_response(request)

    return middleware


def readers_language(request: HttpRequest) -> Language:
    options = options_of(request)
    code = options.language or preferred_language(request.headers.get("Accept-Language", ""))
    return language_of(code, options.usual_letters)


def preferred_language(header: str) -> str:
    """The browser's favourite among ours. Regions are ignored, so pt-PT gets pt-BR."""
    ours = {code.partition("-")[0]: code for code in offered()}
    best, best_weight = "en", 0.0
    for entry in header.lower().split(","):
        if (accepted := ACCEPTED.fullmatch(entry.strip())) and accepted["stem"] in ours:
            weight = float(accepted["weight"] or 1)
            if weight > best_weight:
                best, best_weight = ours[accepted["stem"]], weight
    return best
