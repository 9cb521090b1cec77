"""A backup is a ZIP file: manifest.json, and for each table one file with a JSON list a row.

The manifest names the migrations that had been applied. Any later version can rebuild that schema on
either database, load the rows, and migrate from there.
"""

from collections.abc import Iterable
from typing import Any

from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.db.models import Field, Model
from pydantic import BaseModel

FORMAT = "mechwright/backup"
VERSION = 1
MANIFEST = "manifest.json"


class Table(BaseModel):
    name: str
    columns: list[str]
    rows: int
    sha256: str

    @property
    def member(self) -> str:
        return member_for(self.name)


class Manifest(BaseModel):
    created: str
    migrations: list[tuple[str, str]]
    tables: list[Table]


def member_for(table: str) -> str:
    return f"tables/{table}.jsonl"


def models_after(migrations: Iterable[tuple[str, str]]) -> dict[str, type[Model]]:
    """The models as those migrations left them, by table."""
    state = MigrationLoader(None).project_state(list(migrations))
    return {model._meta.db_table: model for model in state.apps.get_models(include_auto_created=True)}


def fields_of(model: type[Model]) -> dict[str, "Field[Any, Any]"]:
    return {str(field.column): field for field in model._meta.local_concrete_fields}


def quoted(name: str) -> str:
    return connection.ops.quote_name(name)
