"""Joins sheets into one PDF."""

from collections.abc import Iterator
from io import BytesIO
from itertools import product
from string import ascii_uppercase
from typing import Any

from pypdf import PdfReader, PdfWriter
from pypdf.generic import NameObject, TextStringObject

from builder.printing.messages import Bind, Pdf

SHEET_VERSION = "1.4"
"""The last without object streams, which would only have to be unpacked again here."""


def _retag_fonts(page: Any, unused_tags: Iterator[str]) -> None:
    """WeasyPrint tags every subset of a font alike, and a reader may take one sheet's for another's."""
    for font in (each.get_object() for each in page["/Resources"].get("/Font", {}).values()):
        name = NameObject(f"/{next(unused_tags)}+{font['/BaseFont'].partition('+')[2]}")
        for inner in (each.get_object() for each in font.get("/DescendantFonts", ())):
            font[NameObject("/BaseFont")] = inner[NameObject("/BaseFont")] = name
            inner["/FontDescriptor"][NameObject("/FontName")] = name


def bind(task: Bind) -> Pdf:
    pdf, tags = PdfWriter(), map("".join, product(ascii_uppercase, repeat=6))
    for title, sheet in task.sheets:
        pages = [pdf.add_page(page) for page in PdfReader(BytesIO(sheet.content)).pages]
        pdf.add_outline_item(title=title, page_number=pages[0])
        _retag_fonts(pages[0], tags)  # A sheet's pages share their fonts.
    pdf.metadata = {"/Title": task.title, "/Creator": "Mechwright", "/Producer": "WeasyPrint"}
    pdf.root_object[NameObject("/Lang")] = TextStringObject("en")
    # Maps are drawn to scale, and every sheet already has its margins.
    pdf.create_viewer_preferences()[NameObject("/PrintScaling")] = NameObject("/None")
    pdf.write(output := BytesIO())
    missing = {character for _, sheet in task.sheets for character in sheet.missing}
    return Pdf(output.getvalue(), "".join(sorted(missing)))
