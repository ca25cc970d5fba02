"""Make a request that came through a proxy look as it did when it left the browser."""

from ipaddress import IPv4Address, IPv6Address, IPv6Network, ip_address

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase, HttpResponseRedirect

from game.web.hosting import Handler

Address = IPv4Address | IPv6Address


def behind_proxy(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponseBase:
        if url := settings.PUBLIC_URL:
            if url.prefix and settings.PROXY_SUB_PATH != "stripped":
                if request.path_info == url.prefix:
                    # Without the slash the browser sends no cookies, and the match seems lost.
                    return HttpResponseRedirect(f"{url.prefix}/")
                _drop_prefix(request, url.prefix)
            # A proxy that says nothing is taken to speak the public scheme. To assume
            # plain HTTP would send its visitors round a loop of redirects.
            said = request.headers.get("X-Forwarded-Proto")
            plain = said == "http" and _is_trusted(_parse(request.META.get("REMOTE_ADDR", "")))
            request.META["wsgi.url_scheme"] = "http" if plain else url.scheme
        return get_response(request)

    return middleware


def public_address(request: HttpRequest, path: str) -> str:
    """A link to give to someone else."""
    origin = str(settings.PUBLIC_URL.origin) if settings.PUBLIC_URL else ""
    return request.build_absolute_uri(origin + path)


def client_of(request: HttpRequest) -> str:
    """Who a limit applies to: the nearest sender that is not one of our own proxies."""
    address = _parse(request.META.get("REMOTE_ADDR", ""))
    # Each proxy appends its sender. Anything further left is the client's own claim.
    claims = request.headers.get("X-Forwarded-For", "").split(",")
    while claims and _is_trusted(address) and (sender := _parse(claims.pop())):
        address = sender
    if isinstance(address, IPv6Address):  # one household holds a whole /64
        return str(IPv6Network((int(address), 64), strict=False))
    return str(address)


def _drop_prefix(request: HttpRequest, prefix: str) -> None:
    """Some proxies strip the sub-path and some pass it on. Both work."""
    if request.path_info.startswith(f"{prefix}/"):
        request.path_info = request.path_info.removeprefix(prefix)
        request.path = prefix + request.path_info


def _parse(text: str) -> Address | None:
    try:
        address = ip_address(text.strip())
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address


def _is_trusted(address: Address | None) -> bool:
    return address is not None and any(address in proxy for proxy in settings.TRUSTED_PROXIES)
