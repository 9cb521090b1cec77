"""Opens the database and changes its schema: one process at a time, and never without a backup."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import django
from django.conf import settings
from django.core.management import call_command
from django.db import DatabaseError, connection, connections
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader

from builder._storage.disk import is_disk_full, keep_reserve, spend_reserve
from builder._storage.file_watch import watch
from builder.site._in_use import declare_serving
from builder.site._soundness import refusing_lost_data
from builder.site.backups.writing import dated_name, write_backup
from builder.site.data_folder import make_folder, taking_turns
from builder.site.stopping import stop

_ADVISORY_LOCK = int.from_bytes(b"mechwrig")


def sqlite_file() -> Path | None:
    return Path(connection.settings_dict["NAME"]) if connection.vendor == "sqlite" else None


@contextmanager
def explaining_failures() -> Iterator[None]:
    try:
        yield
    except DatabaseError as error:
        cause = "its disk is full. Free some room, and try again." if is_disk_full() else error
        stop(f"Cannot use the database {connection.settings_dict['NAME']}: {cause}")


@contextmanager
def schema_lock() -> Iterator[None]:
    if file := sqlite_file():
        with taking_turns(settings.DATA_FOLDER, "schema"):
            # It will hold every hangar's key, and SQLite would let all users of this computer read it.
            with suppress(OSError):
                file.touch(mode=0o600, exist_ok=False)
            yield
        return
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [_ADVISORY_LOCK])
        try:
            yield
        finally:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [_ADVISORY_LOCK])


def is_from_a_newer_version(loader: MigrationLoader) -> bool:
    known = set(loader.disk_migrations) | {
        replaced for migration in loader.disk_migrations.values() for replaced in migration.replaces
    }
    return any(key not in known for key in loader.applied_migrations if key[0] in loader.migrated_apps)


def refuse_newer_version(loader: MigrationLoader) -> None:
    if is_from_a_newer_version(loader):
        stop(
            "A newer Mechwright has upgraded this database. Run that version, or restore the backup "
            f"that it left in {settings.DATA_FOLDER / 'backups'}."
        )


def has_pending_migrations() -> bool:
    executor = MigrationExecutor(connection)
    refuse_newer_version(executor.loader)
    return bool(executor.migration_plan(executor.loader.graph.leaf_nodes()))


def safety_backup(reason: str) -> Path:
    folder = settings.DATA_FOLDER / "backups"
    make_folder(settings.DATA_FOLDER)
    make_folder(folder)
    path: Path = folder / dated_name(reason)
    write_backup(path)
    return path


def bring_up_to_date() -> None:
    spend_reserve()
    with (
        explaining_failures(),
        taking_turns(settings.DATA_FOLDER, "start"),
        refusing_lost_data(sqlite_file()),
    ):
        call_command("migrate", verbosity=0, skip_checks=True)


def _prepare_to_serve() -> None:
    declare_serving()
    bring_up_to_date()
    connections.close_all()
    keep_reserve()
    if file := sqlite_file():
        watch(file)


def open_existing() -> None:
    """For a host's commands. With the wrong environment they must not quietly start an empty site."""
    file = sqlite_file()
    spend_reserve()
    with explaining_failures():
        if (file and not (file.exists() and file.stat().st_size)) or not (
            loader := MigrationLoader(connection)
        ).applied_migrations:
            stop(
                f"There is no data in {connection.settings_dict['NAME']} yet. "
                "Use the same MECHWRIGHT_DATA and DATABASE_URL as the server."
            )
        refuse_newer_version(loader)


def open_for_queries() -> None:
    """For a command that uses the models, which need today's schema."""
    django.setup()
    open_existing()
    bring_up_to_date()
