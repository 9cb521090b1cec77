"""Plates lean on WeasyPrint's inner workings, so these tests also guard against a new version of it."""

import pytest
from PIL import ImageChops

from builder.printing import boilerplate
from builder.printing.army import army_document
from builder.printing.assets import STATIC
from builder.printing.document import A4, LETTER
from builder.printing.markup import sheet_html, stylesheets
from builder.printing.messages import Typeset
from builder.printing.order import Order
from builder.rules.full_mech.army import FullMechArmy
from builder.rules.full_mech.samples import DESIGNS
from tests.paper import pages_of, picture

SHARED = tuple(
    (path, (STATIC / path).read_text("utf-8"))
    for path in (f"builder/printing/{name}.css" for name in ("fonts", "sheet", "a4"))
)
HURT = {"weapons_lost": [1], "engine_hits": 1, "core_lost": ["Head"], "fcs": 0}


@pytest.fixture
def typesetter(pango):
    from builder.printing.typesetter import Typesetter

    return Typesetter()


@pytest.fixture
def plates_made(monkeypatch):
    made, plate = [], boilerplate.Plate

    def counted(*arguments):
        made.append(plate(*arguments))
        return made[-1]

    monkeypatch.setattr(boilerplate, "Plate", counted)
    return made


def text_of(typesetter, html, style=""):
    task = Typeset(f'<section class="sheet">{html}</section>', (*SHARED, ("extra.css", style)))
    (page,) = pages_of(typesetter.typeset(task).content)
    return page


def assert_same_picture(first, second):
    first, second = picture(first), picture(second)
    assert first.getextrema() == (0, 255) and ImageChops.difference(first, second).getbbox() is None


def plate(text):
    return f"<boiler-plate><p>{text}</p></boiler-plate>"


@pytest.mark.usefixtures("poppler")
@pytest.mark.parametrize(("paper", "layout"), [(A4, "one"), (LETTER, "two")])
def test_a_record_sheet_is_the_same_as_without_plates(typesetter, monkeypatch, caplog, paper, layout):
    army = FullMechArmy(name="Lance", units=[dict(DESIGNS[4]), dict(DESIGNS[1])])
    document = army_document(Order(army, paper, layout, (HURT, {})), summary=False)
    styles = tuple((path, (STATIC / path).read_text("utf-8")) for path in stylesheets(document))
    task = Typeset(sheet_html(document, document.sheets[0]), styles)
    first, again = typesetter.typeset(task), typesetter.typeset(task)
    assert boilerplate.lift(task.html)[1] and "cannot reuse" not in caplog.text
    monkeypatch.setattr(boilerplate, "lift", lambda html: (html, {}))
    plain = typesetter.typeset(task)
    assert first == again
    assert sorted(pages_of(again.content)[0].split()) == sorted(pages_of(plain.content)[0].split())
    assert_same_picture(plain.content, again.content)


@pytest.mark.usefixtures("poppler")
@pytest.mark.parametrize("harfbuzz", [True, False])
def test_a_later_sheet_embeds_letters_that_only_the_plate_has(typesetter, monkeypatch, harfbuzz):
    if not harfbuzz:
        monkeypatch.setattr("weasyprint.pdf.fonts.harfbuzz_subset", None)

    def pdf(html):
        return typesetter.typeset(Typeset(f'<section class="sheet">{html}</section>', SHARED)).content

    words = "Жук <b>Ωμέγα</b> " * 9
    pdf(f"<p>First</p>{plate(words)}")
    assert_same_picture(pdf(f"<p>Next</p><p>{words}</p>"), pdf(f"<p>Next</p>{plate(words)}"))


def test_a_plate_is_set_once_and_read_in_its_place(typesetter, plates_made):
    assert text_of(typesetter, f"{plate('Rule')}<p>One</p>{plate('Rule')}") == "Rule One Rule"
    assert text_of(typesetter, f"<p>Two</p>{plate('Rule')}") == "Two Rule"
    assert len(plates_made) == 1


def test_no_change_gives_a_stale_plate(typesetter):
    assert text_of(typesetter, plate("Rule")) == "Rule"
    assert text_of(typesetter, plate("Other")) == "Other"
    assert text_of(typesetter, f'<div class="label">{plate("Rule")}</div>') == "RULE"
    assert text_of(typesetter, plate("Rule"), "p { text-transform: lowercase }") == "rule"


def test_the_least_recently_used_plate_goes(typesetter, plates_made, monkeypatch):
    monkeypatch.setattr(boilerplate, "MOST_PLATES", 2)
    for word in "ABACA":
        text_of(typesetter, plate(word))
    assert len(plates_made) == 3
    assert text_of(typesetter, plate("A") + plate("B") + plate("C")) == "A B C"
    assert len(plates_made) == 4


@pytest.mark.parametrize("draw", [None, lambda *arguments: None], ids=["fails", "does nothing"])
def test_sheets_still_print_if_weasyprint_cannot_draw_plates(typesetter, monkeypatch, caplog, draw):
    monkeypatch.setattr(boilerplate.PlateImage, "draw", draw)
    assert [text_of(typesetter, plate(word)) for word in ("One", "Two")] == ["One", "Two"]
    assert caplog.text.count("cannot reuse boilerplate") == 1
