"""The application, ready to serve: importing this migrates the database and packs the static files."""

import logging
import os
from pathlib import Path
from wsgiref.headers import Headers

import django
from django.conf import settings
from django.core.handlers.wsgi import WSGIHandler
from django.urls import reverse
from whitenoise import WhiteNoise

from builder.site import static_files
from builder.site.database import _prepare_to_serve
from builder.site.database import bring_up_to_date as bring_up_to_date


def _forbid_sniffing(headers: Headers, path: str, url: str) -> None:
    headers["X-Content-Type-Options"] = "nosniff"


def _packed_files() -> Path | None:
    """With no room for the copies, Django's middleware serves the files as they are."""
    try:
        return static_files.pack(settings.ASSETS, settings.STATIC_VERSION, settings.DATA_FOLDER)
    except OSError as error:
        logging.getLogger(__name__).error("The static files could not be packed: %s", error.strerror)
        return None


os.environ.setdefault("DJANGO_SETTINGS_MODULE", "builder.site.settings")
django.setup()
# A key that cannot be read, or a game that lacks a part, must stop start-up and not somebody's request.
str(settings.SECRET_KEY)
reverse("home")
_prepare_to_serve()

application = WhiteNoise(
    WSGIHandler(),
    root=_packed_files(),
    prefix="/static/",
    immutable_file_test=".",
    add_headers_function=_forbid_sniffing,
)
