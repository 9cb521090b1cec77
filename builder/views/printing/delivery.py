"""Hands a PDF to the browser, from the workers of this server process."""

import json
import threading
from collections.abc import Generator, Iterator
from contextlib import closing
from functools import cache
from itertools import chain

from django.conf import settings
from django.http import HttpResponse, StreamingHttpResponse

from builder.printing._ahead import PrintAhead
from builder.printing.document import CannotPrint, Document
from builder.printing.messages import Pdf
from builder.printing.press import Press, Progress, missing_glyphs_advice, usual_workers
from builder.views.downloads import download

_press: Press | None = None
_ahead_of = cache(PrintAhead)
_lock = threading.Lock()


def site_press() -> Press:
    global _press
    with _lock:
        if _press is None:
            _press = Press(
                settings.PDF_WORKERS or usual_workers(), settings.PDF_NICENESS, plain=settings.PDF_PLAIN
            )
        return _press


def _start_workers() -> None:
    site_press().warm()
    _ahead_of(site_press()).spare.warm()


def _print_ahead(browser: str, document: Document) -> HttpResponse:
    press = site_press()
    with _lock:
        _ahead_of(press).start(browser, document)
    return HttpResponse(status=202)


def _as_file(document: Document, content: bytes) -> HttpResponse:
    return download(content, "application/pdf", document.title, "pdf")


def pdf_file(document: Document) -> HttpResponse:
    return _as_file(document, site_press().pdf(document).content)


def _line(**news: object) -> bytes:
    return json.dumps(news).encode() + b"\n"


def _told(first: Progress | Pdf, rest: Generator[Progress | Pdf, None, None]) -> Iterator[bytes]:
    with closing(rest):
        try:
            for step in chain([first], rest):
                if isinstance(step, Progress):
                    yield _line(done=step.done, total=step.total)
                else:
                    yield _line(bytes=len(step.content), advice=missing_glyphs_advice(step.missing))
                    yield step.content
        except CannotPrint as reason:
            yield _line(error=str(reason))


def pdf_with_progress(document: Document) -> StreamingHttpResponse:
    """Lines of JSON as the sheets are done, and then the PDF itself.

    One reply carries the whole job, so no other server process need know of it, and it ends when its
    player leaves.
    """
    steps = site_press().run(document)
    headers = {
        "Content-Type": "application/octet-stream",
        "Content-Disposition": _as_file(document, b"")["Content-Disposition"],
        "X-Accel-Buffering": "no",
    }
    return StreamingHttpResponse(_told(next(steps), steps), headers=headers)
