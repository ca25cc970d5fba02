"""Choosing the device's options."""

from http import HTTPStatus

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.views.decorators.http import require_http_methods
from django_htmx.http import trigger_client_event

from game.web.http import HtmxHttpRequest
from game.web.options import Options, options_of, remember_options
from game.web.options_forms import LanguageForm, OptionsForm
from game.web.presenters.languages import present_languages
from game.web.presenters.options import first_error, present_options
from game.web.return_urls import last_table
from game.web.stores.profiles import Profile, player_options, save_profile
from game.web.views.sheets import show_sheet


@require_http_methods(["GET", "HEAD", "POST"])
def options(request: HtmxHttpRequest) -> HttpResponse:
    before = player_options(request)
    form = OptionsForm(before, request.POST if request.method == "POST" else None)
    # htmx posts at every key, so a long name is cut rather than left to block the other options.
    if request.htmx and form.is_bound and set(form.errors) == set(form.long_names):
        return _saved_in_place(_with_profile_saved(request, form), bool(form.long_names))
    if form.is_valid():
        return _back_to_the_table(request, _with_profile_saved(request, form))
    context = {"sheet": present_options(form), "languages": present_languages(before)}
    status = HTTPStatus.BAD_REQUEST if form.errors else HTTPStatus.OK
    return show_sheet(request, "options", context, status)


@require_http_methods(["GET", "HEAD", "POST"])
def language(request: HtmxHttpRequest) -> HttpResponse:
    before = options_of(request)
    form = LanguageForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        return _back_to_the_table(request, form.applied_to(before))
    context = {"problem": first_error(form), "languages": present_languages(before)}
    status = HTTPStatus.BAD_REQUEST if form.errors else HTTPStatus.OK
    return show_sheet(request, "language", context, status)


def _with_profile_saved(request: HttpRequest, form: OptionsForm) -> Options:
    chosen = form.chosen()
    save_profile(request, Profile(chosen.name, chosen.portrait))
    return chosen


def _saved_in_place(chosen: Options, has_cut_names: bool) -> HttpResponse:
    response = HttpResponse(status=HTTPStatus.NO_CONTENT)
    remember_options(response, chosen)
    page_data = {**chosen.page_data, "names": "cut" if has_cut_names else "whole"}
    return trigger_client_event(response, "options:saved", page_data)


def _back_to_the_table(request: HttpRequest, chosen: Options) -> HttpResponse:
    response = HttpResponseRedirect(last_table(request), status=HTTPStatus.SEE_OTHER)
    remember_options(response, chosen)
    return response
