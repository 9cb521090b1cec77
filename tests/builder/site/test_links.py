"""A command's links lead to where the server listens, or last did."""

import re

from tests.serving import Visitor

ON_A_NETWORK = """
import socket
from builder.site import lan
lan.addresses = lambda: ["192.168.1.20"]
socket.create_server = lambda address, real=socket.create_server, **more: real(("127.0.0.1", 0), **more)
"""


def origin(output):
    return re.search(r"https?://[^/]+", output)[0]


def test_every_link_names_the_running_server_or_else_the_last(site):
    with site.serving("--no-browser") as first:
        with site.serving("--no-browser") as second:
            assert origin(site.run("admit")) == f"http://127.0.0.1:{second.port}"
        site.python("from django.contrib.auth.models import User; User.objects.create_user('rook')")
        assert origin(site.run("reset-password", "rook")) == f"http://127.0.0.1:{first.port}"
    assert origin(site.run("hangars", "--link=1")) == f"http://127.0.0.1:{second.port}"


def test_with_lan_a_link_reaches_a_phone(site):
    (site.folder / "sitecustomize.py").write_text(ON_A_NETWORK)
    site.environment["PYTHONPATH"] = str(site.folder)
    with site.serving("--no-browser", "--lan") as running:
        assert origin(site.run("admit")) == f"http://192.168.1.20:{running.port}"


def test_an_address_that_cannot_be_noted_stops_nothing(site):
    (site.data / "cache").mkdir(parents=True)
    (site.data / "cache/addresses").touch()
    with site.serving("--no-browser") as running:
        assert Visitor(running.port).get("/health").status == 200
        assert origin(site.run("admit")) == "http://127.0.0.1:8000"
