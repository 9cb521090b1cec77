import shutil
from pathlib import Path

import pytest

from tests.serving import Site, empty_database


@pytest.fixture(autouse=True)
def _quick_starts(monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).with_name("quick_start")))


@pytest.fixture
def site(tmp_path):
    with empty_database() as url:
        yield Site(tmp_path / "site", url)


@pytest.fixture
def other_site(tmp_path):
    with empty_database() as url:
        yield Site(tmp_path / "other", url)


@pytest.fixture
def sqlite_site(tmp_path):
    return Site(tmp_path / "sqlite")


@pytest.fixture(scope="session")
def _migrated_data(tmp_path_factory):
    site = Site(tmp_path_factory.mktemp("migrated"))
    site.run("migrate")
    return site.data


@pytest.fixture
def ready_site(sqlite_site, _migrated_data):
    """On SQLite, with its tables made: that is over half of a first start."""
    shutil.copytree(_migrated_data, sqlite_site.data, dirs_exist_ok=True)
    return sqlite_site
