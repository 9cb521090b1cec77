"""Real Mechwright processes on loopback, with data of their own, and visitors who speak HTTP to them."""

import gzip
import http.client
import os
import re
import subprocess
import sys
import uuid
from contextlib import contextmanager
from dataclasses import dataclass
from http.cookies import SimpleCookie
from pathlib import Path
from urllib.parse import urlencode, urlsplit

import psycopg
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart

from tests.pages import fields_of

ROOT = Path(__file__).parent.parent
PATIENCE = 120
BEGIN_MATCHES = """
from games import log
from tests.games.support import sample_opening
for game in {games}:
    match = log.begin(Hangar.objects.create(), sample_opening(game), one_device=False)
    print(*(match.seats.get(role=side).get_absolute_url() for side in "AB"))
"""


@contextmanager
def empty_database():
    """The URL of a new database on the server that DATABASE_URL names, or "" to use SQLite."""
    server = os.environ.get("DATABASE_URL", "")
    if not server.startswith("postgres"):
        yield ""
        return
    name = f"test_mechwright_{uuid.uuid4().hex}"
    with psycopg.connect(server, autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name}")
        try:
            yield urlsplit(server)._replace(path=f"/{name}").geturl()
        finally:
            connection.execute(f"DROP DATABASE {name} WITH (FORCE)")


@dataclass
class Server:
    process: subprocess.Popen
    port: int
    greeting: str
    log: Path

    @property
    def private_path(self):
        return re.search(r"/hangar/open/\w+/", self.greeting)[0]


class Site:
    def __init__(self, folder, database_url="", code=ROOT, **settings):
        self.folder, self.data, self.code = folder, folder / "data", code
        # Another release's code may have its own packages beside it.
        own = code / ".venv/bin/python"
        self.interpreter = own if code != ROOT and own.exists() else sys.executable
        folder.mkdir(exist_ok=True)
        inherited = {
            name: value
            for name, value in os.environ.items()
            if not name.startswith(("MECHWRIGHT_", "DJANGO_"))
        }
        self.environment = inherited | {
            "DATABASE_URL": database_url,
            "MECHWRIGHT_DATA": str(self.data),
            "PYTHONIOENCODING": "utf-8",
            **settings,
        }

    def start(self, *words, **options):
        command = [self.interpreter, self.code / "manage.py", *words]
        options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **options}
        return subprocess.Popen(command, env=self.environment, cwd=self.folder, encoding="utf-8", **options)

    def run(self, *words, status=0):
        """What the command printed: its output, or if it was meant to fail, its one line of complaint."""
        process = self.start(*words)
        output, errors = process.communicate(timeout=PATIENCE)
        assert process.returncode == status, output + errors
        assert not status or errors.count("\n") == 1, errors
        return errors if status else output

    def python(self, code):
        return self.run("shell", "--no-imports", "-c", f"from builder.models import *\n{code}").strip()

    def begin_matches(self, games):
        """The paths of seats A and B, for a new match of each game."""
        return [line.split() for line in self.python(BEGIN_MATCHES.format(games=list(games))).splitlines()]

    @contextmanager
    def serving(self, *words):
        log = self.folder / f"{uuid.uuid4().hex}.log"
        with log.open("w") as errors, self.start("serve", "--port=0", *words, stderr=errors) as process:
            try:
                greeting = ""
                while "Ctrl+C" not in greeting:
                    line = process.stdout.readline()
                    assert line, greeting + log.read_text()
                    greeting += line
                yield Server(process, int(re.search(r"127\.0\.0\.1:(\d+)", greeting)[1]), greeting, log)
            finally:
                process.terminate()


@dataclass
class Reply:
    status: int
    headers: http.client.HTTPMessage
    body: bytes

    @property
    def text(self):
        return self.body.decode()


class Visitor:
    """One browser: its cookies, and a kept connection to each server. With several, it takes them in turn."""

    def __init__(self, *ports):
        self.cookies = {"csrftoken": uuid.uuid4().hex}
        self.connections = [http.client.HTTPConnection("127.0.0.1", port, timeout=PATIENCE) for port in ports]

    def ask(self, method, path, body=None, headers=None):
        connection = self.connections.pop(0)
        self.connections.append(connection)
        cookies = "; ".join(f"{name}={value}" for name, value in self.cookies.items())
        connection.request(
            method, path, body, {"Cookie": cookies, "Accept-Encoding": "gzip", **(headers or {})}
        )
        response = connection.getresponse()
        for header in response.headers.get_all("Set-Cookie", ()):
            self.cookies.update((name, morsel.value) for name, morsel in SimpleCookie(header).items())
        unpack = gzip.decompress if response.headers["Content-Encoding"] == "gzip" else bytes
        return Reply(response.status, response.headers, unpack(response.read()))

    def get(self, path, headers=None):
        return self.ask("GET", path, None, headers)

    def post(self, path, fields=None, headers=None):
        form = {"Content-Type": "application/x-www-form-urlencoded", "X-CSRFToken": self.cookies["csrftoken"]}
        return self.ask("POST", path, urlencode(fields or {}, doseq=True), form | (headers or {}))

    def bring(self, content, confirm=""):
        """Sends a file from the import page: to be previewed, or with a preview's `confirm`, imported."""
        body = encode_multipart(
            BOUNDARY, {"file": SimpleUploadedFile("brought", content), "confirm": confirm}
        )
        headers = {"Content-Type": MULTIPART_CONTENT, "X-CSRFToken": self.cookies["csrftoken"]}
        return self.ask("POST", "/hangar/import/", body, headers)

    def confirmation_of(self, content):
        preview = self.bring(content)
        found = re.search(r'name="confirm" value="(\w+)"', preview.text)
        assert found, preview.text
        return found[1]

    def close(self):
        for connection in self.connections:
            connection.close()


class Designer:
    """Copies a stock mech and renames it again and again, as the editor's own script would."""

    def __init__(self, visitor):
        self.visitor = visitor
        self.path = visitor.post("/games/full-mech/samples/designs/0/").headers["Location"]
        self.fields = fields_of(visitor.get(self.path).text)
        self.confirmed = 0

    def save(self):
        number = self.confirmed + 1
        changes = {"name": f"Mark {number}", "revision": number, "op": "save"}
        reply = self.visitor.post(self.path, self.fields | changes, {"HX-Request": "true"})
        assert reply.status == 200 and "saved" in reply.headers.get("HX-Trigger-After-Swap", ""), reply
        self.confirmed = number

    def stored(self, port):
        """How many of its saves that server holds."""
        visitor = Visitor(port)
        visitor.cookies = dict(self.visitor.cookies)
        fields = fields_of(visitor.get(self.path).text)
        visitor.close()
        saves = int(fields["revision"][0]) - 1
        assert not saves or fields["name"] == [f"Mark {saves}"]
        return saves
