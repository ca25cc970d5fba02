from django.urls import path

from game.web.stats import views

urlpatterns = [
    path("", views.show, name="stats"),
    path("mirror", views.restore, name="stats-mirror"),
    path("save", views.save, name="stats-save"),
    path("load", views.load, name="stats-load"),
    path("replace", views.replace, name="stats-replace"),
    path("reset", views.reset, name="stats-reset"),
]
