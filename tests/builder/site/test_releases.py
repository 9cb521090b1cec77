"""Never change these fixtures to make a test pass: players have data just like them."""

import json
import re
import shutil

import pytest

from tests.builder.site.release import signed_in
from tests.serving import ROOT, Visitor

RELEASES = sorted((ROOT / "tests/fixtures").glob("site-*"))
MEASURED = """
from django.db import connection
from games.models import Event, Match
from games.models.event import _stored_bytes
for item in Item.objects.all():
    item._measure()
    # The two databases spell JSON differently, so a size from one is only near that from the other.
    ratio = Item.objects.get(pk=item.pk).stored_bytes / item.stored_bytes
    assert ratio == 1 or (connection.vendor != "sqlite" and 0.8 < ratio < 1.2), (item.name, ratio)
for match in Match.objects.all():
    events = sum(map(_stored_bytes, Event.of(match).moments()))
    assert 0.8 < match.stored_bytes / (match.opening_bytes + events) < 1.2
print(Match.objects.exists() and "measured")
"""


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
        visitor = signed_in(server)
        for kept in release.glob("owned.json"):
            owned = json.loads(kept.read_text())
            for link, then in owned["files"].items():
                assert known_part(then, json.loads(visitor.get(f"{link}json/").body)) == then, link
            assert [page for page in owned["pages"] if visitor.get(page).status != 200] == []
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
    assert site.python(MEASURED) == "measured"
