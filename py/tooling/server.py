"""Serve the built site on this machine."""

import sys
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from tooling import site
from tooling.tools import SetupError

# Some Windows machines register scripts as plain text, which browsers refuse to run.
TYPES = {
    ".css": "text/css",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mjs": "text/javascript",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}


class Handler(SimpleHTTPRequestHandler):
    extensions_map = TYPES
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def log_message(self, format: str, *args: object) -> None:
        """Stay quiet."""

    def handle(self) -> None:
        try:
            super().handle()
        except ConnectionError:
            self.close_connection = True


class Server(ThreadingHTTPServer):
    request_queue_size = 128
    # On Windows this option would let two servers bind one port.
    allow_reuse_address = sys.platform != "win32"


def serve(port: int) -> None:
    try:
        server = Server(("127.0.0.1", port), partial(Handler, directory=str(site.DIST)))
    except (OSError, OverflowError):
        raise SetupError(
            f"Port {port} is busy or not allowed: choose another with --port."
        ) from None
    with server:
        site.build()
        print(f"Equipoise is at http://127.0.0.1:{server.server_port}/ (Ctrl+C stops)", flush=True)
        server.serve_forever()
