from django.urls import URLPattern, URLResolver, include, path
from django.views.generic import TemplateView

from game.table.game import Kind
from game.web.views import manifest, options, sheets, table


def _table_at(prefix: str, kind: Kind) -> list[URLPattern]:
    at = {"kind": kind}
    return [
        path(prefix, table.table, at, name=kind.value),
        path(f"{prefix}menu/", sheets.menu, at, name=f"{kind}-menu"),
        path(f"{prefix}scores/", sheets.scores, at, name=f"{kind}-scores"),
        path(f"{prefix}this-hand/", sheets.this_hand, at, name=f"{kind}-this-hand"),
    ]


def _page(route: str, name: str) -> URLPattern:
    return path(route, TemplateView.as_view(template_name=f"pages/{name}.html"), name=name)


urlpatterns: list[URLPattern | URLResolver] = [
    *_table_at("", Kind.MATCH),
    *_table_at("daily/", Kind.DAILY),
    *_table_at("practice/", Kind.PRACTICE),
    path("practice/start/", table.practise, name="practice-start"),
    path("new/", sheets.new_match, name="new-match"),
    path("options/", options.options, name="options"),
    path("keys/", sheets.keys, name="keys"),
    path("stats/", include("game.web.stats.urls")),
    path("hand/", include("game.web.review.urls")),
    _page("how-to-play/", "guide"),
    _page("faq/", "faq"),
    _page("fair/", "fair"),
    path("manifest.webmanifest", manifest.manifest, name="manifest"),
]
