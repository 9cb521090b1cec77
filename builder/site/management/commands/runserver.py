from django.core.management.commands import runserver

from builder.site.database import _prepare_to_serve
from builder.site.database import bring_up_to_date as bring_up_to_date


class Command(runserver.Command):
    """Migrates where Django's would only warn, and leaves static files to WhiteNoise."""

    def check_migrations(self) -> None:
        _prepare_to_serve()
