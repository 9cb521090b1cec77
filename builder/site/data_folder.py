"""The data folder and the secret key in it. Neither is made until something needs it."""

import os
import secrets
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from builder.site.stopping import stop


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        stop(f"Cannot make the data folder {folder}: {error.strerror}. Set MECHWRIGHT_DATA to another.")
    if not os.access(folder, os.W_OK):
        stop(f"Cannot write to the data folder {folder}. Set MECHWRIGHT_DATA to another.")


@contextmanager
def _holding(file: Path, patience: float, *, shared: bool = False) -> Iterator[None]:
    """Locks a file. SQLite's locks can be shared, work on every system, and die with their holder."""
    with closing(sqlite3.connect(file, patience, isolation_level=None, check_same_thread=False)) as lock:
        lock.execute("PRAGMA journal_mode=OFF")  # So that it needs no room on the disk.
        lock.executescript("BEGIN; SELECT * FROM sqlite_master" if shared else "BEGIN EXCLUSIVE")
        yield


@contextmanager
def taking_turns(folder: Path, job: str) -> Iterator[None]:
    """Lets one process in at a time."""
    make_folder(folder)
    with _holding(folder / f".{job}.lock", 3600):
        yield


def lasting_key(folder: Path) -> str:
    path = folder / "secret-key"
    if not path.exists():
        with taking_turns(folder, "key"):
            if not path.exists():
                draft = path.with_suffix(".new")
                with open(draft, "w", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
                    file.write(secrets.token_urlsafe(48))
                    file.flush()
                    os.fsync(file.fileno())
                draft.replace(path)
    try:
        key = path.read_text(errors="replace").strip()
    except OSError as error:
        stop(f"Cannot read {path}: {error.strerror}.")
    if len(key) < 50:
        stop(
            f"The secret key in {path} is damaged. Delete that file to have a new one made; no work is lost."
        )
    return key
