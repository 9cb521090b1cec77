from django.conf import settings
from django.core.management.commands import runserver

from builder.site._addresses import _note_address
from builder.site.database import _prepare_to_serve
from builder.site.database import bring_up_to_date as bring_up_to_date


class Command(runserver.Command):
    """Migrates where Django's would only warn, and leaves static files to WhiteNoise."""

    use_ipv6: bool

    def check_migrations(self) -> None:
        _prepare_to_serve()

    def on_bind(self, server_port: int) -> None:
        host = "[::1]" if self.use_ipv6 else "127.0.0.1"  # Without --lan, the site answers to no other.
        _note_address(settings.PUBLIC_URL or f"http://{host}:{server_port}")
        super().on_bind(server_port)
