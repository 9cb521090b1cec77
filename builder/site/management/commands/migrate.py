from typing import Any

from django.core.management.commands import migrate
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder

from builder.site import database


class Command(migrate.Command):
    """Django's own command, behind a lock and a backup."""

    def execute(self, *args: Any, **options: Any) -> Any:
        with database.explaining_failures(), database.schema_lock():
            only_looking = options["plan"] or options["check_unapplied"]
            # Naming an app may mean migrating backwards.
            changing = database.has_pending_migrations() or options["app_label"]
            if changing and not only_looking and MigrationRecorder(connection).applied_migrations():
                print(f"Backed up to {database.safety_backup('before-upgrade')}", flush=True)
            return super().execute(*args, **options)
