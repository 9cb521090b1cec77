"""Where servers of this data folder listen, for the commands that print links.

Each server leaves an empty file that is named after its address, and holds a lock on it while it runs.
"""

import sqlite3
from contextlib import ExitStack, suppress
from pathlib import Path
from urllib.parse import quote, unquote

from django.conf import settings

from builder.site.data_folder import _holding

_held = ExitStack()


def _folder() -> Path:
    return Path(settings.DATA_FOLDER, "cache", "addresses")


def _is_running(note: Path) -> bool:
    try:
        with _holding(note, 0, shared=True):
            return False
    except sqlite3.OperationalError:
        return True


def _note_address(url: str) -> None:
    # A full disk is no reason not to serve.
    with suppress(OSError, sqlite3.Error):
        _folder().mkdir(parents=True, exist_ok=True)
        for stopped in [note for note in _folder().glob("*.lock") if not _is_running(note)]:
            stopped.unlink()
        _held.enter_context(_holding(_folder() / f"{quote(url, safe='')}.lock", 1))


def _noted_address() -> str:
    """Of the latest server that still runs, or else of the latest. Empty if there has been none."""
    with suppress(OSError):
        if notes := list(_folder().glob("*.lock")):
            return unquote(max(notes, key=lambda note: (_is_running(note), note.stat().st_mtime_ns)).stem)
    return ""
