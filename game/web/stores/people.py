"""Who this browser is among friends. It is all that the session holds of a shared table."""

from django.conf import settings
from django.http import HttpRequest
from django.utils.crypto import get_random_string, salted_hmac

from game.web.hosting.cookies import TICKET_COOKIE

KEY = "person"
VERSION = 1
LENGTH = 32


def known_person(request: HttpRequest) -> str:
    """Empty for a browser that has never sat with friends."""
    match request.session.get(KEY):
        case {"version": 1, "id": str(person)}:
            return person
    return ""


def person_of(request: HttpRequest) -> str:
    if not known_person(request):
        request.session[KEY] = {"version": VERSION, "id": browser_mark(request)}
    return known_person(request)


def browser_mark(request: HttpRequest) -> str:
    """The same for both halves of a double tap, though neither has a session yet."""
    cookies = request.COOKIES
    seed = cookies.get(settings.SESSION_COOKIE_NAME) or cookies.get(TICKET_COOKIE)
    digest = salted_hmac("hearts.person", seed or get_random_string(LENGTH), algorithm="sha256")
    return digest.hexdigest()[:LENGTH]
