"""What the benchmarks share: a row of results, fair timing, and a site to ask."""

import atexit
import io
import os
import shutil
import statistics
import tempfile
import time
from typing import NamedTuple
from urllib.parse import urlencode


class Row(NamedTuple):
    """`ratio` is `measured` ÷ `beside`, and meets the target at or under `target`."""

    name: str
    measured: float
    beside: float
    ratio: float
    target: float
    unit: str = "s"


def row(name, measured, beside, target, unit="s"):
    return Row(name, measured, beside, measured / beside, target, unit)


def side_by_side(first, second, rounds):
    """The median seconds of each. They take turns, so that a busy moment slows both."""
    times = ([], [])
    for _ in range(rounds):
        for work, taken in zip((first, second), times, strict=True):
            start = time.perf_counter()
            work()
            taken.append(time.perf_counter() - start)
    return tuple(statistics.median(taken[rounds // 10 :]) for taken in times)


def set_up_site():
    """Django on a new database in a temporary folder, with the bare views of `urls.py` added."""
    import django
    from django.conf import settings
    from django.core.management import call_command

    os.environ.pop("DATABASE_URL", None)
    os.environ["DJANGO_SETTINGS_MODULE"] = "builder.site.settings"
    os.environ["MECHWRIGHT_DATA"] = folder = tempfile.mkdtemp(prefix="mechwright-benchmark-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    django.setup()
    settings.ROOT_URLCONF = "tests.benchmarks.urls"
    settings.RATE_LIMITS = {}
    settings.WHITENOISE_AUTOREFRESH = False  # As when serving.
    call_command("migrate", verbosity=0)


class Browser:
    """Calls the WSGI application directly: all the middleware, and no test client or socket."""

    def __init__(self, hangar=None):
        from django.core.wsgi import get_wsgi_application

        self.application = get_wsgi_application()
        self.cookie = f"csrftoken={'x' * 32}; hangar={hangar.key if hangar else ''}"

    def ask(self, path, fields=None, expect="200", **headers):
        body = urlencode(fields or {}, doseq=True).encode()
        path, _, query = path.partition("?")
        environ = {
            "REQUEST_METHOD": "GET" if fields is None else "POST",
            "PATH_INFO": path,
            "QUERY_STRING": query,
            "CONTENT_TYPE": "application/x-www-form-urlencoded",
            "CONTENT_LENGTH": str(len(body)),
            "HTTP_HOST": "localhost",
            "HTTP_COOKIE": self.cookie,
            "HTTP_X_CSRFTOKEN": "x" * 32,
            "HTTP_ACCEPT_ENCODING": "identity",
            "REMOTE_ADDR": "127.0.0.1",
            "wsgi.url_scheme": "http",
            "wsgi.input": io.BytesIO(body),
            **{f"HTTP_{name.upper()}": value for name, value in headers.items()},
        }
        statuses = []
        reply = self.application(environ, lambda status, headers: statuses.append(status))
        content = b"".join(reply)
        reply.close()
        assert statuses[0].startswith(expect), statuses[0]
        return content.decode()
