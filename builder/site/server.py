"""Waitress, set up for a club night."""

import errno
import os
import signal
import socket
import sys
from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING

from waitress.server import create_server
from waitress.task import ThreadedTaskDispatcher

from builder.site.stopping import stop

if TYPE_CHECKING:
    from _typeshed.wsgi import StartResponse, WSGIApplication, WSGIEnvironment

THREADS = 16
CONNECTIONS = 500
LONGEST_QUEUE = 200
# Waitress spools a body to disk before we see it. Up to this size the refusal is our own, helpful one.
MOST_SPOOLED_BYTES = 64 * 2**20
# A save gives up the interpreter some 20 times. At Python's usual 5 ms a turn, one busy thread (laying out
# sheets, or working out odds) would make it wait 100 ms.
SECONDS_A_TURN = 0.0001


def listen(host: str, ports: Sequence[int]) -> socket.socket:
    """Takes the first free port."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for port in ports:
        try:
            return socket.create_server((host, port), family=family, backlog=1024)
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                cause = os.strerror(error.errno) if error.errno and error.errno > 0 else "no such address"
                stop(f"Cannot listen on {host}, port {port}: {cause}.")
    stop(
        f"Port {ports[0]} is in use, perhaps by another Mechwright. Stop that, or choose another with --port."
    )


def shedding_load(application: "WSGIApplication", waiting: Callable[[], int]) -> "WSGIApplication":
    """When too many are waiting, a quick refusal serves them better than a slow answer."""

    def answer(environ: "WSGIEnvironment", start_response: "StartResponse") -> Iterable[bytes]:
        if waiting() <= LONGEST_QUEUE:
            return application(environ, start_response)
        headers = [("Content-Type", "text/plain"), ("Retry-After", "5"), ("Cache-Control", "no-store")]
        start_response("503 Service Unavailable", headers)
        return [b"The server is busy. Nothing is lost. Try again in 5 seconds."]

    return answer


def serve(application: "WSGIApplication", listener: socket.socket) -> None:
    """Returns after Ctrl+C or SIGTERM, once the requests in hand have had a few seconds to finish."""
    dispatcher = ThreadedTaskDispatcher()
    dispatcher.set_thread_count(THREADS)
    server = create_server(
        shedding_load(application, lambda: len(dispatcher.queue)),
        _dispatcher=dispatcher,
        sockets=[listener],
        ident="Mechwright",
        connection_limit=CONNECTIONS,
        channel_timeout=60,
        asyncore_use_poll=True,
        max_request_body_size=MOST_SPOOLED_BYTES,
        max_request_header_size=64 * 1024,
        # The Gate middleware decides whose forwarded headers count.
        clear_untrusted_proxy_headers=False,
    )
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    sys.setswitchinterval(SECONDS_A_TURN)
    server.run()
