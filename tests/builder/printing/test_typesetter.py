import pytest

from builder.drawing.full_mech.arcs import arc_diagram
from builder.drawing.full_mech.damage import damage_diagram
from builder.drawing.full_mech.schematic import schematic
from builder.drawing.qr import qr_svg
from builder.printing.artwork import lift
from builder.printing.assets import STATIC
from builder.printing.messages import Typeset
from builder.printing.parts import artwork
from builder.rules.full_mech.samples import DESIGNS
from tests.paper import assert_alike, pages_of

FONTS = ("builder/printing/fonts.css", (STATIC / "builder/printing/fonts.css").read_text())
PAGE = "@page { size: 120mm 100mm; margin: 7mm } svg { width: 90mm; height: 70mm } p { font-family: Tektur }"
DAMAGE = damage_diagram((7, 7), (3, 3, 2), width=200, left=((2, 7), (3, 3, 2)))


@pytest.fixture(scope="module")
def pdf_of(pango):
    from builder.printing.typesetter import Typesetter

    typesetter = Typesetter()
    return lambda html, plain=False: (
        typesetter.typeset(Typeset(html, (FONTS, ("page.css", PAGE)), plain)).content
    )


@pytest.mark.usefixtures("poppler")
@pytest.mark.parametrize(
    "svg",
    [schematic(DESIGNS[4]), DAMAGE, arc_diagram(["left"]), qr_svg("https://club.example/")],
    ids=["mech", "damage", "arcs", "qr"],
)
def test_artwork_looks_as_weasyprint_would_draw_it(pdf_of, svg):
    assert lift(artwork(svg))[1]
    assert_alike(pdf_of(svg), pdf_of(artwork(svg)))


@pytest.mark.parametrize(
    "inside",
    ["<g><text>a</text></g>", '<path d="M0 0h1" transform="scale(2)"/>', '<path d="M0 0h1" fill="red"/>'],
)
def test_richer_drawings_are_left_to_weasyprint(inside):
    html = artwork(f'<svg viewBox="0 0 9 9">{inside}</svg>')
    assert lift(html) == (html, {})


@pytest.fixture
def calls(monkeypatch):
    """Counts the calls of a method of a library."""

    def watch(owner, name):
        made, method = [], getattr(owner, name)
        monkeypatch.setattr(owner, name, lambda *given, **named: made.append(1) or method(*given, **named))
        return made

    return watch


def test_weasyprint_draws_no_path_of_artwork(pdf_of, calls):
    from weasyprint.svg import SVG

    drawn, mech = calls(SVG, "draw_node"), schematic(DESIGNS[4])
    pdf_of(artwork(mech))
    assert len(drawn) == 1, "only the empty frame"
    pdf_of(artwork(mech), plain=True)
    assert len(drawn) > 10


@pytest.mark.usefixtures("poppler")
def test_reused_font_cuts_print_every_letter(pdf_of, monkeypatch, calls):
    from fontTools.subset import Subsetter

    texts = ("Bulwark", "Quartz", "Żółć Жук")
    expected = [pdf_of(f"<p>{text}</p>") for text in texts]
    monkeypatch.setattr("weasyprint.pdf.fonts.harfbuzz_subset", None)
    pdf_of("<p>First</p>")
    cuts, counts = calls(Subsetter, "subset"), []
    for text, wanted in zip(texts, expected, strict=True):
        content = pdf_of(f"<p>{text}</p>")
        assert pages_of(content) == [text]
        assert_alike(wanted, content)
        counts.append(len(cuts))
    assert counts == [0, 0, 1], "only unusual letters need a cut of their own"
