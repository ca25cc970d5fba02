"""The site's routes, and the floor: a view that loads and saves a session and draws 13 buttons."""

from django.http import HttpRequest, HttpResponse
from django.template import engines
from django.urls import include, path

from game.engine import HEARTS

BUTTONS = engines["django"].from_string(
    '<form method="post">{% csrf_token %}{% for card in cards %}'
    '<button name="card" value="{{ card }}">{{ card }}</button>{% endfor %}</form>'
)
CARDS = [str(card) for card in HEARTS]


def floor(request: HttpRequest) -> HttpResponse:
    # The player's own session, so it is the same size as a tap's.
    request.session["floor"] = request.session.get("floor", 0) + 1
    return HttpResponse(BUTTONS.render({"cards": CARDS}, request))


urlpatterns = [path("floor", floor), path("", include("config.urls"))]
