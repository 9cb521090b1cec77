"""Writes one moment of the database to a file, without holding up the players."""

import hashlib
import json
import os
import tempfile
from base64 import b64encode
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, date, datetime, time, timedelta
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from django.db import connection, transaction
from django.db.migrations.loader import MigrationLoader
from django.db.models import Model
from django.utils.duration import duration_iso_string

from builder.site.backups import layout
from builder.site.backups.reading import verified
from builder.site.stopping import stop


def dated_name(stem: str) -> str:
    return f"{stem}-{datetime.now(UTC):%Y%m%d-%H%M%S-%f}.zip"


@contextmanager
def _snapshot() -> Iterator[None]:
    connection.ensure_connection()
    usual = vars(connection).get("transaction_mode")
    # SQLite's usual IMMEDIATE would take the write lock for the whole backup.
    vars(connection)["transaction_mode"] = "DEFERRED"
    try:
        with transaction.atomic(durable=True):
            if connection.vendor == "postgresql":
                with connection.cursor() as cursor:
                    cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
            yield
    finally:
        vars(connection)["transaction_mode"] = usual


def _as_text(value: object) -> str:
    """Django's own encoder would round times to the millisecond."""
    if isinstance(value, date | time):
        return value.isoformat()
    if isinstance(value, bytes | memoryview):
        return b64encode(value).decode()
    return duration_iso_string(value) if isinstance(value, timedelta) else str(value)


def _write_table(archive: ZipFile, name: str, model: type[Model]) -> layout.Table:
    fields = layout.fields_of(model)
    rows = model._base_manager.order_by("pk").values_list(*(field.attname for field in fields.values()))
    digest, count = hashlib.sha256(), 0
    with archive.open(layout.member_for(name), "w", force_zip64=True) as member:
        for row in rows.iterator(chunk_size=200):
            line = json.dumps(row, default=_as_text, separators=(",", ":")).encode() + b"\n"
            member.write(line)
            digest.update(line)
            count += 1
    return layout.Table(name=name, columns=list(fields), rows=count, sha256=digest.hexdigest())


def _write_archive(archive: ZipFile) -> None:
    with _snapshot():
        loader = MigrationLoader(connection)
        applied = sorted(key for key in loader.applied_migrations if key in loader.graph.nodes)
        tables = [_write_table(archive, *pair) for pair in sorted(layout.models_after(applied).items())]
    created = datetime.now(UTC).isoformat(timespec="seconds")
    manifest = layout.Manifest(created=created, migrations=applied, tables=tables)
    header = {"format": layout.FORMAT, "version": layout.VERSION}
    archive.writestr(layout.MANIFEST, json.dumps(header | manifest.model_dump(), indent=1))


def write_backup(path: Path) -> layout.Manifest:
    """The file gets its name only once it has been read back whole. Only its owner may read it."""
    try:
        with tempfile.TemporaryDirectory(dir=path.parent, prefix=".mechwright-") as folder:
            draft = Path(folder, path.name)
            draft.touch(mode=0o600)
            with draft.open("wb") as file:
                with ZipFile(file, "w", ZIP_DEFLATED) as archive:
                    _write_archive(archive)
                file.flush()
                os.fsync(file.fileno())
            with verified(draft) as backup:
                manifest = backup.manifest
            draft.replace(path)
    except OSError as error:
        stop(f"Cannot write the backup {path}: {error.strerror}.")
    return manifest
