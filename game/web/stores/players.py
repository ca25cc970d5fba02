"""Who this browser is among friends. It is all that the session holds of a shared table."""

from django.conf import settings
from django.http import HttpRequest
from django.utils.crypto import get_random_string, salted_hmac

from game.web.hosting.cookies import TICKET_COOKIE

KEY = "person"
VERSION = 1
LENGTH = 32
REMEMBERED = 4096

# By session key. A session's person never changes, so a page that follows a table, and asks
# after every move, need not have its session read each time.
_people: dict[str | None, str] = {}


def player_id(request: HttpRequest) -> str:
    """Empty for a browser that has never sat with friends."""
    match request.session.get(KEY):
        case {"version": 1, "id": str(person)}:
            return person
    return ""


def remembered_person(request: HttpRequest) -> str:
    if person := _people.get(request.session.session_key, ""):
        return person
    if person := player_id(request):
        if len(_people) >= REMEMBERED:
            _people.clear()
        _people[request.session.session_key] = person
    return person


def ensure_player_id(request: HttpRequest) -> str:
    if not player_id(request):
        request.session[KEY] = {"version": VERSION, "id": browser_mark(request)}
    return player_id(request)


def browser_mark(request: HttpRequest) -> str:
    """The same for both halves of a double tap, though neither has a session yet."""
    cookies = request.COOKIES
    seed = cookies.get(settings.SESSION_COOKIE_NAME) or cookies.get(TICKET_COOKIE)
    digest = salted_hmac("hearts.person", seed or get_random_string(LENGTH), algorithm="sha256")
    return digest.hexdigest()[:LENGTH]
