"""The real installation needs the network, so CI runs it. These hold the decisions around it."""

import os
import subprocess
import sys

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
