import re
from itertools import cycle, islice, product

import pytest

from builder.printing.army import army_document
from builder.printing.document import A4, LETTER, TooLong
from builder.printing.markup import sheet_html
from builder.printing.order import Order
from builder.rules.full_mech.army import FullMechArmy
from builder.rules.full_mech.samples import DESIGNS
from builder.rules.full_mech.weapons import SIZES, TYPES
from tests.paper import printed, squeezed

pytestmark = pytest.mark.usefixtures("pango")

LASER = {"type": "laser", "size": "large", "arcs": ["left", "front"]}
CANNON = {"type": "autocannon", "size": "large", "ammo_mass": 2}
RACK = {"type": "missile", "size": "small"}
BULWARK = {"name": "Bulwark", "mass": 100, "body": 16, "armor": 32, "engine": 4, "fcs": 2}
BULWARK["weapons"] = [LASER, CANNON]
DEPARTURES = {
    "engine_rounding": "up",
    "body_rows": "fours",
    "band_step": 6,
    "height_extends_reach": False,
    "penetration": "armor-only",
    "core_systems": "off",
}
SYSTEM_BOXES = 2 + 2 + 3


def army_of(*changes, **keys):
    return FullMechArmy(**{"name": "First Lance", "units": [{**BULWARK, **each} for each in changes], **keys})


def sheets(*changes, paper=A4, layout="one", damage=(), **keys):
    return printed(Order(army_of(*changes, **keys), paper, layout, damage), summary=False)


def assorted(number):
    return [{"type": kind, "size": size} for kind, size in islice(cycle(product(TYPES, SIZES)), number)]


def diagram_boxes(army, kind):
    document = army_document(Order(army), summary=False)
    html = "".join(sheet_html(document, sheet) for sheet in document.sheets)
    return "".join(re.findall(f'<path class="fm-{kind}"[^>]* d="([^"]*)"', html)).count("M")


def test_a_sheet_has_all_that_play_needs():
    (page,) = sheets({"weapons": [LASER, CANNON, RACK]})
    for wanted in (
        "Bulwark",
        "Medium mech",
        'WALK 4"',
        'RUN · 2 TURNS 8"',
        "POINTS 290",
        'Engine hit: walk 2", run 4" (1 turn)',
        "Reactor Shielding: cannot run",
        "1. Large laser 3 dice 2 dice 1 die 4–5 → 1; 6 → 2 and reroll",
        "2. Large autocannon Auto 2+ 3+ 4+ 5+ 6+ d6: 1–3 → 6; 4–6 → 3 ☐☐☐☐☐",
        "3. Small missile rack Auto 2+ d4 ☐☐☐☐",
        "Armor 2 Body 1 Body 2 Body 3 Body 4 Body rows gone 1: 6+ 2: 5+ 3: 4+ 4: Out",
        'heavy cover +24"',
    ):
        assert squeezed(wanted) in squeezed(page)
    assert "NOT LEGAL" not in page and "Rulings" not in page


def test_copies_are_numbered_and_carry_their_call_signs():
    first, second = sheets({"count": 2, "call_signs": ["", "Anvil"]})
    assert "Bulwark #1" in first and "Anvil" not in first
    assert "Bulwark #2" in second and "“Anvil”" in second


def test_a_draft_is_marked_with_its_cause():
    (page,) = sheets({"armor": 60})
    assert "NOT LEGAL" in page and "9 t over" in page


def test_rulings_change_the_sheet_and_are_named_on_it():
    (page,) = sheets({}, rulings=DEPARTURES)
    assert "Body rows: Four boxes a row" in page and "Core systems: Are never lost" in page
    assert 'heavycover+12"' in squeezed(page) and "Power Core" not in page


def test_nothing_prints_as_one_when_it_is_zero():
    bare = {"armor": 0, "engine": 0, "fcs": 1, "weapons": []}
    (page,) = sheets(bare)
    assert 'WALK0"' in squeezed(page) and "No engine" in page and "None." in page
    assert page.count("☐") == 1 + 3
    assert diagram_boxes(army_of(bare), "armor") == 0


def test_a_removed_weapon_leaves_the_sheet():
    assert "autocannon" in sheets({})[0]
    assert "autocannon" not in sheets({"weapons": [LASER]})[0]


def test_heavy_armor_keeps_every_box():
    heavy = {"mass": 200, "armor": 199, "body": 1, "engine": 0, "fcs": 1, "weapons": []}
    assert len(sheets(heavy, paper=LETTER)) == 1
    assert (diagram_boxes(army_of(heavy), "armor"), diagram_boxes(army_of(heavy), "body")) == (199, 1)


