"""What may stand between a server and PostgreSQL: PgBouncer, or a network that goes silent."""

import socket
import subprocess
import threading
import time
from contextlib import contextmanager, suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer

from tests.hosting.nginx import is_listening
from tests.hosting.programs import free_port, need

# Taking its connections in turn shows at once if a client relies on keeping one.
PGBOUNCER = """
[databases]
* = host=127.0.0.1 port={upstream}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = trust
auth_file = users.txt
pool_mode = transaction
server_round_robin = 1
"""


@contextmanager
def pgbouncer(postgres):
    """Yields its port."""
    port = free_port()
    settings = PGBOUNCER.format(upstream=postgres.port, port=port)
    (postgres.folder / "pgbouncer.ini").write_text(settings)
    (postgres.folder / "users.txt").write_text('"hearts" ""\n')
    command = [need("pgbouncer"), "--quiet", "pgbouncer.ini"]
    with subprocess.Popen(command, cwd=postgres.folder, user=postgres.user) as process:
        try:
            while not is_listening(port):
                assert process.poll() is None
                time.sleep(0.01)
            yield port
        finally:
            process.kill()


class Relay(ThreadingTCPServer):
    """While `is_silent`, it accepts connections and bytes but passes nothing on."""

    daemon_threads = True
    is_silent = False

    def __init__(self, upstream_port):
        super().__init__(("127.0.0.1", 0), _Relayed)
        self.upstream = ("127.0.0.1", upstream_port)
        self.port = self.server_address[1]
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def __exit__(self, *error):
        self.shutdown()
        self.server_close()


class _Relayed(BaseRequestHandler):
    def handle(self):
        with socket.create_connection(self.server.upstream) as upstream:
            threading.Thread(target=self.copy, args=(upstream, self.request), daemon=True).start()
            self.copy(self.request, upstream)

    def copy(self, source, target):
        with suppress(OSError):
            while data := source.recv(65536):
                if not self.server.is_silent:
                    target.sendall(data)
            if not self.server.is_silent:
                target.shutdown(socket.SHUT_RDWR)
