from django.urls import include, path

from game.web.hosting.health import healthz

# Django's own 404 and 500 handlers render templates/404.html and templates/500.html.
urlpatterns = [
    path("healthz", healthz, name="healthz"),
    path("", include("game.web.urls")),
]
