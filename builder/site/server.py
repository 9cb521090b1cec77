"""Waitress, set up for a club night."""

import errno
import signal
import socket
import sys
from collections.abc import Callable, Iterable, Sequence
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from waitress.server import create_server

from builder.site.stopping import _end_at_next_ctrl_c, stop

THREADS = 16
# On Windows, Waitress waits in select(), which takes 512 sockets at most.
CONNECTIONS = 500 if sys.platform == "win32" else 1_000
# A connection has its socket, and may spool a request and a reply. The rest is for the database and workers.
_FILES_A_CONNECTION = 3
_OTHER_FILES = 128
LONGEST_QUEUE = 200
# Waitress spools a body to disk before we see it. Up to this size the refusal is our own, helpful one.
MOST_SPOOLED_BYTES = 64 * 2**20
# A save gives up the interpreter some 20 times, so at Python's usual 5 ms a turn one busy thread would make
# it wait 100 ms. Under 1 ms, a crowded server spends its time changing threads, and on Windows they spin.
SECONDS_A_TURN = 0.002
_WSAEACCES = 10013


def listen(host: str, ports: Sequence[int]) -> socket.socket:
    """Takes the first free port."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    reserved = []
    for port in ports:
        try:
            return socket.create_server((host, port), family=family, backlog=1024)
        except OSError as error:
            if error.errno in (errno.EACCES, _WSAEACCES):
                reserved.append(port)
            elif error.errno != errno.EADDRINUSE:
                # The error's own words: os.strerror() knows none of Windows' socket errors.
                words = str(error.strerror).partition(" (while")[0]
                cause = words if error.errno and error.errno > 0 else "no such address"
                stop(f"Cannot listen on {host}, port {port}: {cause}.")
    if ports[0] in reserved:
        stop(f"Port {ports[0]} is reserved by the system, or in use. Choose another with --port.")
    stop(
        f"Port {ports[0]} is in use, perhaps by another Mechwright. Stop that, or choose another with --port."
    )


def shedding_load(application: WSGIApplication, waiting: Callable[[], int]) -> WSGIApplication:
    """For a server that tells how many requests wait. Waitress does not: `CONNECTIONS` bounds its queue."""

    def answer(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if waiting() <= LONGEST_QUEUE:
            return application(environ, start_response)
        headers = [("Content-Type", "text/plain"), ("Retry-After", "5"), ("Cache-Control", "no-store")]
        start_response("503 Service Unavailable", headers)
        return [b"The server is busy. Nothing is lost. Try again in 5 seconds."]

    return answer


def _make_room_for_connections() -> int:
    """Gives how many fit. macOS starts a program with 256 open files, and lets it ask for more."""
    if sys.platform == "win32":
        return CONNECTIONS
    import resource

    needed = CONNECTIONS * _FILES_A_CONNECTION + _OTHER_FILES
    present, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    files = needed if most == resource.RLIM_INFINITY else min(needed, most)
    if present != resource.RLIM_INFINITY and present < files:
        resource.setrlimit(resource.RLIMIT_NOFILE, (files, most))
    return max(THREADS, (files - _OTHER_FILES) // _FILES_A_CONNECTION)


def serve(application: WSGIApplication, listener: socket.socket) -> None:
    """Returns after Ctrl+C or SIGTERM, once the requests in hand have had a few seconds to finish."""
    server = create_server(
        application,
        threads=THREADS,
        sockets=[listener],
        ident="Mechwright",
        connection_limit=_make_room_for_connections(),
        channel_timeout=60,
        asyncore_use_poll=True,
        max_request_body_size=MOST_SPOOLED_BYTES,
        max_request_header_size=64 * 1024,
        # The TrustProxy middleware decides whose forwarded headers count.
        clear_untrusted_proxy_headers=False,
    )
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    sys.setswitchinterval(SECONDS_A_TURN)
    server.run()
    _end_at_next_ctrl_c()
