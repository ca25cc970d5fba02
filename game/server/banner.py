"""What `serve` prints: where to play."""

import io
from ipaddress import ip_address

import segno
from django.conf import settings

from game.web.hosting.network import lan_address


def banner(host: str, port: int, *, encoding: str) -> str:
    address = ip_address(host)
    here = _url("127.0.0.1" if address.is_unspecified else host, port)
    data = f"Data is kept in {settings.DATA_DIR}. Ctrl+C stops the server."
    if settings.PUBLIC_URL:
        return f"Hearts is at {settings.PUBLIC_URL} (listening on {here})\n{data}"
    lines = [f"Hearts is at {here}", data]
    if not address.is_loopback:
        lines += _for_phones(lan_address() if address.is_unspecified else host, port, encoding)
    return "\n".join(lines)


def _for_phones(lan: str | None, port: int, encoding: str) -> list[str]:
    if lan is None:
        return [f"No network was found. On a phone, use this machine's address and port {port}."]
    url = _url(lan, port)
    return [f"On a phone on this network: {url}", _qr_code(url, encoding)]


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def _qr_code(url: str, encoding: str) -> str:
    drawing = io.StringIO()
    # The compact form needs block characters; the other uses only colours.
    compact = encoding.lower().startswith("utf")
    segno.make_qr(url).terminal(out=drawing, compact=compact, border=2)
    return drawing.getvalue()
