"""Choosing the device's options."""

from dataclasses import replace

from django.http import HttpResponse, HttpResponseRedirect
from django.views.decorators.http import require_http_methods
from django_htmx.http import trigger_client_event

from game.web.http import HtmxHttpRequest
from game.web.options import NAME_FIELDS, options_of, read_options, remember_options
from game.web.presenters.languages import present_languages
from game.web.presenters.options import SWITCHES, present_options
from game.web.views.sheets import show_sheet
from game.web.way_back import last_table

# The form of an earlier release lacks these fields, and must not clear them.
KEPT_UNLESS_SENT = ("portrait", "west", "north", "east")
LANGUAGE_FIELDS = ("language", "usual_letters")  # which have a form of their own


@require_http_methods(["GET", "HEAD", "POST"])
def options(request: HtmxHttpRequest) -> HttpResponse:
    before = options_of(request)
    if request.method != "POST":
        return show_sheet(request, "options", present_options(before, {}))
    sent = {name: getattr(before, name) for name in KEPT_UNLESS_SENT}
    sent |= dict.fromkeys(SWITCHES, "0") | request.POST.dict()  # a switch that is off is not sent
    chosen, faults = read_options(sent)
    chosen = replace(chosen, language=before.language, usual_letters=before.usual_letters)
    # A script saves at every key. It keeps what fits, so that a long name holds nothing else up.
    if any(name not in NAME_FIELDS or not request.htmx for name in faults):
        return show_sheet(request, "options", present_options(chosen, sent, faults), status=400)
    if request.htmx:
        page_data = chosen.page_data | {"names": "cut" if faults else "whole"}
        response = trigger_client_event(HttpResponse(status=204), "options:saved", page_data)
    else:
        response = HttpResponseRedirect(last_table(request), status=303)
    remember_options(response, chosen)
    return response


@require_http_methods(["GET", "HEAD", "POST"])
def language(request: HtmxHttpRequest) -> HttpResponse:
    before = options_of(request)
    if request.method != "POST":
        return show_sheet(request, "language", present_languages(before))
    sent = {name: request.POST.get(name, "") for name in LANGUAGE_FIELDS if name in request.POST}
    chosen, faults = read_options(sent)
    if faults:
        context = present_languages(before) | {"faults": faults}
        return show_sheet(request, "language", context, status=400)
    response = HttpResponseRedirect(last_table(request), status=303)
    remember_options(response, replace(before, **{name: getattr(chosen, name) for name in sent}))
    return response
