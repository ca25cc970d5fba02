"""The way from the last lesson into a match."""

from http import HTTPStatus

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.urls import reverse
from django.views.decorators.http import require_POST

from game.engine import STANDARD_RULES
from game.table.actions import start_solo_match
from game.table.dealer import random_deal
from game.web.tables.lessons import LEVEL
from game.web.tables.match import MatchTable


@require_POST
def first_match(request: HttpRequest) -> HttpResponse:
    """Deal an easy match. If a different match is under way, ask first."""
    table = MatchTable.load(request)
    address = table.address
    if table.problem or (table.is_under_way and table.usual != (STANDARD_RULES, LEVEL)):
        address = f"{reverse('new-match')}?level={LEVEL}&rules=standard"
    elif not table.is_under_way:
        dealt = start_solo_match(STANDARD_RULES, LEVEL, random_deal)
        table.with_new_game(dealt).save(request, before=table)
    return HttpResponseRedirect(address, status=HTTPStatus.SEE_OTHER)
