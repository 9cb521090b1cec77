import contextlib
import socket
import socketserver
import threading

import pytest


class _Relay(socketserver.BaseRequestHandler):
    def handle(self):
        line = self.server
        line.open_sockets.append(self.request)
        if line.state == "hanging":
            line.pass_on(self.request, None)
        elif line.state == "up":
            with socket.create_connection(line.target) as server:
                threading.Thread(target=line.pass_on, args=(server, self.request), daemon=True).start()
                line.pass_on(self.request, server)


class Line(socketserver.ThreadingTCPServer):
    """The way to the live server. Unlike a browser's offline switch, it binds service workers too, and
    leaves the phone believing that it has a network."""

    daemon_threads = True

    def __init__(self, target):
        super().__init__(("127.0.0.1", 0), _Relay)
        self.target, self.state, self.open_sockets = target, "up", []
        self.rewrite = lambda data: data
        self.url = f"http://localhost:{self.server_address[1]}"

    def pass_on(self, source, sink):
        with contextlib.suppress(OSError):
            while data := source.recv(2**16):
                if sink:
                    sink.sendall(self.rewrite(data))
        with contextlib.suppress(OSError):
            (sink or source).shutdown(socket.SHUT_RDWR)

    def become(self, state):
        """`up`, `down` or `hanging`."""
        self.state = state
        while self.open_sockets:
            with contextlib.suppress(OSError):
                self.open_sockets.pop().shutdown(socket.SHUT_RDWR)


@pytest.fixture
def line(live_server):
    with Line((live_server.thread.host, live_server.thread.port)) as line:
        threading.Thread(target=line.serve_forever, args=(0.05,), daemon=True).start()
        yield line
        line.become("down")
        line.shutdown()