@pytest.mark.parametrize(("paper", "number"), [(A4, 100), (LETTER, 200)])
def test_long_weapon_lists_continue_on_named_pages(paper, number):
    pages = sheets({"name": "W" * 80, "weapons": assorted(number)}, paper=paper)
    numbers = re.findall(r"(\d+)\. (?:Small|Medium|Large)", " ".join(pages))
    assert numbers == [str(each) for each in range(1, number + 1)]
    assert all("W" * 80 in squeezed(page) for page in pages)
    assert all("Continued on the next page" in page for page in pages[:-1])


@pytest.mark.parametrize("paper", [A4, LETTER])
def test_the_largest_of_everything_fits(paper):
    rack = {**RACK, "ammo_mass": 200}
    most = {"name": "W" * 80, "call_signs": ["Ж" * 80], "mass": 200, "body": 200, "armor": 200, "fcs": 200}
    text = "".join(sheets({**most, "weapons": [rack] * 4}, paper=paper, name="M" * 80, rulings=DEPARTURES))
    assert text.count("☐") == 4 * (404 + 1) + 200 + 2
    assert all(letter * 80 in squeezed(text) for letter in "WЖM") and "Body50" in squeezed(text)


@pytest.mark.parametrize("paper", [A4, LETTER])
def test_stock_mechs_go_two_to_a_page(paper):
    pages = sheets(*map(dict, DESIGNS), paper=paper, layout="two")
    assert len(pages) == len(DESIGNS) // 2
    assert all(design.name in pages[index // 2] for index, design in enumerate(DESIGNS))


def test_a_mech_too_big_for_half_a_page_takes_a_whole_one():
    assert len(sheets({"weapons": assorted(25)}, {"name": "Next"}, layout="two")) == 2


def test_no_number_of_weapons_spills_over_the_edge_of_letter():
    """From 7 to 10 the roomy layout gives way to the compact one, and from 28 that to a second page."""
    pages = sheets(*({"weapons": assorted(number)} for number in (7, 8, 9, 10, 24, 28, 29)), paper=LETTER)
    assert sum("Continued on" not in page for page in pages) == 7


def test_damage_so_far_is_crossed_off():
    damage = {
        "armor": [10, 16],
        "body": [3, 4, 4, 4],
        "ammo": [None, 2],
        "weapons_lost": [1],
        "fcs": 1,
        "engine_hits": 1,
        "core_lost": ["Head"],
    }
    hurt, fresh = sheets({"count": 2}, damage=(damage, {}))
    for wanted in (
        "☒1.Largelaser",
        "☐2.Largeautocannon",
        "☒☒☒☐☐",
        "☒☐FCS",
        "☒Enginehit",
        "☐Secondhit",
        "☒Head",
    ):
        assert wanted in squeezed(hurt)
    assert "☒" not in fresh and fresh.count("☐") == SYSTEM_BOXES + 2 + 5
    document = army_document(Order(army_of({}), damage=(damage,)), summary=False)
    assert "Armor 10 of 16, 16. Body 3 of 4, 4, 4, 4." in sheet_html(document, document.sheets[0])


def test_the_reference_is_one_page_and_follows_the_rulings():
    (_, page) = printed(Order(army_of({}, rulings=DEPARTURES), LETTER), summary=False, reference=True)
    assert "Quick reference" in page and "Core systems do not roll" in page and '+6" +6" +12" −6"' in page


def test_thousands_of_pages_are_refused():
    with pytest.raises(TooLong, match="more than 1,000 pages"):
        army_document(Order(army_of({"count": 200, "weapons": [{**RACK, "ammo_mass": 200}] * 200})))


@pytest.mark.parametrize(
    ("damage", "figures"),
    [
        ({"engine_hits": 1}, 'WALK 3" RUN · 1 TURN 6"'),
        ({"engine_hits": 2}, 'WALK 0" RUN · 0 TURNS 0"'),
        ({"core_lost": ["Reactor Shielding"]}, 'WALK 7" RUN no'),
    ],
)
def test_the_heading_moves_as_the_damaged_mech_does(damage, figures):
    (page,) = sheets({"engine": 7}, damage=(damage,))
    assert squeezed(figures) in squeezed(page) and 'walk 3", run 6" (1 turn)' in page


@pytest.mark.parametrize("layout", ["one", "two"])
def test_a_layer_stays_on_one_line_while_its_boxes_can_be_marked(layout):
    for boxes in range(10, 21):
        document = army_document(Order(army_of({"armor": 2 * boxes}), layout=layout), summary=False)
        (plates,) = re.findall('class="fm-armor"[^>]* d="([^"]*)"', sheet_html(document, document.sheets[0]))
        assert len(set(re.findall(r"M\d+ (\d+)", plates))) == 2, boxes
