import pytest

from tests.serving import Site, empty_database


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
