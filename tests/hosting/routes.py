"""Tiny views, so that the hosting layer can be tested apart from the game."""

from django.contrib.sessions.models import Session
from django.db import OperationalError
from django.http import HttpResponse
from django.urls import path

from game.web.hosting import search_middleware
from game.web.hosting.health import healthz
from game.web.hosting.proxy import client_of
from game.web.hosting.scheduler import Priority
from game.web.hosting.sessions import SessionStore, is_unreadable

rivals = []  # one write by "another request" is taken from here each time `add` runs


def show(request):
    words = request.session.get("words", [])
    return HttpResponse("unreadable" if is_unreadable(request) else " ".join(words))


def add(request):
    upload = request.FILES.get("word")
    word = upload.read().decode() if upload else request.POST.get("word", "")
    request.session["words"] = [*request.session.get("words", []), word]
    if rivals:
        rival = SessionStore(Session.objects.get().pk)
        rival["words"] = [*rival["words"], rivals.pop(0)]
        rival.save()
    return show(request)


def crash(request):
    add(request)
    raise ValueError(f"QS in {request.session.session_key}")


def lose_database(request):
    add(request)
    raise OperationalError("database is locked")


def whoami(request):
    return HttpResponse(f"{client_of(request)} {request.scheme} {request.path}")


def analyse(request):
    search_middleware.admit_analysis(request, Priority.REVIEW)
    return HttpResponse()


urlpatterns = [
    path("", show),
    path("add", add),
    path("upload", add, name="stats-load"),
    path("crash", crash),
    path("lose-database", lose_database),
    path("analyse", analyse),
    path("whoami", whoami),
    path("healthz", healthz),
]
handler404 = "tests.hosting.routes.not_found"
handler500 = "tests.hosting.routes.failed"


def not_found(request, exception):
    return HttpResponse(status=404)


def failed(request):
    return HttpResponse(status=500)
