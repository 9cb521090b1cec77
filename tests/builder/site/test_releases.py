"""Never change these fixtures to make a test pass: players have data just like them."""

import json
import re
import shutil

import pytest

from tests.builder.site.release import NAME, PASSWORD
from tests.serving import ROOT, Visitor

RELEASES = sorted((ROOT / "tests/fixtures").glob("site-*"))


def known_part(then, now):
    """A later version may add keys, but not change or drop one."""
    if isinstance(then, dict) and isinstance(now, dict):
        return {key: known_part(value, now[key]) for key, value in then.items() if key in now}
    if isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        return [known_part(*pair) for pair in zip(then, now, strict=True)]
    return now


def assert_all_is_there(site, release):
    with site.serving("--no-browser") as server:
        visitor = Visitor(server.port)
        for link, then in json.loads((release / "links.json").read_text()).items():
            assert visitor.get(link).status == 200, link
            assert known_part(then, json.loads(visitor.get(f"{link}json/").body)) == then
        assert visitor.post("/account/sign-in/", {"name": NAME, "password": PASSWORD}).status == 302
        for kind in ("army", "mech", "card", "catalogue", "map"):
            editor = re.search(
                rf"/{kind}/\w+/", visitor.get(f"/hangar/?kind={kind}").text.partition("</header>")[2]
            )
            assert visitor.get(editor[0]).status == 200


def test_a_release_is_kept():
    assert RELEASES


@pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)
def test_its_database_opens(sqlite_site, release):
    sqlite_site.data.mkdir()
    shutil.copy(release / "mechwright.sqlite3", sqlite_site.data)
    assert_all_is_there(sqlite_site, release)


@pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)
def test_its_backup_restores(site, release):
    site.run("restore", release / "backup.zip")
    assert_all_is_there(site, release)
