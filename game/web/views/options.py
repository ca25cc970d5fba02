"""Choosing the device's options."""

from dataclasses import asdict

from django import forms
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.urls import reverse
from django.views.decorators.http import require_http_methods
from django_htmx.http import trigger_client_event

from game.web.options import CHOICES, NAME_LENGTH, Options, clean_name, options_of, remember_options
from game.web.views.sheets import show_sheet
from game.web.views.table import is_htmx


def _choice(name: str, label: str) -> forms.ChoiceField:
    return forms.ChoiceField(label=label, choices=CHOICES[name], widget=forms.RadioSelect)


def _switch(label: str, help_text: str) -> forms.BooleanField:
    return forms.BooleanField(label=label, help_text=help_text, required=False)


class OptionsForm(forms.Form):
    name = forms.CharField(label="Your name", max_length=NAME_LENGTH, required=False)
    theme = _choice("theme", "Table")
    speed = _choice("speed", "Speed")
    sort = _choice("sort", "Sort order")
    four_colours = _switch("Four-colour deck", "Blue diamonds and green clubs.")
    confirm = _switch("Confirm each play", "One tap lifts it; a second plays it.")
    auto_play = _switch("Play forced cards", "Your only legal card plays itself.")
    hide_points = _switch("Hide points taken", "Keep count yourself until the hand is over.")
    tracker = _switch(
        "Card tracker", "The cards not yet played, yours in gold, and who is out of a suit."
    )
    letter_keys = _switch("Single-key shortcuts", "N, M, H and the other letter keys.")

    def clean_name(self) -> str:
        return clean_name(self.cleaned_data["name"])


@require_http_methods(["GET", "HEAD", "POST"])
def options(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return show_sheet(request, "options", form=OptionsForm(initial=asdict(options_of(request))))
    form = OptionsForm(request.POST)
    if not form.is_valid():
        return show_sheet(request, "options", status=400, form=form)
    chosen = Options(**form.cleaned_data)
    if is_htmx(request):
        response = trigger_client_event(HttpResponse(status=204), "options:saved", chosen.page_data)
    else:
        response = HttpResponseRedirect(reverse("match"), status=303)
    remember_options(response, chosen)
    return response
