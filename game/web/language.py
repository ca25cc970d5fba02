"""Answer each request in its reader's language: the one chosen here, or else the browser's."""

from functools import lru_cache

from django.http import HttpRequest, HttpResponseBase
from django.utils import translation
from django.utils.translation.trans_real import parse_accept_lang_header

from game.web.hosting import Handler
from game.web.options import options_of
from game.words import speaking
from game.words.languages import ENGLISH, Language, language_of, offered


def in_readers_language(get_response: Handler) -> Handler:
    """In place of LocaleMiddleware, which parses and activates anew even for English."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        language = readers_language(request)
        if language is ENGLISH:
            return get_response(request)
        translation.activate(language.code)
        try:
            with speaking(language):
                return get_response(request)
        finally:
            translation.deactivate()

    return middleware


def readers_language(request: HttpRequest) -> Language:
    options = options_of(request)
    code = options.language or asked_for(request.META.get("HTTP_ACCEPT_LANGUAGE", ""))
    return language_of(code, options.usual_letters)


@lru_cache(maxsize=256)
def asked_for(header: str) -> str:
    """The first on offer. Any region will do, so Portugal gets Brazil's Portuguese."""
    by_stem = {code.partition("-")[0]: code for code in offered()}
    for code, weight in parse_accept_lang_header(header):
        if weight and (stem := code.partition("-")[0]) in by_stem:
            return code if code in offered() else by_stem[stem]
    return "en"
