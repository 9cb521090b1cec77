import gc
import os
import shutil
import subprocess
import sys
from random import Random

import hypothesis
import pytest
from django.core.cache import cache
from django.test import Client

from builder.models import Hangar
from builder.printing import _ahead
from builder.views import _storage_faults, throttle
from builder.views.access import COOKIE
from games import log
from games._computer import deciding
from games.boards.full_mech import _chosen_table
from games.views._trials import trying

hypothesis.settings.register_profile(
    "quick",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=40,
    suppress_health_check=[hypothesis.HealthCheck.too_slow, hypothesis.HealthCheck.function_scoped_fixture],
)
# For a longer search: pytest --hypothesis-profile=thorough
hypothesis.settings.register_profile(
    "thorough", hypothesis.settings.get_profile("quick"), derandomize=False, max_examples=1_000
)
hypothesis.settings.load_profile("quick")

# A test gets a marker from the fixtures that it uses.
MARKING_FIXTURES = {
    "database": {"db", "transactional_db", "live_server", "site", "other_site"},
    "server": {"site", "other_site", "sqlite_site", "filled"},
}


def pytest_configure(config):
    config.addinivalue_line("markers", "long: can take a minute, and so runs first")


def pytest_collection_modifyitems(items):
    # Begun late, a long test would keep one worker going after the others have finished.
    items.sort(key=lambda item: not item.get_closest_marker("long"))
    for item in items:
        for marker, fixtures in MARKING_FIXTURES.items():
            if fixtures.intersection(item.fixturenames):
                item.add_marker(marker)
        if item.get_closest_marker("django_db"):
            item.add_marker("database")
    # Left in the garbage collector's care, all that has been loaded would cost a tenth of the run.
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(scope="session")
def needs():
    """Skips a test for want of something on this machine. CI installs it all, so there the test fails."""

    def check(found, reason):
        if not found:
            (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
        return found

    return check


@pytest.fixture(scope="session")
def pango(needs):
    """For a test that makes a real PDF."""
    loaded = subprocess.run([sys.executable, "-c", "import weasyprint"], capture_output=True)
    needs(loaded.returncode == 0, "WeasyPrint cannot load: install Pango to test PDFs")


@pytest.fixture(scope="session")
def poppler(needs):
    needs(shutil.which("pdftoppm"), "pdftoppm is not on PATH: install Poppler to test how PDFs look")


@pytest.fixture(autouse=True)
def _fresh_process():
    throttle.forget()
    cache.clear()
    _storage_faults._recent.clear()


@pytest.fixture(autouse=True)
def _seeded_chance(monkeypatch):
    """App dice, the computer's whims, and the seeds of new tables and trials."""
    monkeypatch.setattr(log, "chance", Random(1))
    monkeypatch.setattr(deciding, "_chance", lambda match, depth, side: Random(f"{depth} {side}"))
    for module in (_chosen_table, trying):
        monkeypatch.setattr(module, "randbelow", Random(1).randrange)


@pytest.fixture(autouse=True)
def _eager_print_ahead(monkeypatch):
    """At the lowest priority its workers starve beside parallel tests, and hold up the end of the run."""
    monkeypatch.setattr(_ahead, "_LOWEST_PRIORITY", 0)


@pytest.fixture
def client_of(db):
    """Makes a browser that holds a hangar's cookie, with that hangar as `.hangar`."""

    def make(hangar):
        client = Client()
        client.cookies[COOKIE] = hangar.key
        client.hangar = hangar
        return client

    return make


@pytest.fixture
def hangar(db):
    return Hangar.objects.create()


@pytest.fixture
def owner(client_of, hangar):
    return client_of(hangar)


@pytest.fixture
def stranger(client_of):
    """Another player, with a hangar of their own. For a first visitor, who has none, use `client`."""
    return client_of(Hangar.objects.create())
