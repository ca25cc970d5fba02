"""A sub-path that is also one of the game's own, such as /daily, can be read in two ways."""

import logging
from collections.abc import Iterator

from django.conf import settings
from django.urls import URLResolver, get_resolver

logger = logging.getLogger(__name__)


def check_sub_path() -> None:
    prefix = settings.PUBLIC_URL.prefix if settings.PUBLIC_URL else ""
    if not prefix or settings.PROXY_SUB_PATH:
        return
    if f"{prefix}/".startswith("/static/") or any(
        f"{route}/".startswith(f"{prefix}/") for route in _routes(get_resolver(), "/")
    ):
        logger.warning(
            "HEARTS_URL ends in %s, which is also a page of the game. Set HEARTS_PROXY_SUB_PATH to "
            "stripped or kept, as your proxy treats it. Until then it is taken to be kept.",
            prefix,
        )


def _routes(resolver: URLResolver, above: str) -> Iterator[str]:
    for entry in resolver.url_patterns:
        route = f"{above}{entry.pattern}"
        yield from _routes(entry, route) if isinstance(entry, URLResolver) else [route]
