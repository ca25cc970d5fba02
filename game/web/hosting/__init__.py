"""The middleware and services beneath the views: proxies, limits, sessions and long polling."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponseBase

Handler = Callable[[HttpRequest], HttpResponseBase]
