import hashlib
import json
import shutil
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from builder.exchange.reading import Unreadable
from builder.site.backups.reading import verified
from tests.builder.site.release import fill_site
from tests.serving import Site


def rows_in(path):
    """Parsed, since PostgreSQL reorders keys, and less the tables that Django numbers as it likes."""
    with zipfile.ZipFile(path) as archive:
        return {
            name: sorted(json.dumps(json.loads(line), sort_keys=True) for line in archive.open(name))
            for name in archive.namelist()
            if name.startswith(("tables/builder", "tables/games", "tables/auth_user"))
        }


@pytest.fixture(scope="module")
def filled(tmp_path_factory):
    site = Site(tmp_path_factory.mktemp("filled"))
    site.run("migrate")
    fill_site(site)
    site.run("backup", "backup.zip")
    return site


@pytest.fixture(scope="module")
def backup(filled):
    return filled.folder / "backup.zip"


def altered(backup, path, change):
    """A copy after `change(manifest, members)`."""
    with zipfile.ZipFile(backup) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    manifest = json.loads(members["manifest.json"])
    change(manifest, members)
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in (members | {"manifest.json": json.dumps(manifest)}).items():
            archive.writestr(name, content)
    return path


def test_a_sqlite_backup_restores_exactly_into_either_database(site, backup):
    assert "hangars: 1, accounts: 1, matches: 4" in site.run("restore", backup)
    site.run("backup", ".")
    [again] = site.folder.glob("mechwright-*.zip")
    assert rows_in(again) == rows_in(backup)
    assert len(rows_in(backup)["tables/builder_share.jsonl"]) > 8
    assert len(rows_in(backup)["tables/builder_photo.jsonl"]) == 4
    assert len(rows_in(backup)["tables/builder_livemark.jsonl"]) == 16
    assert site.python("print(Hangar.objects.create().pk)") == "2", "numbering goes on from the backup's"


def test_restore_overwrites_only_when_asked_and_keeps_what_was_there(site, backup):
    site.run("migrate")
    key = site.run("admit").split("/")[-2]
    assert "--overwrite" in site.run("restore", backup, status=2)
    site.run("restore", backup, "--overwrite")
    [kept] = (site.data / "backups").iterdir()
    assert key in rows_in(kept)["tables/builder_hangar.jsonl"][0]
    assert key not in site.run("hangars", "--link=1")


def test_a_restore_that_fails_half_way_changes_nothing(site, backup, tmp_path):
    def lose_the_hangar(manifest, members):
        members["tables/builder_hangar.jsonl"] = b""
        table = next(table for table in manifest["tables"] if table["name"] == "builder_hangar")
        table.update(rows=0, sha256=hashlib.sha256().hexdigest())

    site.run("migrate")
    link = site.run("admit")
    orphans = altered(backup, tmp_path / "orphans.zip", lose_the_hangar)
    assert "nothing was changed" in site.run("restore", orphans, "--overwrite", status=2)
    assert site.run("hangars", "--link=1") == link


def test_an_upgrade_is_backed_up_first_and_that_old_backup_restores(site, other_site, backup):
    site.run("restore", backup)
    # Going back leaves the database as an earlier release would have.
    site.run("migrate", "auth", "0007")
    shutil.rmtree(site.data / "backups")
    with site.serving("--no-browser") as server:
        [old] = (site.data / "backups").iterdir()
        assert old.name in server.greeting
    with verified(old) as found:
        assert max(name for app, name in found.manifest.migrations if app == "auth").startswith("0007")
    other_site.run("restore", old)
    other_site.run("migrate", "--check")
    other_site.run("backup", "new.zip")
    assert rows_in(other_site.folder / "new.zip") == rows_in(backup)


def test_a_database_from_a_newer_version_is_left_alone_until_restored(sqlite_site, filled, backup):
    shutil.copytree(filled.data, sqlite_site.data)
    sqlite_site.python(
        "from django.db import connection; from django.db.migrations.recorder import MigrationRecorder\n"
        "MigrationRecorder(connection).record_applied('builder', '9999_later')"
    )
    assert "newer Mechwright" in sqlite_site.run("serve", "--port=0", "--no-browser", status=2)
    assert "before-restore" in sqlite_site.run("restore", backup, "--overwrite")


def test_a_damaged_database_is_explained_and_can_be_replaced(sqlite_site, backup):
    sqlite_site.data.mkdir()
    (sqlite_site.data / "mechwright.sqlite3").write_bytes(b"rubble" * 1000)
    assert "not a database" in sqlite_site.run("serve", "--port=0", "--no-browser", status=2)
    assert "damaged" in sqlite_site.run("restore", backup, status=2)
    sqlite_site.run("restore", backup, "--overwrite")
    [kept] = sqlite_site.data.glob("before-restore-*.sqlite3")
    assert kept.read_bytes().startswith(b"rubble")


def test_backup_makes_no_empty_site_and_replaces_only_a_backup(sqlite_site, filled):
    assert "no data" in sqlite_site.run("backup", "empty.zip", status=2)
    assert list(sqlite_site.folder.iterdir()) == []
    assert "not a backup" in filled.run("backup", "data/mechwright.sqlite3", status=2)
    assert "Cannot write" in filled.run("backup", "missing/backup.zip", status=2)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda manifest, _: manifest.update(version=2), "newer"),
        (lambda manifest, _: manifest["migrations"].append(["builder", "9999_later"]), "newer"),
        (lambda manifest, _: manifest["tables"].pop(), "list of tables"),
        (lambda manifest, _: manifest.update(tables=[], migrations=[]), "list of tables"),
        (lambda manifest, _: manifest["tables"][0]["columns"].append('"; DROP'), "list of tables"),
        (lambda manifest, _: manifest.update(format="mechwright/army"), "format"),
        (lambda _, members: members.pop("tables/builder_item.jsonl"), "damaged"),
        (lambda _, members: members.update({"tables/builder_hangar.jsonl": b"[]\n"}), "checksum"),
    ],
)
def test_an_altered_backup_is_refused(backup, tmp_path, change, cause):
    with pytest.raises(Unreadable, match=cause), verified(altered(backup, tmp_path / "bad.zip", change)):
        pass


@given(st.floats(0, 1, exclude_max=True), st.integers(1, 255), st.booleans())
def test_a_scrambled_backup_is_refused_or_still_holds_every_row(backup, tmp_path, where, flip, cut):
    content = bytearray(backup.read_bytes())
    place = int(where * len(content))
    content[place] ^= flip
    (tmp_path / "bad.zip").write_bytes(content[:place] if cut else content)
    try:
        with verified(tmp_path / "bad.zip"):
            assert rows_in(tmp_path / "bad.zip") == rows_in(backup)
    except Unreadable as error:
        assert "\n" not in str(error)
