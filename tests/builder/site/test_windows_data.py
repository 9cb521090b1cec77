"""Where data lives on Windows. Folders laid out as Windows does stand in for it."""

import os
import shutil
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest

from builder.site import environment
from tests.builder.site.test_releases import RELEASES, assert_all_is_there

STORE_PYTHON = (
    r"C:\Program Files\WindowsApps\PythonSoftwareFoundation.Python.3.12_3.12.2800.0_x64__qbz5n2kfra8p0"
)
ORDINARY_PYTHON = r"C:\Program Files\Python312"
ON_WINDOWS = """
import types
from builder.site import _windows_data
_windows_data.sys = types.SimpleNamespace(platform="win32", base_prefix={python!r})
import platformdirs
platformdirs.user_data_dir = lambda *_, **__: {usual!r}
"""


class Windows:
    def __init__(self, home, monkeypatch):
        self.usual, self.lasting = home / "AppData/Local/mechwright", home / ".mechwright"
        self._monkeypatch = monkeypatch

    def redirected(self, version="3.12"):
        package = f"PythonSoftwareFoundation.Python.{version}_qbz5n2kfra8p0"
        return self.usual.parent / "Packages" / package / "LocalCache/Local/mechwright"

    def folder(self, python):
        self._monkeypatch.setattr(sys, "base_prefix", python)
        return environment.data_folder()

    def serve(self, python):
        """What the start-up of `serve` says, and the name stored in the folder that it then opens."""
        self.folder(python)
        said = " ".join(environment._settle_data_folder())
        with closing(sqlite3.connect(self.folder(python) / "mechwright.sqlite3")) as database:
            return said, database.execute("SELECT name FROM mechs").fetchone()[0]


@pytest.fixture
def windows(tmp_path, monkeypatch):
    windows = Windows(tmp_path, monkeypatch)
    monkeypatch.delenv("MECHWRIGHT_DATA")
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    monkeypatch.setattr("platformdirs.user_data_dir", lambda *_, **__: str(windows.usual))
    return windows


def store(folder, name):
    """Gives the connection, whose work is still in the write-ahead log."""
    (folder / "backups").mkdir(parents=True)
    (folder / "backups/old.zip").write_text(name)
    (folder / "secret-key").write_text(name)
    database = sqlite3.connect(folder / "mechwright.sqlite3")
    database.executescript(f"PRAGMA journal_mode=WAL; CREATE TABLE mechs AS SELECT '{name}' AS name")
    return database


def test_a_first_start_goes_where_data_lasts_and_asking_creates_nothing(windows, tmp_path):
    assert windows.folder(ORDINARY_PYTHON) == windows.usual
    assert windows.folder(STORE_PYTHON) == windows.lasting
    assert environment._settle_data_folder() == [] and list(tmp_path.iterdir()) == []


def test_an_ordinary_install_keeps_its_folder(windows):
    store(windows.usual, "Anvil").close()
    assert windows.serve(ORDINARY_PYTHON) == ("", "Anvil")
    assert not windows.lasting.exists()


@pytest.mark.parametrize("python", [STORE_PYTHON, ORDINARY_PYTHON])
def test_redirected_data_is_opened_then_moved_and_outlives_its_python(windows, python):
    store(windows.redirected(), "Anvil").close()
    assert windows.folder(python) == windows.redirected() and not windows.lasting.exists()
    said, name = windows.serve(python)
    assert name == "Anvil" and str(windows.lasting) in said
    assert windows.serve(python) == ("", "Anvil") and not windows.redirected().exists()
    shutil.rmtree(windows.usual.parent / "Packages")
    assert windows.serve(ORDINARY_PYTHON) == windows.serve(STORE_PYTHON) == ("", "Anvil")
    assert [(windows.lasting / name).read_text() for name in ("secret-key", "backups/old.zip")] == [
        "Anvil"
    ] * 2


@pytest.mark.skipif(os.name == "nt", reason="links need a privilege there")
def test_the_store_pythons_second_view_of_its_folder_is_not_a_second_set(windows):
    store(windows.redirected(), "Anvil").close()
    windows.usual.symlink_to(windows.redirected())
    said, name = windows.serve(STORE_PYTHON)
    assert (
        name == "Anvil" and "Moved" in said and "other" not in said.replace(str(windows.lasting.parent), "")
    )


