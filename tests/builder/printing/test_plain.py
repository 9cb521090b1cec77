"""With MECHWRIGHT_PDF_PLAIN, sheets print through WeasyPrint's public interface alone."""

from io import BytesIO

import pytest
from pypdf import PdfReader, PdfWriter

from builder.printing.army import army_document
from builder.printing.order import Order
from builder.printing.press import Press
from builder.rules._table import RULES
from builder.rules.table import GAMES
from builder.site.command import main
from builder.views.printing import delivery
from tests.paper import assert_alike

# Workers load this first. Each shortcut then fails, as it might under another WeasyPrint.
NO_SHORTCUTS = """
from builder.printing import artwork, boilerplate, font_subsets
artwork.lift = artwork.paint = boilerplate.lift = font_subsets.reuse_cuts = None
"""


@pytest.fixture(scope="module")
def presses(pango, tmp_path_factory):
    usual, plain, folder = Press(1), Press(1, plain=True), tmp_path_factory.mktemp("plain")
    (folder / "sitecustomize.py").write_text(NO_SHORTCUTS)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYTHONPATH", str(folder))
        plain.warm(patience=120)
    yield usual, plain
    usual.close()
    plain.close()


def each_page(pdf):
    for page in PdfReader(BytesIO(pdf.content)).pages:
        alone = PdfWriter()
        alone.add_page(page)
        alone.write(content := BytesIO())
        yield sorted(page.extract_text().split()), content.getvalue()


@pytest.mark.usefixtures("poppler")
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_sheets_are_the_same_without_the_shortcuts(presses, game):
    army = RULES[game].sample_armies[0]
    document = army_document(Order(army.but(units=army.units[:1])), share_url="https://club.example/s/a")
    usual, plain = (each_page(press.pdf(document)) for press in presses)
    for (words, page), (plain_words, plain_page) in zip(usual, plain, strict=True):
        assert words == plain_words
        assert_alike(page, plain_page)


def test_the_setting_reaches_the_site(settings, monkeypatch):
    settings.PDF_PLAIN = True
    monkeypatch.setattr(delivery, "_press", None)
    press = delivery.site_press()
    assert press._plain and delivery._ahead_of(press).spare._plain


def test_the_setting_reaches_the_command(pango, tmp_path, monkeypatch):
    (tmp_path / "sitecustomize.py").write_text(NO_SHORTCUTS)
    (tmp_path / "army.json").write_text(RULES.mechstorm.sample_armies[0].model_dump_json(), "utf-8")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    words = ["sheets", str(tmp_path / "army.json"), "-o", str(tmp_path / "army.pdf")]
    assert main(words) == 2
    monkeypatch.setenv("MECHWRIGHT_PDF_PLAIN", "1")
    assert main(words) == 0
