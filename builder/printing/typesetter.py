"""Turns a sheet's HTML into a PDF. Only worker processes import this, and with it WeasyPrint."""

import logging
import mimetypes
from base64 import b64decode
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit
from urllib.request import url2pathname

from weasyprint import CSS, HTML
from weasyprint.text.fonts import FontConfiguration
from weasyprint.urls import URLFetcherResponse

from builder.printing import artwork, boilerplate
from builder.printing.assets import PHOTO_PREFIX, STATIC
from builder.printing.binding import SHEET_VERSION
from builder.printing.font_subsets import reuse_cuts
from builder.printing.messages import Pdf, Styles, Typeset

logger = logging.getLogger(__name__)

_MOST_NAMED = 8


class PackageFetcher:
    """Serves the package's static files and inline photographs alone. WeasyPrint's would embed any file."""

    _fail_on_errors = False

    def __call__(self, url: str) -> Any:
        if url.startswith(PHOTO_PREFIX):
            jpeg = b64decode(url.removeprefix(PHOTO_PREFIX))
            return URLFetcherResponse(url, jpeg, {"Content-Type": "image/jpeg"})
        parts = urlsplit(url)
        if parts.scheme == "file" and not parts.netloc:
            path = Path(url2pathname(parts.path)).resolve()
            if path.is_relative_to(STATIC):
                kind = mimetypes.guess_type(path.name)[0] or "application/octet-stream"
                return URLFetcherResponse(url, path.read_bytes(), {"Content-Type": kind})
        raise ValueError("a sheet may use only the package's own files")


class _MissingGlyphs(logging.Handler):
    """WeasyPrint tells of a character that no font has only in its log."""

    def __init__(self) -> None:
        super().__init__()
        self.characters: set[str] = set()

    def emit(self, record: logging.LogRecord) -> None:
        if str(record.msg).startswith(".notdef glyph") and isinstance(record.args, tuple):
            self.characters.add(str(record.args[0]))


class Typesetter:
    """Keeps its fonts, parsed stylesheets and boilerplate between sheets. Not for sharing between threads."""

    def __init__(self) -> None:
        self._fonts = FontConfiguration()
        self._fetcher = PackageFetcher()
        self._parsed: dict[str, tuple[str, CSS]] = {}
        self._plates: boilerplate.Plates | None = boilerplate.Plates()
        self._missing = _MissingGlyphs()
        logging.getLogger("weasyprint").addHandler(self._missing)

    def typeset(self, task: Typeset) -> Pdf:
        self._missing.characters.clear()
        content = self._write(task.html, task)
        missing = "".join(sorted(self._missing.characters))
        if missing:
            # On the paper too, since a PDF is often fetched with no page to show a message on.
            codes = ", ".join(f"U+{ord(character):04X}" for character in missing[:_MOST_NAMED])
            more = "…" if len(missing) > _MOST_NAMED else "."
            note = f'<p class="missing-glyphs">Printed as “?”, for want of a font: {codes}{more}</p>'
            # Some PDF readers lose all the text of a font that has a glyph missing.
            content = self._write(note + task.html.translate(dict.fromkeys(map(ord, missing), "?")), task)
        return Pdf(content, missing)

    def _stylesheet(self, path: str, text: str) -> CSS:
        if path not in self._parsed or self._parsed[path][0] != text:
            base = (STATIC / path).as_uri()
            parsed = CSS(string=text, base_url=base, url_fetcher=self._fetcher, font_config=self._fonts)
            self._parsed[path] = text, parsed
        return self._parsed[path][1]

    def _write(self, html: str, task: Typeset) -> bytes:
        styles = task.stylesheets
        if task.plain:
            return bytes(self._parse(html).write_pdf(**self._options(styles)))
        reuse_cuts()
        if self._plates:
            try:
                return self._write_with(self._plates, html, styles)
            except OSError:
                raise
            except Exception:
                # Plates lean on WeasyPrint's inner workings. A fault of the sheet's own is raised again here.
                content = self._write_with(None, html, styles)
                logger.exception("This WeasyPrint cannot reuse boilerplate, so sheets will be slower.")
                self._plates = None
                return content
        return self._write_with(None, html, styles)

    def _options(self, styles: Styles) -> dict[str, Any]:
        return {"stylesheets": [self._stylesheet(*each) for each in styles], "font_config": self._fonts}

    def _write_with(self, plates: boilerplate.Plates | None, html: str, styles: Styles) -> bytes:
        options = self._options(styles)
        html, drawings = artwork.lift(html)
        html, parts = boilerplate.lift(html) if plates else (html, {})
        page = self._parse(html)
        images = {}
        if plates and parts:
            body = page.etree_element.find("body")
            images = plates.images(body, parts, styles, lambda alone: self._parse(alone).render(**options))
        content = page.write_pdf(
            finisher=partial(artwork.paint, drawings),
            cache=dict(images),
            pdf_version=SHEET_VERSION,
            **options,
        )
        if not all(image.drawn for image in images.values()):
            raise LookupError("a plate was left out")
        return bytes(content)

    def _parse(self, body: str) -> HTML:
        source = f'<!doctype html><html lang="en"><body>{body}'
        page = HTML(string=source, base_url=f"{STATIC.as_uri()}/", url_fetcher=self._fetcher)
        # In a browser a drawing's text inherits the sheet's font; in WeasyPrint it does not.
        for drawing in page.etree_element.iter("{http://www.w3.org/2000/svg}svg"):
            drawing.attrib.setdefault("font-family", "Fira Sans,sans-serif")
        return page
