"""The application, ready to serve: importing this migrates the database and packs the static files."""

import os
from wsgiref.headers import Headers

import django
from django.conf import settings
from django.core.handlers.wsgi import WSGIHandler
from django.db import connections
from whitenoise import WhiteNoise

from builder.site import static_files
from builder.site.database import bring_up_to_date


def _forbid_sniffing(headers: Headers, path: str, url: str) -> None:
    headers["X-Content-Type-Options"] = "nosniff"


os.environ.setdefault("DJANGO_SETTINGS_MODULE", "builder.site.settings")
django.setup()
# A key that cannot be read or made must stop start-up, not somebody's request.
str(settings.SECRET_KEY)
bring_up_to_date()
connections.close_all()

application = WhiteNoise(
    WSGIHandler(),
    root=static_files.pack(settings.ASSETS, settings.STATIC_VERSION, settings.DATA_FOLDER),
    prefix="/static/",
    immutable_file_test=".",
    add_headers_function=_forbid_sniffing,
)
