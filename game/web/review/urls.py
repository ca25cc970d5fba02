from django.urls import path

from game.web.review import views

# `path` lets a mangled link reach the page that explains it, rather than a bare 404.
urlpatterns = [
    path("", views.review, {"link": ""}),
    path("<str:link>/judge/", views.judge, name="review-judge"),
    path("<str:link>/play/", views.challenge, name="review-challenge"),
    path("<path:link>/", views.review, name="review"),
]
