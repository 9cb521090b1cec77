"""Opens a backup, and proves it whole before anything relies on it."""

import hashlib
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from django.db.migrations.loader import MigrationLoader

from builder.exchange.reading import Unreadable, check_header, parse_json, shown, validated
from builder.rules import limits
from builder.site.backups import layout

# What zipfile raises for a file that is cut short, scrambled, encrypted or lacks a member.
_DAMAGE = (BadZipFile, zlib.error, EOFError, KeyError, RuntimeError, OSError, ValueError)


@dataclass(frozen=True)
class Backup:
    archive: ZipFile
    manifest: layout.Manifest

    def lines(self, table: layout.Table) -> Iterator[bytes]:
        with self.archive.open(table.member) as member:
            while line := member.readline(limits.UNPACKED_BYTES):
                if not line.endswith(b"\n"):
                    raise Unreadable(f"the backup is damaged: a row of {table.member} has no end")
                yield line


def _manifest_of(archive: ZipFile) -> layout.Manifest:
    if layout.MANIFEST not in archive.namelist():
        raise Unreadable("it is not a backup. A hangar's archive is imported on the hangar page")
    with archive.open(layout.MANIFEST) as member:
        data = parse_json(member.read(limits.FILE_BYTES + 1))
    check_header(data, layout.FORMAT)
    return validated(layout.Manifest, data)


def _check_schema(manifest: layout.Manifest) -> None:
    known = MigrationLoader(None).graph.nodes
    if any(migration not in known for migration in manifest.migrations):
        raise Unreadable("the backup is from a newer Mechwright; upgrade to restore it")
    models = layout.models_after(manifest.migrations)
    expected = sorted((name, sorted(layout.fields_of(model))) for name, model in models.items())
    if not expected or expected != sorted((table.name, sorted(table.columns)) for table in manifest.tables):
        raise Unreadable("the backup is damaged: its list of tables is wrong")


def _check_rows(backup: Backup, table: layout.Table) -> None:
    digest, count = hashlib.sha256(), 0
    for line in backup.lines(table):
        digest.update(line)
        count += 1
    if (count, digest.hexdigest()) != (table.rows, table.sha256):
        raise Unreadable(f"the backup is damaged: {table.member} does not match its checksum")


@contextmanager
def verified(path: Path) -> Iterator[Backup]:
    with ExitStack() as stack:
        try:
            file = stack.enter_context(path.open("rb"))
        except OSError as error:
            raise Unreadable(error.strerror or "it cannot be opened") from error
        try:
            archive = stack.enter_context(ZipFile(file))
            backup = Backup(archive, _manifest_of(archive))
            _check_schema(backup.manifest)
            for table in backup.manifest.tables:
                _check_rows(backup, table)
        except _DAMAGE as error:
            raise Unreadable(f"it is not a backup, or it is damaged: {shown(str(error))}") from error
        yield backup


def is_backup(path: Path) -> bool:
    try:
        with ZipFile(path) as archive:
            _manifest_of(archive)
    except (Unreadable, *_DAMAGE):
        return False
    return True
