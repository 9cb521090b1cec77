import re
from io import BytesIO

import pytest
from pypdf import PdfReader

from builder.printing._wrapping import width_of, wrap
from builder.printing.army import army_document
from builder.printing.document import A4, LETTER
from builder.printing.markup import sheet_html
from builder.printing.order import Order
from builder.rules._table import RULES
from builder.rules.full_mech.army import FullMechArmy
from builder.rules.full_mech.samples import DESIGNS
from builder.rules.table import GAMES
from builder.views.printing.delivery import site_press
from tests import fullest_armies as fullest
from tests.paper import pages_of
from tests.photographs import snapshot
from tests.pocket_cards import MM, ORIGINS, assert_within_cards

SLAGHAMMER = dict(DESIGNS[4])


def cards(army, paper=A4, **keys):
    return army_document(Order(army, paper, "cards", **keys), summary=False)


def html_of(document):
    return "".join(sheet_html(document, sheet) for sheet in document.sheets)


def pdf_of(document):
    content = site_press().pdf(document).content
    assert len(PdfReader(BytesIO(content)).pages) == len(document.sheets)
    return content


def smallest_type(content):
    sizes = set()

    def note(operator, operands, matrix, text_matrix):
        if operator == b"Tf":
            sizes.add(float(operands[1]) * max(abs(matrix[0]), abs(matrix[1])))

    PdfReader(BytesIO(content)).pages[0].extract_text(visitor_operand_before=note)
    return min(sizes)


@pytest.mark.parametrize(("paper", "size"), [(A4, (210, 297)), (LETTER, (215.9, 279.4))], ids=ORIGINS)
def test_nine_cards_are_63_by_88_and_clear_of_the_edges(pango, poppler, paper, size):
    content = pdf_of(cards(FullMechArmy(name="Lance", units=[*map(dict, DESIGNS), SLAGHAMMER]), paper))
    (page,) = PdfReader(BytesIO(content)).pages
    height, drawn = float(page.mediabox.height), []

    def note(operator, operands, matrix, text_matrix):
        if operator in (b"m", b"l"):
            x, y = float(operands[0]) * matrix[0] + matrix[4], float(operands[1]) * matrix[3] + matrix[5]
            drawn.append((round(x / MM, 2), round((height - y) / MM, 2)))

    page.extract_text(visitor_operand_before=note)
    left, top = ORIGINS[paper.key]
    corners = [(left + 63 * across, top + 88 * down) for across in range(4) for down in range(4)]
    assert all(any(pytest.approx((x - 1.5, y), abs=0.06) == end for end in drawn[-70:]) for x, y in corners)
    assert (float(page.mediabox.width) / MM, height / MM) == pytest.approx(size, abs=0.05)
    assert min(left, top, size[0] - corners[-1][0], size[1] - corners[-1][1]) > 7.6
    assert_within_cards(content, paper)
    (text,) = pages_of(content)
    assert all(design.name in text for design in DESIGNS) and "Mechwright · Full Mech · Lance" in text


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_sample_unit_has_one_card(game):
    for army in RULES[game].sample_armies:
        dealt = [card for sheet in cards(army).sheets for card in sheet.context["cards"]]
        assert [card.name for card in dealt] == [copy.name for copy in army.copies()]


SHOTS = sum(weapon.shots or 0 for weapon in fullest.FULL_MECH.units[0].weapons)


@pytest.mark.parametrize(
    ("army", "paper", "counts"),
    [
        (fullest.FULL_MECH, LETTER, {"☐": 5 + 200 + 200 + SHOTS, "Ю": 300, "NOT LEGAL": 1 + 3}),
        (fullest.MECHSTORM, A4, {"☐": 13}),
        (fullest.DELAYED_DAMAGE, A4, {"☐": 40, "○": 22, "77": 160, "−88": 80, "Ы": 2000, "ы": 1600}),
        (fullest.EPISHELL, LETTER, {"☐": 200, "○": 24, "Ф": 77 * (30 + 15), "ф": 80 * 30}),
    ],
    ids=GAMES,
)
def test_the_fullest_unit_continues_and_loses_nothing(pango, poppler, army, paper, counts):
    document = cards(army, paper, photos={fullest.PHOTO: snapshot(size=(64, 64))})
    content, dealt = pdf_of(document), sum(len(sheet.context["cards"]) for sheet in document.sheets)
    text = " ".join(pages_of(content))
    counts = {"Ж": 80 * dealt, "Ш": 80, "Щ": 80, "ю": fullest.NOTES.count("ю"), **counts}
    assert {mark: text.count(mark) for mark in counts} == counts
    assert dealt > 1 and all(f"{number} of {dealt}" in text for number in range(1, dealt + 1))
    assert len(PdfReader(BytesIO(content)).pages[0].images) == 1
    assert smallest_type(content) > 5.99
    assert_within_cards(content, paper)


