"""Photographs, colours, pilots, notes and weapons' names, on every game's record sheets and summary."""

import re

import pytest

from builder.printing._text import shortened, split_text
from builder.printing.army import army_document
from builder.printing.document import A4, LETTER
from builder.printing.markup import sheet_html
from builder.printing.order import Order
from builder.printing.parts import count_lines
from builder.rules.table import GAMES
from tests.builder.printing.own_armies import DESIGN_NOTES, PHOTOS, army_of, blank_of, fullest, summary_of
from tests.fullest_armies import CALL_SIGN, NAME, NOTES, PHOTO, PILOT
from tests.paper import squeezed, text_of

every_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
OWN = {"photo": PHOTO, "pilots": ["<i>Ines</i>"], "notes": "Bad <b>knee</b>"}


def html_of(document):
    return [sheet_html(document, sheet) for sheet in document.sheets]


def records_of(army, paper=A4, photos=PHOTOS):
    return army_document(Order(army, paper, photos=photos), summary=False)


def plates_in(html):
    return "".join(re.findall("<boiler-plate.*?</boiler-plate>", html, re.DOTALL))


@every_game
@pytest.mark.parametrize("document_of", [records_of, summary_of])
def test_a_unit_shows_what_is_its_own_as_text_and_outside_the_plates(game, document_of):
    army = army_of(game, 1, personal=OWN).but(colours={"main": "#1F5FA8", "trim": "#ffffff"})
    (html,) = html_of(document_of(army, A4))
    assert html.count('src="data:image/jpeg') == 1 and '<path fill="#1f5fa8"' in html
    for text in ("&lt;i&gt;Ines", "Bad &lt;b&gt;knee", army.units[0].name):
        assert text in html and text not in plates_in(html)
    (plain,) = html_of(document_of(army_of(game, 1), A4))
    assert "<img" not in plain and "livery" not in plain


@every_game
def test_the_drawing_stands_in_for_a_photograph_that_is_not_there(game):
    army = army_of(game, 1, personal={"photo": PHOTO})
    assert html_of(records_of(army, photos={})) == html_of(records_of(army_of(game, 1)))


@every_game
@pytest.mark.parametrize("document_of", [records_of, summary_of])
def test_a_drawing_is_in_the_armys_colours(game, document_of):
    army = army_of(game, 1)
    plain, painted = (
        re.search("<svg[^>]*(fm-schematic|ms-icon|dd-emblem).*?</svg>", html_of(document_of(each, A4))[0])[0]
        for each in (army, army.but(colours={"main": "#aa0000", "trim": "#00aa00"}))
    )
    assert plain != painted


@pytest.mark.parametrize("document_of", [records_of, summary_of])
def test_a_weapon_has_its_own_name(document_of):
    army = army_of(GAMES["full-mech"], 1, weapons=[{"type": "laser", "size": "small", "nickname": "<Biter>"}])
    (html,) = html_of(document_of(army, A4))
    assert "“&lt;Biter&gt;”" in html and "Biter" not in plates_in(html)


@every_game
def test_editing_a_unit_redraws_only_its_page(game):
    army = army_of(game, 12)
    first, *others = army.units
    edited = army.but(units=[first.but(personal={"photo": PHOTO}, name="Renamed"), *others])
    before, after = html_of(records_of(army)), html_of(records_of(edited))
    assert before[0] != after[0] and before[1:] == after[1:] != []


@every_game
def test_the_fullest_unit_loses_nothing(pango, game):
    army = fullest(game)
    text = squeezed("".join(text_of(records_of(army, LETTER))))
    assert all(name in text for name in (NAME, CALL_SIGN, PILOT))
    assert text.count("ю") == NOTES.count("ю")
    assert text.count("э") == DESIGN_NOTES.count("э") * hasattr(army.units[0], "notes")
    counts = {
        "full-mech": {"Ю": 30},
        "mechstorm": {"☐": 13},
        "delayed-damage": {"Ы": 2000, "ы": 1600, "☐": 40},
        "epishell": {"Ф": (30 + 15) * 77, "ф": 30 * 80, "☐": 200},
    }[game.key]
    assert {letter: text.count(letter) for letter in counts} == counts


@pytest.mark.parametrize(
    ("key", "words", "boxes"),
    [
        ("full-mech", ("Armor 4", "Body 4", "Large autocannon: d6", "10."), 2 + 5 + 3 + 11 * 11),
        ("mechstorm", ("UNITS TO COPY FROM", "2D6"), 6 * (12 + 5)),
        ("delayed-damage", ("Helicopter", "PENDING DAMAGE", "Vents"), 4 * 12),
        ("epishell", ("Marksman", "REFLEX", "CIRCUIT"), 2 * 40),
    ],
)
def test_a_blank_sheet_is_one_page_with_boxes_for_any_ordinary_unit(pango, key, words, boxes):
    (page,) = text_of(blank_of(army_of(GAMES[key], 1), LETTER))
    assert all(word in page for word in words) and "None" not in page
    assert page.count("☐") == boxes


@pytest.mark.parametrize("text", ["word " * 300, "Ж" * 900, "a\n" * 40, "short"])
def test_text_is_split_without_loss_and_shortened_to_fit(text):
    fitting, rest = split_text(text, 3, 8, 60)
    assert squeezed(fitting + rest) == squeezed(text) and 1 <= count_lines(fitting, 8, 60) <= 3
    short = shortened(text, 1, 8, 30)
    assert count_lines(short, 8, 30) == 1 and short.endswith("…") == (text != "short")
