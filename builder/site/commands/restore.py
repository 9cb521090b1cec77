from argparse import ArgumentParser, Namespace
from pathlib import Path

import django
from django.core.management import call_command
from django.core.management.commands import migrate
from django.db import DatabaseError, connection
from django.db.migrations.loader import MigrationLoader

from builder.site import database
from builder.site._in_use import with_no_server
from builder.site._soundness import check_pages, is_damage, mark_as_used
from builder.site.backups.reading import verified
from builder.site.backups.restoring import holds_data, replace_everything
from builder.site.backups.writing import dated_name
from builder.site.commands.backup import contents_of
from builder.site.stopping import stop


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="IN", help="a file made by `mechwright backup`")
    parser.add_argument("--overwrite", action="store_true", help="replace the data that is there now")
    parser.add_argument("--check", action="store_true", help="only verify the backup")


def _set_aside(file: Path) -> Path:
    connection.close()
    kept = file.parent / Path(dated_name("before-restore")).with_suffix(".sqlite3")
    for ending in ("", "-wal", "-shm"):
        if (part := Path(f"{file}{ending}")).exists():
            part.rename(f"{kept}{ending}")
    file.touch(mode=0o600)
    return kept


def _keep_present_data(may_overwrite: bool) -> Path | None:
    """Saves what the restore will replace, and says where."""
    refusal = "The database holds data. Add --overwrite to replace it; a copy of it will be kept."
    file = database.sqlite_file()
    try:
        if file and not file.stat().st_size and Path(f"{file}-wal").exists():
            return _set_aside(file)
        check_pages(file)
        if not holds_data():
            return None
        if not may_overwrite:
            stop(refusal)
        if not database.is_from_a_newer_version(MigrationLoader(connection)):
            return database.safety_backup("before-restore")
    except DatabaseError as error:
        if not is_damage(error):
            raise
        if not may_overwrite:
            stop("The database is damaged. Add --overwrite to replace it; the damaged file will be kept.")
    # It is damaged or from a newer version, so we cannot read it into a backup.
    if not file:
        stop("A newer Mechwright has upgraded this database. Restore into a new, empty one.")
    return _set_aside(file)


def run(arguments: Namespace) -> int:
    django.setup()
    with verified(arguments.file) as backup:
        summary = f"the backup of {backup.manifest.created} ({contents_of(backup.manifest)})"
        if arguments.check:
            print(f"Verified {summary}.")
            return 0
        with database.explaining_failures(), with_no_server(), database.schema_lock():
            if kept := _keep_present_data(arguments.overwrite):
                print(f"The data that was here is kept in {kept}")
            replace_everything(backup)
            # Django's own command: we hold the lock, and the backup is at hand.
            call_command(migrate.Command(), verbosity=0, skip_checks=True)
            mark_as_used(database.sqlite_file())
    print(f"Restored {summary}.")
    return 0
