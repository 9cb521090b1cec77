"""What Windows and macOS allow a server, with stand-ins for both."""

import errno
import runpy
import socket
import sys

import pytest

from builder.site import server
from builder.site.commands import serve
from tests.serving import Visitor

# Python has Windows' error 10013 as EACCES, though not in every message.
RESERVED = [errno.EACCES, 10013]
WINDOWS_SELECT = """
import select
from builder.site import server
server.CONNECTIONS = {connections}
del select.poll
def limited(*lists, real=select.select):
    if max(map(len, lists[:3])) > 512:
        raise ValueError("too many file descriptors in select()")
    return real(*lists)
select.select = limited
"""
FEW_FILES = """
import resource
resource.setrlimit(resource.RLIMIT_NOFILE, (256, {most}))
"""
on_posix = pytest.mark.skipif(sys.platform == "win32", reason="the stand-ins are made of POSIX parts")


@pytest.fixture
def refuse(monkeypatch):
    def refuse(ports, number, words):
        def create(address, real=socket.create_server, **options):
            if address[1] in ports:
                raise OSError(number, f"{words} (while attempting to bind on address {address!r})")
            return real(("127.0.0.1", 0), **options)

        monkeypatch.setattr(socket, "create_server", create)

    return refuse


@pytest.mark.parametrize("number", RESERVED)
def test_blocks_of_reserved_ports_are_passed_over(refuse, number):
    refuse(range(7981, 8281), number, "Forbidden")
    with server.listen("127.0.0.1", serve.ports_to_try(None)) as listener:
        assert listener.getsockname()[1]


@pytest.mark.parametrize(
    ("number", "expected"), [*((number, "reserved") for number in RESERVED), (10049, "Not valid here.")]
)
def test_a_chosen_port_that_is_refused_gets_the_cause(refuse, capsys, number, expected):
    refuse([8000], number, "Not valid here")
    with pytest.raises(SystemExit, match="2"):
        server.listen("127.0.0.1", [8000])
    assert expected in capsys.readouterr().err


@pytest.mark.filterwarnings("ignore:.*found in sys.modules")
def test_on_windows_a_turn_does_not_round_to_nothing(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    microseconds = int(runpy.run_module(server.__name__)["SECONDS_A_TURN"] * 1e6)
    assert microseconds // 1000 >= 1


def crowd(site, stand_in, callers, served):
    """Connects that many at once, sees the first few served, and gives the server's log."""
    (site.folder / "sitecustomize.py").write_text(stand_in)
    site.environment["PYTHONPATH"] = str(site.folder)
    with site.serving("--no-browser") as running:
        visitors = [Visitor(running.port) for _ in range(callers)]
        for visitor in visitors:
            visitor.connections[0].timeout = 20
            visitor.connections[0].connect()
        assert {visitor.get("/health").status for visitor in visitors[:served]} == {200}
        for visitor in visitors[:-1]:
            visitor.close()
        assert visitors[-1].get("/health").status == 200
        visitors[-1].close()
    return running.log.read_text()


@on_posix
def test_a_macs_256_open_files_are_raised_for_every_connection(ready_site):
    assert crowd(ready_site, FEW_FILES.format(most=4096), callers=490, served=490) == ""


@on_posix
def test_where_they_cannot_be_raised_callers_wait_their_turn(ready_site):
    assert "Traceback" not in crowd(ready_site, FEW_FILES.format(most=256), callers=300, served=30)


@on_posix
@pytest.mark.filterwarnings("ignore:.*found in sys.modules")
def test_no_crowd_overfills_the_select_of_windows(ready_site, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        on_windows = WINDOWS_SELECT.format(connections=runpy.run_module(server.__name__)["CONNECTIONS"])
    assert "Traceback" not in crowd(ready_site, on_windows, callers=530, served=490)
