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
def taking_turns(folder: Path, job: str) -> Iterator[None]:
    """Lets one process in at a time. SQLite's lock works on every system, and dies with its holder."""
    make_folder(folder)
    with closing(sqlite3.connect(folder / f".{job}.lock", timeout=3600, isolation_level=None)) as lock:
        lock.execute("PRAGMA journal_mode=OFF")  # So that it needs no room on the disk.
        lock.execute("BEGIN EXCLUSIVE")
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
