from django.contrib.sessions.models import Session
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe


@require_safe
def healthz(request: HttpRequest) -> HttpResponse:
    """200 when the sessions can be read. The middleware answers 503 when they cannot."""
    Session.objects.exists()
    return HttpResponse("ok", content_type="text/plain")
