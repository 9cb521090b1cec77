"""Replaces the database with a backup, in one transaction: all of it arrives, or nothing changes."""

import json
from itertools import islice
from typing import Any

from django.core.exceptions import ValidationError
from django.core.management.color import no_style
from django.db import DataError, IntegrityError, connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.models import Field, JSONField, Model

from builder.exchange.reading import Unreadable
from builder.site.backups import layout
from builder.site.backups.reading import Backup

_PREFIXES = ("builder_", "games_", "auth_", "django_")
# Django fills these by itself in a new database.
_BOOKKEEPING = ("django_migrations", "django_content_type", "auth_permission")


def _our_tables() -> list[str]:
    return [name for name in connection.introspection.table_names() if name.startswith(_PREFIXES)]


def holds_data() -> bool:
    with connection.cursor() as cursor:
        for name in set(_our_tables()).difference(_BOOKKEEPING):
            cursor.execute(f"SELECT 1 FROM {layout.quoted(name)} LIMIT 1")
            if cursor.fetchone():
                return True
    return False


def _rebuild_schema(migrations: list[tuple[str, str]]) -> None:
    with connection.cursor() as cursor:
        cascade = " CASCADE" if connection.vendor == "postgresql" else ""
        for name in _our_tables():
            cursor.execute(f"DROP TABLE {layout.quoted(name)}{cascade}")
    executor = MigrationExecutor(connection)
    graph = executor.loader.graph
    in_order = dict.fromkeys(step for target in migrations for step in graph.forwards_plan(target))
    executor.migrate(migrations, plan=[(graph.nodes[step], False) for step in in_order])
    if connection.vendor == "postgresql":
        # A key that a migration adds is checked row by row for the rest of its transaction.
        with connection.cursor() as cursor:
            cursor.execute("SET CONSTRAINTS ALL DEFERRED")


def _for_database(field: "Field[Any, Any]", value: object) -> object:
    if value is None and isinstance(field, JSONField) and not field.null:
        return connection.ops.adapt_json_value(None, None)
    return field.get_db_prep_save(field.to_python(value), connection)


def _load(backup: Backup, table: layout.Table, model: type[Model]) -> None:
    """Plain SQL, since saving a model would stamp it with today's date."""
    fields = [layout.fields_of(model)[column] for column in table.columns]
    columns, blanks = ", ".join(map(layout.quoted, table.columns)), ", ".join(["%s"] * len(fields))
    insert = f"INSERT INTO {layout.quoted(table.name)} ({columns}) VALUES ({blanks})"
    rows: Any = (
        [_for_database(*pair) for pair in zip(fields, json.loads(line), strict=True)]
        for line in backup.lines(table)
    )
    with connection.cursor() as cursor:
        while batch := list(islice(rows, 200)):
            cursor.executemany(insert, batch)
        for statement in connection.ops.sequence_reset_sql(no_style(), [model]):
            cursor.execute(statement)


def replace_everything(backup: Backup) -> None:
    """Leaves the schema as it was when the backup was made. Migrating from there is the caller's job."""
    models = layout.models_after(backup.manifest.migrations)
    try:
        # SQLite can switch its checks off only outside a transaction.
        with connection.constraint_checks_disabled(), transaction.atomic(durable=True):
            _rebuild_schema(backup.manifest.migrations)
            for table in backup.manifest.tables:
                _load(backup, table, models[table.name])
            connection.check_constraints()
    except (DataError, IntegrityError, ValidationError, ValueError, TypeError) as error:
        cause = str(error).partition("\n")[0][:200]
        raise Unreadable(f"a row does not fit this database, so nothing was changed: {cause}") from error
