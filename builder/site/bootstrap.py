"""Installs the project into .venv for someone who has only Python. Uses only the standard library."""

import hashlib
import os
import re
import signal
import subprocess
import sys
from importlib import metadata
from pathlib import Path

from builder.site.stopping import stop


def _is_installed(*packages: str) -> bool:
    return all(any(metadata.distributions(name=package)) for package in packages)


def _succeeds(*command: object, **options: str) -> bool:
    words = [str(word) for word in command]
    # Held back, since an installer answers Ctrl+C with a traceback of its own.
    done = subprocess.run(words, env=os.environ | options, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    if done.returncode:
        print(done.stdout.decode(errors="replace"), end="", file=sys.stderr)
    return done.returncode == 0


def _has_lost_its_python(venv: Path, python: Path) -> bool:
    """Whether the Python that made it has been removed, or replaced with another minor version."""
    if not (venv / "pyvenv.cfg").exists():
        return python.is_symlink() and not python.exists()
    ask = [str(python), "-I", "-S", "-c", "import sys; print(*sys.version_info[:2], sep='.')"]
    try:
        present = subprocess.run(ask, capture_output=True, check=True).stdout.strip()
    except (OSError, subprocess.CalledProcessError):
        return True
    made_by = re.search(rb"^version\w* *= *(\d+\.\d+)", (venv / "pyvenv.cfg").read_bytes(), re.MULTILINE)
    return made_by is not None and made_by[1] != present


def _make_afresh(venv: Path) -> None:
    # In this process, since its own executable may be among what goes.
    from venv import create

    print("The Python that made .venv is gone or has changed, so .venv is made afresh.", file=sys.stderr)
    try:
        create(venv, clear=True, symlinks=os.name != "nt")
    except OSError as error:
        stop(f"Cannot replace {venv}: {error.strerror}. Delete that folder and try again.")


def _install(root: Path, python: Path, choices: list[str]) -> None:
    print("Installing what Mechwright needs into .venv. This happens once.", file=sys.stderr, flush=True)
    venv = root / ".venv"
    if not any(python.parent.glob("uv*")):
        made = python.exists() or _succeeds(sys.executable, "-m", "venv", "--without-pip", venv)
        # Debian's Python comes without ensurepip, but often with a pip of its own.
        has_pip = _is_installed("pip") and int(metadata.version("pip").split(".")[0]) >= 23
        if not (made and (has_pip or _succeeds(python, "-m", "ensurepip"))):
            stop("This Python cannot install packages. On Debian or Ubuntu: sudo apt install python3-venv")
        pip = [sys.executable, "-m", "pip", "--python", python] if has_pip else [python, "-m", "pip"]
        if not _succeeds(*pip, "install", "--quiet", "--disable-pip-version-check", "uv"):
            stop("Could not download the installer. Check the connection and try again.")
    # uv installs exactly the versions in the lock file, which are the ones that were tested.
    sync = ["sync", "--quiet", "--frozen", "--inexact", "--project", root, "--python", python, *choices]
    if not _succeeds(python, "-m", "uv", *sync, UV_PROJECT_ENVIRONMENT=str(venv), VIRTUAL_ENV=str(venv)):
        stop("The installation failed. Check the connection and try again, or delete .venv to start afresh.")


def ensure_installed(root: Path, for_tests: bool) -> None:
    """Returns if this Python has what is needed. Otherwise runs the same command in .venv."""
    wants_postgres = os.environ.get("DATABASE_URL", "").startswith("postgres")
    needed = ["mechwright", *(["pytest-django"] * for_tests), *(["psycopg"] * wants_postgres)]
    venv = root / ".venv"
    if _is_installed(*needed):
        return
    python = venv / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    choices = ([] if for_tests else ["--no-dev"]) + (["--extra=postgres"] if wants_postgres else [])
    # An upgrade changes the lock file, and a move breaks the paths in .venv.
    state = hashlib.sha256((root / "uv.lock").read_bytes() + os.fsencode(root)).hexdigest()
    stamp = venv / f".installed{''.join(choices)}"
    if _has_lost_its_python(venv, python):
        _make_afresh(venv)
    if not (python.exists() and stamp.exists() and stamp.read_text() == state):
        _install(root, python, choices)
        # What the tests need includes what serving needs.
        for covered in (choices, ["--no-dev", *choices] if for_tests else choices):
            (venv / f".installed{''.join(covered)}").write_text(state)
    elif Path(sys.prefix) == venv:
        stop("The installation in .venv is incomplete. Delete that folder and try again.")
    command = [str(python), str(root / "manage.py"), *sys.argv[1:]]
    if os.name == "nt":
        # Windows has no true exec: the console would take the parent's end for ours.
        # Ctrl+C reaches both, and is the child's to answer. It would inherit SIG_IGN.
        signal.signal(signal.SIGINT, lambda *_: None)
        raise SystemExit(subprocess.call(command))
    os.execv(python, command)
