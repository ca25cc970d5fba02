"""The site in deploy/, run by real nginx, with only its names and ports changed."""

import socket
import ssl
import subprocess
import time
from contextlib import contextmanager
from tempfile import TemporaryDirectory

from django.conf import settings

from tests.hosting.programs import free_port, need

MAIN = """
daemon off; master_process off; pid nginx.pid; error_log stderr;
events {}
http {
    access_log access.log;
    client_body_temp_path temp; proxy_temp_path temp; fastcgi_temp_path temp;
    uwsgi_temp_path temp; scgi_temp_path temp;
    include site.conf;
}
"""
SELF_SIGNED = (
    "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1 -subj /CN=localhost"
    " -addext subjectAltName=DNS:localhost -keyout privkey.pem -out fullchain.pem"
)
SUB_PATH = {"location / ": "location /games/hearts/ "}


@contextmanager
def nginx(folder, port, server, edits, plain_port=None):
    sockets = TemporaryDirectory()  # pytest's folders have names too long for a socket
    site = (settings.BASE_DIR / "deploy" / "nginx.conf").read_text()
    for old, new in {
        "127.0.0.1:8000": f"127.0.0.1:{server.port}",
        "listen 80": f"listen 127.0.0.1:{plain_port or free_port()}",
        "listen 443": f"listen 127.0.0.1:{port}",
        # Not every machine that runs the tests has IPv6.
        "listen [::]:80": f"listen unix:{sockets.name}/80",
        "listen [::]:443": f"listen unix:{sockets.name}/443",
        "/etc/letsencrypt/live/example.org": str(folder),
        **edits,
    }.items():
        assert old in site
        site = site.replace(old, new)
    (folder / "site.conf").write_text(site)
    (folder / "nginx.conf").write_text(MAIN)
    openssl = [need("openssl"), *SELF_SIGNED.split()]
    subprocess.run(openssl, cwd=folder, check=True, capture_output=True)
    with subprocess.Popen([need("nginx"), "-p", folder, "-c", "nginx.conf"]) as process:
        try:
            while not is_listening(port):
                assert process.poll() is None
                time.sleep(0.01)
            yield ssl.create_default_context(cafile=folder / "fullchain.pem")
        finally:
            process.terminate()
            process.wait()
            sockets.cleanup()


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