def hull_boxes(html):
    """How many armor and body boxes are drawn whole, and how many crossed off."""
    drawings = "".join(re.findall(r'pc-plates"\s*>(.*?)</p', html))
    return tuple(
        "".join(re.findall(f'fill="{fill}" d="([^"]*)"', drawings)).count("M") for fill in ("#fff", "#ccc")
    )


def test_a_mech_has_a_box_for_all_its_armor_and_body():
    assert hull_boxes(html_of(cards(fullest.FULL_MECH))) == (400, 0)
    assert hull_boxes(html_of(cards(FullMechArmy(name="A", units=[{**SLAGHAMMER, "armor": 1}])))) == (21, 0)


def test_a_mechs_damage_is_crossed_off():
    damage = {
        "armor": [0, 11, 15],
        "body": [5, 3, 5, 5],
        "engine_hits": 1,
        "fcs": 1,
        "core_lost": ["Head"],
        "weapons_lost": [2, 4],
        "ammo": [2, 6, None, None, None, None],
    }
    html = html_of(cards(FullMechArmy(name="A", units=[SLAGHAMMER]), damage=(damage,)))
    assert hull_boxes(html) == (44, 21) and html.count("☒") == 1 + 1 + 1 + 2 + 4
    assert "☐☒☐</span><b>3–5. Medium laser" in html and "<b>2&quot;</b>Walk" in html


@pytest.mark.parametrize(
    ("key", "damage", "crossed", "filled", "words"),
    [
        ("mechstorm", {"shields": 2, "in_reserve": False, "activated": True}, 10, 2, "TITAN"),
        ("mechstorm", {"shields": 0, "figures": 0}, 13, 0, "DESTROYED"),
        ("delayed-damage", {"clicks": 3, "heat": 2, "pending": 4, "tokens": 1}, 3, 3, "<B>4</B>PENDING"),
        ("epishell", {"structure": 3, "hex": "0412", "facing": "NE"}, 7, 0, "0412, FACING NE"),
    ],
)
def test_damage_is_marked_in_the_other_games(key, damage, crossed, filled, words):
    army = RULES[GAMES[key]].sample_armies[0]
    html = html_of(cards(army.but(units=[army.units[0].but(count=1)]), damage=(damage,)))
    assert (html.count("☒"), html.count("●")) == (crossed, filled) and words in html.upper()


@pytest.mark.parametrize("army", fullest.FULLEST, ids=GAMES)
def test_colours_show_the_drawing_stands_in_and_text_stays_text(army):
    markup = "<i>{{7}}&"
    personal = {"photo": fullest.PHOTO, "pilots": [markup], "notes": markup}
    html = html_of(
        cards(army.but(units=[army.units[0].but(name=markup, call_signs=[markup], personal=personal)]))
    )
    assert "<i>" not in html and html.count("&lt;i&gt;{{7}}&amp;") >= 4
    assert 'fill="#1d4f91"' in html and "<img" not in html and re.search(r'pc-picture"\s*><svg', html)
    assert not any(
        "{{7}}" in plate for plate in re.findall(r"<boiler-plate.*?</boiler-plate>", html, re.DOTALL)
    )


@pytest.mark.parametrize(
    "text", ["one two  three " * 9, "W" * 99, "a " + "機" * 60 + " b", "e\u0301" * 90, "🤖" * 40]
)
def test_wrapped_lines_keep_every_letter_and_fit(text):
    lines = list(wrap(text, 6, 30, lead="Lead in:"))
    assert "".join("".join(map("".join, lines)).split()) == "".join(f"Lead in:{text}".split())
    assert lines[0][0] == "Lead in:" and all(width_of(bold + rest, 6) <= 30 for bold, rest in lines)
    assert not any(rest.startswith(("\u0301", " ")) for _, rest in lines[1:])


@pytest.mark.parametrize("core_systems", ["on", "off"])
def test_a_card_has_all_of_the_threshold_check(core_systems):
    army = FullMechArmy(name="Lance", rulings={"core_systems": core_systems}, units=[SLAGHAMMER])
    html = html_of(cards(army))
    assert "add 1 to each die if 2+ rows" in html
    assert html.count("needs +1") == (3 if core_systems == "on" else 0)
