import re

from django.http import HttpResponse
from django.utils.http import content_disposition_header


def download(content: bytes, content_type: str, name: str, extension: str) -> HttpResponse:
    """A file named after something that a player named, in letters that every system accepts."""
    stem = re.sub(r"[\W_]+", "-", name).strip("-")[:60] or "mechwright"
    disposition = content_disposition_header(True, f"{stem}.{extension}")
    return HttpResponse(content, content_type, headers={"Content-Disposition": disposition})
