from argparse import ArgumentParser
from importlib.util import find_spec
from typing import Any

from django.core.management import BaseCommand, CommandError

from game.server import servers, startup
from game.server.banner import banner
from game.web.hosting.network import note_listening


class Command(BaseCommand):
    help = "Prepare the database and static files, then serve the game."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--host", default="127.0.0.1", help="0.0.0.0 lets in phones on your network"
        )
        parser.add_argument("--port", type=int, default=8000, help="0 picks a free port")
        parser.add_argument(
            "--server",
            choices=servers.SERVERS,
            default=servers.usual_server(),
            help="default: gunicorn, or waitress on Windows",
        )

    def handle(self, *args: Any, host: str, port: int, server: str, **options: Any) -> None:
        if not 0 <= port <= 65535:
            raise CommandError(f"There is no port {port}. Give --port a number up to 65535.")
        if find_spec(server) is None:
            raise CommandError(f"{server} is not installed. Run: pip install {server}")
        with startup.listen(host, port) as listener:
            application = servers.load_application()
            host, port = listener.getsockname()[:2]
            note_listening(host, port)
            self.stdout.write(banner(host, port, encoding=self.stdout.encoding or "ascii"))
            self.stdout.flush()
            servers.SERVERS[server](application, listener)
