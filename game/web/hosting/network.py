"""Where other devices can reach this machine."""

import socket

# Reserved for documentation. Connecting a UDP socket picks a route and sends nothing.
FAR_AWAY = ("192.0.2.1", 9)


def lan_address() -> str | None:
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        try:
            probe.connect(FAR_AWAY)
        except OSError:
            return None
        return str(probe.getsockname()[0])
