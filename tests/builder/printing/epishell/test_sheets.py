import io
import re

import pytest
from pypdf import PdfReader

from builder.drawing.epishell.shapes import INCH
from builder.printing.army import army_document
from builder.printing.document import A4, LETTER
from builder.printing.epishell.maps import map_document
from builder.printing.markup import sheet_html
from builder.printing.order import Order
from builder.rules.epishell.army import EpishellArmy
from builder.rules.epishell.hexmap import HexMap
from builder.rules.epishell.samples import ARMIES
from builder.rules.epishell.scenarios import RELAY_MARSH
from builder.views.printing.delivery import site_press
from tests.paper import squeezed

pytestmark = pytest.mark.usefixtures("pango")
papers = pytest.mark.parametrize("paper", [A4, LETTER], ids=lambda paper: paper.key)


def pages_of(document):
    """Also holds each sheet to one page."""
    pages = PdfReader(io.BytesIO(site_press().pdf(document).content)).pages
    assert len(pages) == len(document.sheets)
    return pages


def text_of(pages):
    return " ".join(" ".join(page.extract_text() for page in pages).split())


@papers
def test_a_usual_squad_goes_two_to_a_page_and_the_reference_on_another(paper):
    squad = ARMIES[0].but(rulings={"dice": "reroll", "fire_priority": "first"})
    *cards, reference = pages_of(army_document(Order(squad, paper), summary=False, reference=True))
    assert len(cards) == 2 and all("all FIRE goes before any MOVE" in text_of([page]) for page in cards)
    assert text_of(cards).count("☐") == sum(squad.profile(unit).structure for unit in squad.units)
    assert all(unit.equipment[0] in text_of(cards) for unit in squad.units)
    assert "is rolled again" in text_of([reference]) and "All FIRE goes before" in text_of([reference])


def test_the_largest_epishell_loses_nothing():
    pieces = [
        {"name": f"{n} " + "Heavy thing " * 6, "weight": 9, "damage": 9, "structure": 99} for n in range(12)
    ]
    unit = {"name": "Ж" * 80, "class": "scout", "count": 2, "equipment": [piece["name"] for piece in pieces]}
    squad = EpishellArmy.model_validate({"name": "S", "catalogue": {"equipment": pieces}, "units": [unit]})
    pages = pages_of(army_document(Order(squad, LETTER), summary=False))
    text = text_of(pages)
    assert (text.count("Ж"), text.count("☐"), text.count("over capacity")) == (80 * len(pages), 400, 2)
    assert text.count("Continued on the next page") == len(pages) - 2


def test_a_record_has_all_that_play_needs():
    squad = ARMIES[0].but(units=ARMIES[0].units[:1])
    text = text_of(pages_of(army_document(Order(squad), summary=False)))
    for wanted in (
        "COUNTDOWN 5",
        "PILOT Sparks",
        "REFLEX −3 AIM +1 GRIT +2",
        "STRUCTURE 10",
        "Scatter gun 4 3 +5/−0 6–12 100% 100% 81% 66%",
        "Load 5 of 5",
        "movement +1",
    ):
        assert squeezed(wanted) in squeezed(text)
    assert text.count("○") == 2 * 12


def test_every_missing_piece_is_named():
    gone = [f"{number:W>80}" for number in range(30)]
    unit = {"name": "U", "class": "scout", "equipment": gone}
    squad = EpishellArmy.model_validate({"name": "S", "missing_equipment": gone, "units": [unit]})
    text = text_of(pages_of(army_document(Order(squad, LETTER), summary=False)))
    assert "NOT LEGAL" in text and text.count("not in the catalogue") == 30


def test_damage_is_crossed_off_and_a_name_stays_text():
    squad = ARMIES[0].but(units=[ARMIES[0].units[1].but(name="<i>Anvil</i>")])
    damage = {"structure": 2, "hex": "0412", "facing": "NE"}
    document = army_document(Order(squad, damage=(damage,)), summary=False)
    html = sheet_html(document, document.sheets[0])
    assert (html.count("☐"), html.count("☒")) == (2, squad.profile(squad.units[0]).structure - 2)
    assert "in hex 0412, facing NE" in html and "<i>" not in html


@papers
def test_tiles_hold_every_hex_an_inch_apart(paper):
    hexmap, scales = HexMap(name="Small", columns=9, rows=9), []

    def note(operator, operands, matrix, text_matrix):
        if operator == b"Do":
            scales.extend((abs(matrix[0]), abs(matrix[3])))

    pages = pages_of(map_document(hexmap, paper, "tiles"))
    assert set(re.findall(r"\d{4}", text_of(pages))) >= set(hexmap.hexes())
    pages[0].extract_text(visitor_operand_before=note)
    assert [INCH * scale for scale in scales[:2]] == pytest.approx([72, 72], abs=0.05)
    assert "4 inches" in text_of(pages[:1])


def test_an_overview_keeps_a_long_briefing():
    hexmap = RELAY_MARSH.but(name="W" * 80, notes="Hold the line.\n" * 100)
    text = text_of(pages_of(map_document(hexmap, LETTER, "overview")))
    assert text.count("Hold the line.") == 100
    assert "North mast (1002)" in text and "Live cable" in text


@pytest.mark.parametrize("pieces", [1, 30])
def test_every_equipment_note_is_printed(pieces):
    kit = [{"name": f"Gadget {n}", "weight": 0, "notes": f"Note {n} " + "wide " * 14} for n in range(pieces)]
    unit = {"name": "U", "class": "scout", "count": 3, "equipment": [piece["name"] for piece in kit]}
    squad = EpishellArmy.model_validate({"name": "S", "catalogue": {"equipment": kit}, "units": [unit]})
    text = text_of(pages_of(army_document(Order(squad, LETTER), summary=False)))
    assert all(text.count(f"Gadget {n}: Note {n} wide") == 3 for n in range(pieces))
