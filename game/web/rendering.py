"""Django's templates, with two changes that let them serve any language cheaply."""

from typing import Any

from django import template
from django.http import HttpRequest
from django.template.backends import django as backend
from django.template.base import Parser, Token
from django.template.context import make_context
from django.templatetags import i18n
from django.utils.safestring import SafeString

from game.words import language
from game.words.languages import Language

register = template.Library()


class Templates(backend.DjangoTemplates):
    """Numbers are written as they are. Most are coordinates and form values, which a decimal
    comma would break. Those that a person reads are put into words by `game.words`."""

    def get_template(self, template_name: str) -> backend.Template:
        return _Template(self.engine.get_template(template_name), self)


class _Template(backend.Template):
    def render(self, context: Any = None, request: HttpRequest | None = None) -> SafeString:
        whole = make_context(context, request)
        whole.use_l10n = False
        return self.template.render(whole)


@register.tag
def translate(parser: Parser, token: Token) -> template.Node:
    """Django's tag, but a plain text is looked up once in each language, not at every tap."""
    _, *arguments = token.split_contents()
    node = i18n.do_translate(parser, token)
    is_plain = all(each == "context" or each[0] == each[-1] in "\"'" for each in arguments)
    return _Remembered(node) if is_plain else node


class _Remembered(template.Node):
    def __init__(self, node: template.Node) -> None:
        self.node = node
        self.texts: dict[Language, str] = {}

    def render(self, context: template.Context) -> str:
        if (text := self.texts.get(language())) is None:
            text = self.texts[language()] = self.node.render(context)
        return text
