"""The disk that SQLite's file is on, and a little of it held back for the day that it fills."""

import os
import shutil
from contextlib import suppress
from pathlib import Path

from django.db import connection

_FULL_UNDER_BYTES = 2**18
_RESERVE_BYTES = 2**18


def _folder() -> Path | None:
    return Path(connection.settings_dict["NAME"]).parent if connection.vendor == "sqlite" else None


def is_disk_full() -> bool:
    with suppress(OSError):
        if folder := _folder():
            return shutil.disk_usage(folder).free < _FULL_UNDER_BYTES
    return False


def spend_reserve() -> None:
    """SQLite cannot even read without making a small file beside the database."""
    if (folder := _folder()) and is_disk_full():
        with suppress(OSError):
            (folder / ".reserve").unlink()


def keep_reserve() -> None:
    """As much of it as there is room for. It is random, so that no file system can pack it."""
    if folder := _folder():
        with suppress(OSError), (folder / ".reserve").open("ab", buffering=0) as file:
            file.write(os.urandom(max(0, _RESERVE_BYTES - file.tell())))
