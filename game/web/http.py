from django.http import HttpRequest
from django_htmx.middleware import HtmxDetails


class HtmxHttpRequest(HttpRequest):
    """For annotations: a request that has passed django-htmx's middleware, as every view's has."""

    htmx: HtmxDetails
