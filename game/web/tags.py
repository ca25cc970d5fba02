"""Template tags for the art and the device's options. Every template has them."""

from functools import cache

from django import template
from django.templatetags.static import static
from django.utils.html import format_html
from django.utils.safestring import SafeString

from game import engine
from game.web.options import Options, options_of
from game.web.presenters import words

register = template.Library()
register.simple_tag(static)
register.filter("count", words.count)
register.filter("signed", words.signed)
register.filter("number", words.number)


@register.simple_tag
@cache
def card(code: object) -> SafeString:
    """A card with its spoken name: `{% card "QS" %}`. The CSS `--card` sets its width."""
    which = engine.card(str(code))
    return format_html(
        '<svg class="card suit-{}" viewBox="0 0 100 140" role="img" aria-label="{}">'
        '<use href="{}#{}"/></svg>',
        which.suit.letter,
        words.CARD_NAMES[which],
        static("img/deck.svg"),
        which.code,
    )


@register.simple_tag
def cards(codes: str) -> SafeString:
    """Cards in the order written: `{% cards "2C 9C QS" %}`."""
    return SafeString("".join(map(card, codes.split())))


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
def portrait(seat_letter: str) -> SafeString:
    return _picture("portrait", "img/ui.svg", f"portrait-{seat_letter}")


@register.simple_tag(takes_context=True)
def device_options(context: template.Context) -> Options:
    request = context.get("request")  # the 500 page has none
    return options_of(request) if request else Options()


@cache
def _picture(classes: str, sprite: str, symbol: str) -> SafeString:
    return format_html(
        '<svg class="{}" aria-hidden="true"><use href="{}#{}"/></svg>',
        classes,
        static(sprite),
        symbol,
    )
