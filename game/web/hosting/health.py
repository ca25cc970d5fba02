from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from game.web.hosting.database import fetch


@require_safe
def healthz(request: HttpRequest) -> HttpResponse:
    """200 when the sessions can be read. The middleware answers 503 when they cannot."""
    # By the index, then by the table: in a damaged file, one may be whole without the other.
    fetch("SELECT session_data FROM django_session ORDER BY session_key LIMIT 1")
    fetch("SELECT session_data FROM django_session LIMIT 1")
    return HttpResponse("ok", content_type="text/plain")
