"""Ctrl+C reaches every process of a terminal, on Windows as here, and none may answer with a traceback."""

import json
import os
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from tests.serving import PATIENCE, ROOT

pytestmark = pytest.mark.skipif(os.name == "nt", reason="it signals a POSIX process group")

WAITS = "import time; open({ready!r}, 'w').close(); time.sleep(60)"
AS_ON_WINDOWS = """
import os, pathlib, sys, types
from builder.site import bootstrap
bootstrap.os = types.SimpleNamespace(**vars(os) | {"name": "nt"})
bootstrap._is_installed = lambda *packages: False
bootstrap._install = lambda *_: None
bootstrap.ensure_installed(pathlib.Path(sys.argv[1]), False)
"""
SLOW_TO_STOP = """
import time
try:
    open({ready!r}, "w").close()
    time.sleep(60)
except KeyboardInterrupt:
    time.sleep(0.5)
    print("Saved")
"""


@pytest.fixture
def ready(tmp_path):
    return str(tmp_path / "ready")


@pytest.fixture
def interrupt(ready, tmp_path):
    """Runs a command, and presses Ctrl+C when one of its processes makes the file that says it is ready."""

    def run(*command, **variables):
        with subprocess.Popen(
            command,
            env=os.environ | {"PYTHONPATH": str(tmp_path)} | variables,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            process_group=0,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        ) as process:
            while not Path(ready).exists():
                assert process.poll() is None, process.stdout.read()
                time.sleep(0.01)
            os.killpg(process.pid, signal.SIGINT)
            output = process.communicate(timeout=PATIENCE)[0]
        assert "Traceback" not in output and "KeyboardInterrupt" not in output, output
        return process.returncode, output

    return run


def test_on_windows_the_parent_waits_for_the_server_to_finish(interrupt, ready, tmp_path):
    (tmp_path / ".venv/Scripts").mkdir(parents=True)
    (tmp_path / ".venv/Scripts/python.exe").symlink_to(sys.executable)
    (tmp_path / "uv.lock").touch()
    (tmp_path / "manage.py").write_text(SLOW_TO_STOP.format(ready=ready))
    assert interrupt(sys.executable, "-c", AS_ON_WINDOWS, tmp_path) == (0, "Saved\n")


def test_during_the_installation(interrupt, ready, tmp_path):
    shutil.copy(ROOT / "manage.py", tmp_path)
    (tmp_path / "builder").symlink_to(ROOT / "builder")
    (tmp_path / "uv.lock").touch()
    (tmp_path / "ensurepip.py").write_text(WAITS.format(ready=ready))
    status, _ = interrupt(sys.executable, "-S", tmp_path / "manage.py")
    assert status == 130 and not list(tmp_path.glob(".venv/.installed*"))


@pytest.mark.parametrize(
    "words",
    [
        [ROOT / "manage.py", "shell", "-c", "import django_waits"],
        ["-c", "import sys; from builder.site.command import main; sys.exit(main(['serve']))"],
    ],
    ids=["a command of Django's", "the installed command"],
)
def test_in_a_command(interrupt, ready, tmp_path, words):
    for module in ("django_waits", "ifaddr"):
        (tmp_path / f"{module}.py").write_text(WAITS.format(ready=ready))
    assert interrupt(sys.executable, *words)[0] == 130


def test_while_a_pdf_worker_starts(interrupt, ready, tmp_path):
    starting = WAITS.format(ready=ready).replace("60", "0.5")
    (tmp_path / "sitecustomize.py").write_text(f"import sys\nif sys.flags.safe_path: {starting}")
    case = json.loads((ROOT / "tests/builder/site/armies.jsonl").read_text().splitlines()[0])
    (tmp_path / "army.json").write_text(json.dumps(case["input"]))
    words = ["sheets", tmp_path / "army.json", "-o", tmp_path / "army.pdf"]
    assert interrupt(sys.executable, ROOT / "manage.py", *words)[0] == 130
    assert not (tmp_path / "army.pdf").exists()
