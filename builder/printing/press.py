"""Documents in, PDFs out: sheets are typeset side by side, cached by content, and bound."""

import os
import time
from collections.abc import Generator
from concurrent.futures import FIRST_COMPLETED, Future, wait
from dataclasses import dataclass

from builder.printing.assets import STATIC
from builder.printing.cache import PdfCache, content_key
from builder.printing.document import A4, CannotPrint, Document, Sheet
from builder.printing.giving_way import giving_way
from builder.printing.markup import sheet_html, stylesheets
from builder.printing.messages import Bind, Pdf, Styles, Typeset
from builder.printing.parts import Head
from builder.printing.pool import NoPango, Pool, TooSlow

MOST_JOBS = 6
SECONDS_A_SHEET = 60
SECONDS_A_JOB = 600
CACHE_BYTES = 48 * 1024 * 1024
_WARM_UP = Document(
    "Warm-up", "", A4, (Sheet("", "builder/printing/head.html", {"head": Head("Tab", "Name", "Subtitle")}),)
)


class Busy(CannotPrint):
    def __init__(self) -> None:
        super().__init__("Several PDFs are being made just now. Try again in a few seconds.")


@dataclass(frozen=True)
class Progress:
    done: int
    total: int


def usual_workers() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(cores, 4)


def missing_glyphs_advice(missing: str) -> str:
    if not missing:
        return ""
    named = ", ".join(f"{character} (U+{ord(character):04X})" for character in missing[:8])
    more = f" and {len(missing) - 8} more" if len(missing) > 8 else ""
    return (
        f"These characters printed as “?”, because no font where Mechwright runs has them: {named}{more}. "
        "Use the printable page, which has your own device's fonts, or install one there, such as Noto."
    )


def _styles(document: Document) -> Styles:
    return tuple((path, (STATIC / path).read_text("utf-8")) for path in stylesheets(document))


class Press:
    def __init__(
        self, workers: int, niceness: int = 0, most_jobs: int = MOST_JOBS, plain: bool = False
    ) -> None:
        self._plain = plain
        self.pool = Pool(workers, niceness, SECONDS_A_SHEET)
        self.cache = PdfCache(CACHE_BYTES)
        self._most_jobs = most_jobs
        self._jobs: list[str] = []
        self._warming: list[Future[Pdf]] = []

    def warm(self, patience: float = 0) -> None:
        """Starts the workers, once, and waits for them up to `patience` seconds."""
        if not self._warming:
            task = Typeset(sheet_html(_WARM_UP, _WARM_UP.sheets[0]), _styles(_WARM_UP), self._plain)
            self._warming = [self.pool.submit(task) for _ in self.pool.workers]
            wait(self._warming, patience)

    def close(self) -> None:
        self.pool.close()

    def pdf(self, document: Document) -> Pdf:
        return next(step for step in self.run(document) if isinstance(step, Pdf))

    def run(self, document: Document) -> Generator[Progress | Pdf, None, None]:
        """Yields progress, then the PDF. The first step is quick, or raises `Busy`; closing ends the job."""
        if self.pool.has_pango is False:
            raise NoPango
        styles = _styles(document)
        style_key = content_key(*(text for pair in styles for text in pair))
        pages = [sheet_html(document, sheet) for sheet in giving_way(document.sheets)]
        keys = [content_key(style_key, page) for page in pages]
        bookmarks = [sheet.title for sheet in document.sheets]
        whole_key = content_key(document.title, *bookmarks, *keys)
        whole = self.cache.get(whole_key)
        if whole is None:
            self._jobs.append(whole_key)
            try:
                if len(self._jobs) > self._most_jobs:
                    raise Busy
                tasks = {
                    key: Typeset(page, styles, self._plain) for key, page in zip(keys, pages, strict=True)
                }
                typeset = yield from self._typeset(tasks)
                sheets = tuple(zip(bookmarks, (typeset[key] for key in keys), strict=True))
                whole = self.pool.submit(Bind(document.title, sheets)).result()
            finally:
                self._jobs.remove(whole_key)
            self.cache.put(whole_key, whole)
        yield whole

    def _typeset(self, tasks: dict[str, Typeset]) -> Generator[Progress, None, dict[str, Pdf]]:
        deadline = time.monotonic() + SECONDS_A_JOB
        waiting = list(reversed(tasks))
        running: dict[Future[Pdf], str] = {}
        done: dict[str, Pdf] = {}
        try:
            while waiting or running:
                # A few at a time, so that a long job shares the workers with a short one behind it.
                while waiting and len(running) <= len(self.pool.workers):
                    key = waiting.pop()
                    if cached := self.cache.get(key):
                        done[key] = cached
                    else:
                        running[self.pool.submit(tasks[key])] = key
                yield Progress(len(done), len(tasks))
                for future in wait(running, return_when=FIRST_COMPLETED).done:
                    key = running.pop(future)
                    done[key] = future.result()
                    self.cache.put(key, done[key])
                if time.monotonic() > deadline:
                    raise TooSlow
        finally:
            for future in running:
                future.cancel()
        yield Progress(len(done), len(tasks))
        return done
