from argparse import ArgumentParser, Namespace
from pathlib import Path

import django

from builder.site import database
from builder.site._soundness import note_backup
from builder.site.backups.layout import Manifest
from builder.site.backups.reading import is_backup
from builder.site.backups.writing import dated_name, write_backup
from builder.site.stopping import stop


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="OUT", help="a file, or a folder to put a dated file in")


def contents_of(manifest: Manifest) -> str:
    rows = {table.name: table.rows for table in manifest.tables}
    counts = {"hangars": "builder_hangar", "accounts": "auth_user", "matches": "games_match"}
    return ", ".join(f"{word}: {rows.get(table, 0):,}" for word, table in counts.items())


def run(arguments: Namespace) -> int:
    django.setup()
    path: Path = arguments.file
    if path.is_dir():
        path /= dated_name("mechwright")
    if path.exists() and (not path.is_file() or (path.stat().st_size and not is_backup(path))):
        stop(f"{path} exists and is not a backup, so it stays as it is. Choose another name.")
    database.open_existing()
    with database.explaining_failures():
        manifest = write_backup(path)
    note_backup(path)
    print(f"Saved and verified {path} ({contents_of(manifest)}).")
    return 0
