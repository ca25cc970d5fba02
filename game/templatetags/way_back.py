"""`{% load way_back %}`, then `{% way_back %}` is the address of the player's last table."""

from django import template

from game.web.way_back import last_table

register = template.Library()


@register.simple_tag(takes_context=True)
def way_back(context: template.Context) -> str:
    return last_table(getattr(context, "request", None))
