"""Reading what was printed."""

import subprocess
from io import BytesIO

from PIL import Image, ImageChops
from pypdf import PdfReader

from builder.printing.army import army_document
from builder.printing.order import Order
from builder.views.printing.delivery import site_press


def pages_of(content):
    """Each page's text, on one line."""
    return [" ".join(page.extract_text().split()) for page in PdfReader(BytesIO(content)).pages]


def text_of(document):
    """The text of its pages, having checked that no sheet ran onto a second."""
    pages = pages_of(site_press().pdf(document).content)
    assert len(pages) == len(document.sheets)
    return pages


def printed(order: Order, **options):
    return text_of(army_document(order, **options))


def picture(content):
    made = subprocess.run(["pdftoppm", "-gray", "-r", "100"], input=content, capture_output=True, check=True)
    return Image.open(BytesIO(made.stdout))


def assert_alike(first, second):
    first, second = picture(first), picture(second)
    inked = sum(first.histogram()[:128])
    assert inked > 100 and sum(ImageChops.difference(first, second).histogram()[128:]) <= inked / 100


def squeezed(text):
    """Without spaces, which line breaks add to a long name."""
    return "".join(text.split())