def test_work_that_a_crash_left_in_the_log_is_moved_too(windows, tmp_path):
    with closing(store(tmp_path / "running", "Anvil")):
        shutil.copytree(tmp_path / "running", windows.redirected())
    assert windows.serve(STORE_PYTHON)[1] == "Anvil" and windows.folder(STORE_PYTHON) == windows.lasting


def test_the_store_python_takes_an_ordinary_folder_along_for_both(windows):
    store(windows.usual, "Anvil").close()
    assert windows.serve(STORE_PYTHON)[1] == "Anvil"
    assert (
        windows.serve(ORDINARY_PYTHON) == ("", "Anvil") and windows.folder(ORDINARY_PYTHON) == windows.lasting
    )


def test_of_two_sets_each_python_opens_its_own_and_names_the_other(windows):
    store(windows.redirected(), "Store").close()
    store(windows.usual, "Ordinary").close()
    said, name = windows.serve(ORDINARY_PYTHON)
    assert name == "Ordinary" and str(windows.redirected()) in said
    said, name = windows.serve(STORE_PYTHON)
    assert name == "Store" and f"data in {windows.usual}" in said
    said, name = windows.serve(ORDINARY_PYTHON)
    assert name == "Ordinary" and str(windows.lasting) in said


@pytest.mark.parametrize(
    ("python", "opened", "named"), [(STORE_PYTHON, "3.12", "3.11"), (ORDINARY_PYTHON, "3.11", "3.12")]
)
def test_of_two_store_pythons_it_is_this_ones_data_or_else_the_latest(windows, python, opened, named):
    for version in ("3.11", "3.12"):
        store(windows.redirected(version), version).close()
    os.utime(windows.redirected("3.12") / "mechwright.sqlite3", (0, 0))
    said, name = windows.serve(python)
    assert name == opened and str(windows.redirected(named)) in said


def test_data_in_use_stays_until_it_is_free(windows):
    with closing(store(windows.redirected(), "Anvil")):
        said, name = windows.serve(STORE_PYTHON)
        assert name == "Anvil" and "Could not move" in said
        assert windows.folder(STORE_PYTHON) == windows.redirected()
    assert "Moved" in windows.serve(STORE_PYTHON)[0]


@pytest.mark.parametrize("step", ["shutil.copytree", "pathlib.Path.replace", "pathlib.Path.rename"])
def test_a_move_that_fails_leaves_one_set_and_is_tried_again(windows, monkeypatch, step):
    def fail(*_, **__):
        raise OSError(28, "No space left on device")

    store(windows.redirected(), "Anvil").close()
    with monkeypatch.context() as patch:
        patch.setattr(step, fail)
        said, name = windows.serve(STORE_PYTHON)
    assert name == "Anvil" and "No space" in said and not (windows.lasting / "mechwright.sqlite3").exists()
    assert "Moved" in windows.serve(STORE_PYTHON)[0]


def test_a_chosen_folder_is_left_alone(windows, monkeypatch, tmp_path):
    store(windows.redirected(), "Store").close()
    store(tmp_path / "chosen", "Chosen").close()
    monkeypatch.setenv("MECHWRIGHT_DATA", str(tmp_path / "chosen"))
    assert windows.serve(STORE_PYTHON) == ("", "Chosen") and not windows.lasting.exists()


def test_a_release_that_the_store_python_kept_is_served_whole(sqlite_site):
    home = sqlite_site.folder
    windows = Windows(home, None)
    windows.redirected().mkdir(parents=True)
    shutil.copy(RELEASES[0] / "mechwright.sqlite3", windows.redirected())
    (home / "sitecustomize.py").write_text(ON_WINDOWS.format(python=STORE_PYTHON, usual=str(windows.usual)))
    sqlite_site.environment |= dict.fromkeys(("HOME", "USERPROFILE", "PYTHONPATH"), str(home))
    del sqlite_site.environment["MECHWRIGHT_DATA"]
    assert_all_is_there(sqlite_site, RELEASES[0])
    assert (windows.lasting / "mechwright.sqlite3").exists() and not windows.redirected().exists()
