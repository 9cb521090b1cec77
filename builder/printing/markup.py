"""Sheets as HTML. The printable page and the PDF are made of the same markup and stylesheets."""

from functools import cache

from django.template import Context, Engine
from django.utils.safestring import SafeString

from builder.printing.assets import TEMPLATES
from builder.printing.document import Document, Sheet


@cache
def _engine() -> Engine:
    # Apart from the site's, so that the command needs no data folder and a sheet sees only its data.
    return Engine(dirs=[str(TEMPLATES)])


def stylesheets(document: Document) -> tuple[str, ...]:
    shared = ("fonts", "sheet", document.paper.key)
    return (*(f"builder/printing/{name}.css" for name in shared), *document.stylesheets)


def _render(template: str, values: dict[str, object]) -> SafeString:
    return _engine().get_template(template).render(Context(values, use_l10n=False, use_tz=False))


def sheet_html(document: Document, sheet: Sheet) -> SafeString:
    body = _render(sheet.template, dict(sheet.context))
    return _render("builder/printing/sheet.html", {"document": document, "body": body, "style": sheet.style})
