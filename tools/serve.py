"""Serves dist/ for a look on this machine or a phone nearby."""

import contextlib
import os
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from .run import ROOT


class _Handler(SimpleHTTPRequestHandler):
    # Windows' registry may call scripts plain text, which browsers refuse to run.
    extensions_map = {".js": "text/javascript"}  # noqa: RUF012

    def log_request(self, code: int | str = "-", size: int | str = "-") -> None:
        """Only errors are worth a line."""


class _Server(ThreadingHTTPServer):
    # On Windows, this option would let us bind a port that another program is listening on.
    allow_reuse_address = os.name != "nt"


def serve(host: str, port: int | None) -> None:
    handler = partial(_Handler, directory=ROOT / "dist")
    try:
        server = _Server((host, 8000 if port is None else port), handler)
    except OSError as error:
        if port is not None:
            raise SystemExit(f"Cannot serve on {host}:{port}: {error.strerror}.") from None
        return serve(host, 0)
    print(f"Hairi is at http://localhost:{server.server_port}/  (Ctrl+C stops it)", flush=True)
    with server, contextlib.suppress(KeyboardInterrupt):
        server.serve_forever()
    return None
