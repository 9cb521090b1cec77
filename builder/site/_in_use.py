"""Lets `restore` know that a server is running, whose saves it would throw away."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

from django.conf import settings
from django.db import connection
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.backends.signals import connection_created

from builder.site.data_folder import _holding, make_folder
from builder.site.stopping import stop

_ADVISORY_LOCK = int.from_bytes(b"mechserv")
_SECONDS_TO_FINISH_STOPPING = 2
_held = ExitStack()


def _lock_file() -> Path:
    make_folder(settings.DATA_FOLDER)
    database = Path(connection.settings_dict["NAME"])
    folder = database.parent if connection.vendor == "sqlite" else settings.DATA_FOLDER
    return folder / f".{database.name}.lock"


def _tell_postgres(connection: BaseDatabaseWrapper, **_: Any) -> None:
    """For a `restore` that runs on another machine."""
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock_shared(%s)", [_ADVISORY_LOCK])


def declare_serving() -> None:
    """Holds for the life of this process. It waits for a restore that is under way."""
    try:
        _held.enter_context(_holding(_lock_file(), 3600, shared=True))
    except sqlite3.Error as error:
        stop(f"Cannot use the database {connection.settings_dict['NAME']}: {error}")
    if connection.vendor == "postgresql":
        connection_created.connect(_tell_postgres)


@contextmanager
def with_no_server() -> Iterator[None]:
    refusal = "A server is using this database, and what it saves meanwhile would be lost. Stop it first."
    with ExitStack() as stack:
        try:
            stack.enter_context(_holding(_lock_file(), _SECONDS_TO_FINISH_STOPPING))
        except sqlite3.Error as error:
            stop(refusal if error.sqlite_errorname == "SQLITE_BUSY" else f"Cannot use the database: {error}")
        if connection.vendor == "postgresql":
            with connection.cursor() as cursor:
                cursor.execute("SELECT pg_try_advisory_lock(%s)", [_ADVISORY_LOCK])
                if not cursor.fetchone()[0]:
                    stop(refusal)
        yield
