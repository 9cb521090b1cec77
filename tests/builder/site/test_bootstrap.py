"""The real installation needs the network, so CI runs it. These hold the decisions around it."""

import os
import re
import subprocess
import sys
import venv

import pytest

from builder.site import bootstrap
from tests.serving import ROOT


def test_what_runs_before_the_installation_needs_only_the_standard_library():
    code = "from builder.site import bootstrap, command"
    assert subprocess.call([sys.executable, "-S", "-E", "-c", code], cwd=ROOT) == 0


@pytest.mark.skipif(os.name == "nt", reason="Windows lays .venv out differently")
def test_it_installs_once_and_again_when_the_needs_change(tmp_path, monkeypatch):
    installs, runs = [], []

    def install(root, python, choices):
        python.parent.mkdir(parents=True, exist_ok=True)
        python.touch()
        installs.append(choices)

    monkeypatch.setattr(bootstrap, "_is_installed", lambda *packages: False)
    monkeypatch.setattr(bootstrap, "_install", install)
    monkeypatch.setattr(os, "execv", lambda python, command: runs.append(python))
    monkeypatch.setenv("DATABASE_URL", "")
    for lock, for_tests in (("first", False), ("first", False), ("first", True), ("upgraded", False)):
        (tmp_path / "uv.lock").write_text(lock)
        bootstrap.ensure_installed(tmp_path, for_tests)
    assert installs == [["--no-dev"], [], ["--no-dev"]]
    assert runs == [tmp_path / ".venv/bin/python"] * 4


def leave_dangling(venv):
    (venv / "bin/python").unlink()
    (venv / "bin/python").symlink_to(venv / "gone")


def replace_with_another_version(venv):
    made_by = (venv / "pyvenv.cfg").read_text()
    (venv / "pyvenv.cfg").write_text(re.sub(r"version = 3\.\d+", "version = 3.1", made_by))


def lose_its_home_as_on_windows(venv):
    (venv / "bin/python").unlink()
    (venv / "bin/python").write_text("#!/bin/sh\necho 'No Python at C:/Python311' >&2; exit 103")
    (venv / "bin/python").chmod(0o700)


@pytest.mark.skipif(os.name == "nt", reason="Windows lays .venv out differently")
@pytest.mark.parametrize(
    "upgrade", [leave_dangling, replace_with_another_version, lose_its_home_as_on_windows]
)
def test_a_venv_whose_python_has_gone_is_made_afresh(tmp_path, monkeypatch, capfd, upgrade):
    folder, installs = tmp_path / ".venv", []
    venv.create(folder, symlinks=True)
    (folder / "old-package").touch()
    (tmp_path / "uv.lock").touch()
    monkeypatch.setattr(bootstrap, "_is_installed", lambda *packages: False)
    monkeypatch.setattr(bootstrap, "_install", lambda *_: installs.append((folder / "old-package").exists()))
    monkeypatch.setattr(os, "execv", lambda python, command: subprocess.check_call([python, "-c", ""]))
    bootstrap.ensure_installed(tmp_path, False)
    upgrade(folder)
    for _ in range(2):
        bootstrap.ensure_installed(tmp_path, False)
    assert installs == [True, False]
    [line] = capfd.readouterr().err.splitlines()
    assert "afresh" in line
