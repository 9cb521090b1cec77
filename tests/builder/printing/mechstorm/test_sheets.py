import pytest

from builder.printing.army import army_document
from builder.printing.document import A4, LETTER
from builder.printing.markup import sheet_html
from builder.printing.mechstorm.battlefield import battlefield_document
from builder.printing.order import Order
from builder.rules.mechstorm.army import MechstormArmy, Unit
from builder.rules.mechstorm.battlefield import Battlefield
from builder.rules.mechstorm.profiles import TYPES
from tests.paper import text_of

CHANGED = {"cost_per": "figure", "spare_activations": "lost"}
papers = pytest.mark.parametrize("paper", [A4, LETTER], ids=lambda paper: paper.key)


@papers
def test_eight_units_fit_a_page_and_the_reference_one(pango, paper):
    units = [Unit(name=kind.title(), type=kind, count=1 + 2 * (kind == "pup")) for kind in TYPES]
    army = MechstormArmy(name="Kennel", rulings=CHANGED, units=units)
    cards, reference = text_of(army_document(Order(army, paper), summary=False, reference=True))
    assert cards.count("☐") == sum(unit.count * unit.profile.toughness for unit in units)
    assert all(words in cards for words in ("Pup #3", "2D6", '48"', "bombing run", "15 pts"))
    assert "at that moment are lost" in reference and "A cost buys one figure" in reference


def test_the_longest_names_push_nothing_off_a_page(pango):
    unit = Unit(name="W" * 80, type="titan", count=8, call_signs=["Ж" * 80] * 8)
    army = MechstormArmy(name="M" * 80, rulings=CHANGED, units=[unit])
    text = "".join(text_of(army_document(Order(army, LETTER), summary=False)))
    assert (text.count("Ж"), text.count("☐")) == (8 * 80, 8 * 13)


def test_damage_is_crossed_off_and_a_name_stays_text():
    army = MechstormArmy(name="Kennel", units=[Unit(name="<i>Pups</i>", type="pup")])
    damage = {"shields": 0, "figures": 3, "activated": True, "in_reserve": False}
    document = army_document(Order(army, damage=(damage,)), summary=False)
    html = sheet_html(document, document.sheets[0])
    assert (html.count("☒"), html.count("☐"), html.count("●")) == (8, 3, 2)
    assert "<i>" not in html


@pytest.mark.parametrize(("width", "depth", "pages"), [(6, 4, 1), (9, 8, 2)])
def test_a_battlefield_prints_every_square(pango, width, depth, pages):
    field = Battlefield(width=width, depth=depth, seed=5)
    printed = text_of(battlefield_document(field, LETTER, "https://club.example/"))
    assert len(printed) == pages
    assert all(square.name in printed[-1] for square in field.squares)
