"""Joins sheets into one PDF."""

from io import BytesIO

from pypdf import PdfReader, PdfWriter
from pypdf.generic import NameObject

from builder.printing.messages import Bind, Pdf


def bind(task: Bind) -> Pdf:
    writer = PdfWriter()
    for bookmark, sheet in task.sheets:
        pages = [writer.add_page(page) for page in PdfReader(BytesIO(sheet.content)).pages]
        writer.add_outline_item(title=bookmark, page_number=pages[0])
    writer.pdf_header = "%PDF-1.7"
    writer.add_metadata({"/Title": task.title, "/Creator": "Mechwright"})
    # Maps are drawn to scale, and every sheet already has its margins.
    writer.create_viewer_preferences()[NameObject("/PrintScaling")] = NameObject("/None")
    output = BytesIO()
    writer.write(output)
    missing = {character for _, sheet in task.sheets for character in sheet.missing}
    return Pdf(output.getvalue(), "".join(sorted(missing)))
