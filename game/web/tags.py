"""Template tags for the art and the device's options. Every template has them."""

from functools import cache

from django import template
from django.templatetags.static import static
from django.utils.html import format_html
from django.utils.safestring import SafeString

from game import engine
from game.web.options import BOT_PORTRAITS, PORTRAITS, Options, options_of
from game.web.presenters import words
from game.words import gettext

_USUAL_FACES = {"S": Options().portrait, **BOT_PORTRAITS}

register = template.Library()
register.simple_tag(static)
register.filter("count", words.count)
register.filter("signed", words.signed)
register.filter("number", words.number)


@register.simple_tag(takes_context=True)
def card(context: template.Context, code: object) -> SafeString:
    """A card with its spoken name: `{% card "QS" %}`. The CSS `--card` sets its width."""
    return _face(str(code), device_options(context).large_index)


@register.simple_tag(takes_context=True)
def cards(context: template.Context, codes: str) -> SafeString:
    """Cards in the order written: `{% cards "2C 9C QS" %}`."""
    return SafeString("".join(card(context, code) for code in codes.split()))


@register.simple_tag
@cache
def backs(how_many: int) -> SafeString:
    back = format_html(
        '<svg class="back" viewBox="0 0 100 140"><use href="{}#back"/></svg>',
        static("img/deck.svg"),
    )
    return SafeString(back * how_many)


@register.simple_tag
def suit(letter: str) -> SafeString:
    return _picture(f"pip suit-{letter}", "img/deck.svg", f"suit-{letter}")


@register.simple_tag
def icon(name: str) -> SafeString:
    return _picture(f"icon icon-{name}", "img/ui.svg", f"icon-{name}")


@register.simple_tag
def portrait(which: str) -> SafeString:
    """By its id. Pages about no table in particular may name a seat, for its usual face."""
    return _picture("portrait", "img/ui.svg", f"portrait-{_USUAL_FACES.get(which, which)}")


@register.simple_tag
def portrait_choices() -> list[tuple[str, str]]:
    return [(which, gettext(label)) for which, label in PORTRAITS.items()]


@register.simple_tag(takes_context=True)
def device_options(context: template.Context) -> Options:
    request = getattr(context, "request", None)  # the 500 page has none
    return options_of(request) if request else Options()


@cache
def _face(code: str, large_index: bool) -> SafeString:
    which = engine.card(code)
    return format_html(
        '<svg class="card suit-{}" viewBox="0 0 100 140" role="img" aria-label="{}">'
        '<use href="{}#{}"/></svg>',
        which.suit.letter,
        words.CARD_NAMES[which],
        static("img/deck.svg"),
        f"large-{which.code}" if large_index else which.code,
    )


@cache
def _picture(classes: str, sprite: str, symbol: str) -> SafeString:
    return format_html(
        '<svg class="{}" aria-hidden="true"><use href="{}#{}"/></svg>',
        classes,
        static(sprite),
        symbol,
    )
