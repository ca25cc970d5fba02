"""Choosing the device's options."""

from dataclasses import asdict
from typing import TYPE_CHECKING

from django import forms
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_http_methods
from django_htmx.http import trigger_client_event

from game.engine import Seat
from game.web.options import (
    CHOICES,
    NAME_FIELDS,
    NAME_LENGTH,
    PORTRAITS,
    Options,
    clean_name,
    options_of,
    remember_options,
    shorten_name,
)
from game.web.presenters.viewpoint import BOTS
from game.web.views.sheets import show_sheet
from game.web.views.table import is_htmx
from game.web.way_back import last_table
from game.words import gettext

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

# These do nothing without JavaScript. They stay in its form unseen, so saving there keeps them.
SCRIPTED = ("speed", "confirm", "auto_play", "letter_keys")


class NameField(forms.CharField):
    """It has no `maxlength`, by which a browser would count one family emoji as eleven."""

    def to_python(self, value: object) -> str:
        return clean_name(str(value or ""))

    def validate(self, value: str) -> None:
        if shorten_name(value) != value:
            message = gettext("A name has at most %(limit)d characters.")
            raise forms.ValidationError(message, "too_long", {"limit": NAME_LENGTH})


def _choice(name: str, label: str) -> forms.ChoiceField:
    return forms.ChoiceField(label=label, choices=CHOICES[name], widget=forms.RadioSelect)


def _switch(label: "StrOrPromise", help_text: "StrOrPromise") -> forms.BooleanField:
    return forms.BooleanField(label=label, help_text=help_text, required=False)


class OptionsForm(forms.Form):
    name = NameField(label=gettext_lazy("Your name"), required=False)
    portrait = forms.ChoiceField(label=gettext_lazy("Your portrait"), choices=PORTRAITS)
    west = NameField(label=gettext_lazy("On your left"), required=False)
    north = NameField(label=gettext_lazy("Across"), required=False)
    east = NameField(label=gettext_lazy("On your right"), required=False)
    theme = _choice("theme", "Table")
    speed = _choice("speed", "Speed")
    sort = _choice("sort", "Sort order")
    large_index = _switch(
        gettext_lazy("Large-index deck"), gettext_lazy("A big rank and suit, with no pips.")
    )
    four_colours = _switch("Four-colour deck", "Blue diamonds and green clubs.")
    confirm = _switch("Confirm each play", "One tap lifts it; a second plays it.")
    auto_play = _switch("Play forced cards", "Your only legal card plays itself.")
    hide_points = _switch("Hide points taken", "Keep count yourself until the hand is over.")
    moon_warning = _switch(
        gettext_lazy("Moon warning"),
        gettext_lazy("Marks whoever has every point so far, unless points are hidden."),
    )
    tracker = _switch(
        "Card tracker", "The cards not yet played, yours in gold, and who is out of a suit."
    )
    word_in_time = _switch(
        gettext_lazy("A word in time"),
        gettext_lazy(
            "The coach asks before you play a costly card. It counts as help, like a hint."
        ),
    )
    mute_reactions = _switch(
        gettext_lazy("Mute reactions"), gettext_lazy("Hide what friends say at a shared table.")
    )
    letter_keys = _switch("Single-key shortcuts", "N, M, H and the other letter keys.")


@require_http_methods(["GET", "HEAD", "POST"])
def options(request: HttpRequest) -> HttpResponse:
    before = options_of(request)
    if request.method != "POST":
        return _show(request, OptionsForm(initial=asdict(before)))
    # The form of an earlier release lacks these fields, and must not clear them.
    sent = {name: getattr(before, name) for name in ("portrait", "west", "north", "east")}
    sent |= request.POST.dict()
    # A script saves at every key. It keeps what fits, so that a long name holds nothing else up.
    typed = {name: clean_name(sent.get(name, "")) for name in NAME_FIELDS}
    fitting = {name: shorten_name(text) for name, text in typed.items()}
    form = OptionsForm(sent | fitting if is_htmx(request) else sent)
    if not form.is_valid():
        return _show(request, form, status=400)
    chosen = Options(**form.cleaned_data)
    if is_htmx(request):
        page_data = chosen.page_data | {"names": "whole" if fitting == typed else "cut"}
        response = trigger_client_event(HttpResponse(status=204), "options:saved", page_data)
    else:
        response = HttpResponseRedirect(last_table(request), status=303)
    remember_options(response, chosen)
    return response


def _show(request: HttpRequest, form: OptionsForm, status: int = 200) -> HttpResponse:
    opponents = [
        (form[seat.name.lower()], *BOTS[seat]) for seat in (Seat.WEST, Seat.NORTH, Seat.EAST)
    ]
    context = {"form": form, "opponents": opponents, "scripted": SCRIPTED, "limit": NAME_LENGTH}
    return show_sheet(request, "options", context, status)
