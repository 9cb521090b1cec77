import re
from io import BytesIO

import pytest
from pypdf import PdfReader

from builder.printing.binding import bind
from builder.printing.messages import Bind, Pdf, Typeset
from tests.paper import pages_of, picture

PAGE = (("page.css", "@page { size: 60mm 40mm; margin: 5mm } hr { break-after: page }"),)


@pytest.fixture(scope="module")
def sheet(pango):
    from builder.printing.typesetter import Typesetter

    typesetter = Typesetter()
    return lambda html: typesetter.typeset(Typeset(html, PAGE))


def test_every_page_is_kept_and_bookmarks_lead_to_each_sheet(sheet):
    titles = ["Жук 鋼", "a) \\ (2 0 R", "Last"]
    one = sheet("One")
    content = bind(
        Bind("Lance (ø)", tuple(zip(titles, (one, sheet("Two<hr>Three"), one), strict=True)))
    ).content
    assert pages_of(content) == ["One", "Two", "Three", "One"]
    reader = PdfReader(BytesIO(content), strict=True)
    assert [item.title for item in reader.outline] == titles
    assert [reader.get_destination_page_number(item) for item in reader.outline] == [0, 1, 3]
    assert reader.metadata.title == "Lance (ø)" and reader.viewer_preferences["/PrintScaling"] == "/None"


def test_text_that_looks_like_a_reference_is_left_alone(sheet):
    linked = sheet('<a href="https://club.example/a)-1-0-R">Link</a>').content
    spaced = Pdf(linked.replace(b"-1-0-R", b" 1 0 R"))
    page = PdfReader(BytesIO(bind(Bind("Title", (("A", spaced),))).content)).pages[0]
    assert page["/Annots"][0].get_object()["/A"]["/URI"] == "https://club.example/a) 1 0 R"


@pytest.mark.usefixtures("poppler")
def test_a_bound_sheet_looks_as_it_did_alone(sheet):
    alone = sheet('<p style="opacity: .5; background: linear-gradient(red, blue)">Nested resources</p>')
    assert picture(bind(Bind("Title", (("A", alone),))).content).tobytes() == picture(alone.content).tobytes()


def test_each_font_subset_has_a_tag_of_its_own(sheet):
    sheets = tuple((text, sheet(f"{text} <b>{text}</b>")) for text in ("One", "Two", "One"))
    pages = PdfReader(BytesIO(bind(Bind("Title", sheets)).content), strict=True).pages
    fonts = [font.get_object() for page in pages for font in page["/Resources"]["/Font"].values()]
    tags = {re.match(r"/([A-Z]{6})\+", font["/BaseFont"])[1] for font in fonts}
    assert len(tags) == len(fonts) == 6
    for font in fonts:
        inner = font["/DescendantFonts"][0].get_object()
        assert font["/BaseFont"] == inner["/BaseFont"] == inner["/FontDescriptor"]["/FontName"]


def test_the_language_is_named(sheet):
    assert (
        PdfReader(BytesIO(bind(Bind("Title", (("A", sheet("One")),))).content)).root_object["/Lang"] == "en"
    )
