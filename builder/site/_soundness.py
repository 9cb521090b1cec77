"""Stops a start on a database that has lost its data, which would look to players like a new site."""

import hashlib
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import NoReturn

from django.conf import settings
from django.db import DatabaseError, connection
from django.db.migrations.recorder import MigrationRecorder

from builder.site.stopping import stop

_NOTE = "latest-backup"
_AFRESH = "To begin with no data instead, run `serve --start-empty`."


def note_backup(path: Path) -> None:
    with suppress(OSError):
        (settings.DATA_FOLDER / _NOTE).write_bytes(bytes(path.absolute()))


def _latest_backup() -> Path | None:
    folder: Path = settings.DATA_FOLDER
    known = [*folder.glob("backups/*.zip"), *folder.glob("backups/rescued-*.sqlite3")]
    with suppress(OSError):
        known.append(Path(os.fsdecode((folder / _NOTE).read_bytes())))
    return max(filter(Path.is_file, known), key=lambda path: path.stat().st_mtime, default=None)


def _refuse(fault: str, further: str = "") -> NoReturn:
    remedy = "No backup is known here. If you have one, run `restore --overwrite FILE`."
    if backup := _latest_backup():
        made = f"{datetime.fromtimestamp(backup.stat().st_mtime, UTC):%Y-%m-%d %H:%M} UTC"
        how = (
            "Run `restore --overwrite` on it"
            if backup.suffix == ".zip"
            else "Copy it to the database's place"
        )
        remedy = f"The latest backup is {backup}, of {made}. {how}."
    stop(f"The database {connection.settings_dict['NAME']} {fault}. {remedy} {further}")


def _mark(file: Path | None, state: str) -> Path:
    """Beside SQLite's file. One data folder may serve several PostgreSQL databases in turn."""
    if file:
        return file.with_name(f".{file.name}.{state}")
    place = repr([connection.settings_dict[key] for key in ("HOST", "PORT", "NAME")])
    folder: Path = settings.DATA_FOLDER
    return folder / f".postgres-{hashlib.sha256(place.encode()).hexdigest()[:12]}.{state}"


def _has_held_data(file: Path | None) -> bool:
    # Release 1.0 left no mark, but packed its static files once it had a database.
    is_usual = file == settings.DATA_FOLDER / "mechwright.sqlite3"
    return _mark(file, "used").exists() or (is_usual and (settings.DATA_FOLDER / "cache/static").is_dir())


class _Damaged(DatabaseError):
    pass


def is_damage(error: DatabaseError) -> bool:
    name = getattr(error.__cause__, "sqlite_errorname", "")
    return isinstance(error, _Damaged) or name.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB"))


def check_pages(file: Path | None) -> None:
    """Reads all of SQLite's file, since a query finds only the damage in its own way."""
    if file:
        with connection.cursor() as cursor:
            cursor.execute("PRAGMA quick_check(1)")
            if (finding := cursor.fetchone()[0]) != "ok":
                raise _Damaged(finding.splitlines()[-1])


def _is_set_up(file: Path | None) -> bool:
    # Opening an empty file would delete its journal, which may be all that is left.
    if file and not (file.exists() and file.stat().st_size):
        return False
    try:
        check_pages(file)
        return bool(MigrationRecorder(connection).applied_migrations())
    except DatabaseError as error:
        if not is_damage(error):
            raise
        _refuse(f"is damaged ({error})")


def mark_as_used(file: Path | None) -> None:
    with suppress(OSError):
        _mark(file, "used").touch()
        _mark(file, "new").unlink(missing_ok=True)


def allow_empty(file: Path | None) -> None:
    """The mark stays until the tables are made, so that a first start that was cut short can go on."""
    with suppress(OSError):
        _mark(file, "new").touch()


@contextmanager
def refusing_lost_data(file: Path | None) -> Iterator[None]:
    """Goes round the migrations."""
    if not _is_set_up(file) and not _mark(file, "new").exists():
        if file and not file.exists():
            if _has_held_data(file):
                _refuse("is missing, though it has been used. If it was moved, put it back", _AFRESH)
        elif file or _has_held_data(file):
            _refuse("is empty", _AFRESH)
        allow_empty(file)
    yield
    mark_as_used(file)
