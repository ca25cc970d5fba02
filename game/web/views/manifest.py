"""What a phone needs to put the game on its home screen."""

from django.http import HttpRequest, JsonResponse
from django.templatetags.static import static
from django.urls import reverse
from django.views.decorators.http import require_safe

from game.web.options import Options
from game.words import language, pgettext


@require_safe
def manifest(request: HttpRequest) -> JsonResponse:
    icons = [
        {
            "src": static(f"img/icon-{size}.png"),
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": purpose,
        }
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    name = pgettext("the game", "Hearts")
    description = {
        "name": name,
        "short_name": name,
        "lang": language().code,
        "start_url": reverse("match"),
        "scope": reverse("match"),
        "display": "standalone",
        "background_color": Options().bar_colour,
        "theme_color": Options().bar_colour,
        "icons": icons,
    }
    return JsonResponse(description, content_type="application/manifest+json")
