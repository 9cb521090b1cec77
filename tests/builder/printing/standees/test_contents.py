"""What is in a kit, and how much of it."""

import re
from base64 import b64decode
from collections import Counter
from io import BytesIO

import pytest
from PIL import Image

from builder.drawing.epishell._portraits import portrait
from builder.printing import artwork
from builder.printing._standees.livery import livery_of
from builder.printing._table import SHEETS
from builder.printing.assets import PHOTO_PREFIX, STATIC
from builder.printing.document import A4, LETTER, CannotPrint
from builder.printing.markup import sheet_html
from builder.rules._personal import Colours, Personal
from builder.rules.epishell.catalogue import CLASS_NAMES
from builder.rules.table import GAMES
from tests.table_kit import kit, one_line, pieces, sample

every_game = pytest.mark.parametrize("key", GAMES)
COLOURS = Colours(main="#1F5FA8", trim="#FFB000")


def labels(document, title):
    return [piece.drawing.label for piece in pieces(document, title)]


def counters(document):
    found = Counter()
    for run in ", ".join(labels(document, "Counters")).split(", "):
        count, kind = run.split(" × ")
        found[kind] += int(count)
    return found


def html_of(document):
    return "".join(sheet_html(document, sheet) for sheet in document.sheets)


def ruled(army, **rulings):
    return army.model_copy(update={"rulings": army.rulings.model_copy(update=rulings)})


@every_game
@pytest.mark.parametrize("paper", [A4, LETTER], ids=lambda paper: paper.key)
def test_each_of_200_units_has_its_standees_and_several_share_a_page(key, paper):
    army = one_line(key, count=200)
    document, models = kit(army, paper), army.units[0].profile.figures if key == "mechstorm" else 1
    names = Counter(piece.faces.name for piece in pieces(document, "Standees"))
    assert names == {copy.name: models for copy in army.copies()}
    with_standees = [sheet for sheet in document.sheets if "Standees" in sheet.title]
    assert len(with_standees) <= 200 * models / 4


def test_a_selection_keeps_its_numbers_and_call_signs():
    army = one_line("full-mech", name="Pike", count=3, call_signs=("One", "", "Three"))
    document = kit(army, places=frozenset({2, 3}))
    second, third = (piece.faces for piece in pieces(document, "Standees"))
    assert (second.name, third.name, third.caption) == ("Pike #2", "Pike #3", "“Three”")
    assert second.caption.startswith(f"{army.units[0].mass} t") and counters(document)["Activated"] == 2


def test_an_empty_army_has_nothing_to_print():
    with pytest.raises(CannotPrint, match="nothing to print"):
        kit(sample("epishell", units=()))


def test_full_mech_follows_its_rulings():
    army = one_line("full-mech", count=5)
    usual, changed = kit(army), kit(ruled(army, core_systems="off", band_step=6))
    assert [counters(usual)[kind] for kind in ("Activated", "Ran −1", "Skip once")] == [5, 5, 2]
    assert "Skip once" not in counters(changed)
    assert "adds 12&quot;" in html_of(usual) and "adds 6&quot;" in html_of(changed)


@pytest.mark.parametrize(("kind", "last"), [("pup", '6" to 12"'), ("titan", '42" to 48"')])
def test_mechstorm_counts_units_and_its_ruler_has_their_range(kind, last):
    document = kit(one_line("mechstorm", type=kind, count=2))
    assert counters(document)["Activated"] == 2 and labels(document, "Ruler")[-1] == f"Ruler, {last}"


def test_delayed_damage_can_show_every_token_heat_and_order():
    army = one_line("delayed-damage", kind="mech", count=3, heat_limit=8, command=True, range=999)
    document = kit(ruled(army, sequence="double"))
    assert [counters(document)[kind] for kind in ("Order", "Heat 1", "Heat 3")] == [6, 6, 6]
    phases, orders = labels(document, "Phases and orders")
    assert phases.endswith("1st, 2nd, 1st, 2nd, 2nd, 1st, 2nd, 1st, Click") and orders.endswith("9, 10")
    assert len(labels(document, "Ruler")) == 8 and "lay it down again" in html_of(document)
    assert "Heat 1" not in counters(kit(one_line("delayed-damage", kind="vehicle")))


def test_a_squad_has_half_its_size_in_each_action_and_the_whole_countdown():
    document = kit(one_line("epishell", count=5))
    assert (counters(document)["MOVE"], counters(document)["FIRE"]) == (3, 3)
    assert labels(document, "Countdown and Circuits")[0].endswith(": 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1")
    assert len({portrait(name) for name in CLASS_NAMES}) == 4


@every_game
def test_colours_reach_the_picture_and_every_drawing_takes_the_quick_way(key):
    plain, painted = kit(sample(key)), kit(sample(key, colours=COLOURS))
    first, second = (pieces(document, "Standees")[0] for document in (plain, painted))
    assert first.faces.picture != second.faces.picture
    assert "#1f5fa8" in second.drawing.svg and "#1f5fa8" in pieces(painted, "Counters")[0].drawing.svg
    assert "<path" not in artwork.lift(html_of(painted))[0]


@every_game
def test_the_styles_of_a_games_record_sheets_reach_no_piece(key):
    styles = "".join((STATIC / path).read_text("utf-8") for path in SHEETS[GAMES[key]].STYLESHEETS)
    body = re.sub(r"<header.*?</header>", "", html_of(kit(sample(key))), flags=re.DOTALL)
    used = {name for names in re.findall(r'class="([^"]*)"', body) for name in names.split()}
    assert not used & set(re.findall(r"(?:^|, )\.([\w-]+)[ ,:]", styles, re.MULTILINE))


@pytest.mark.parametrize(("main", "ink"), [("#ffff00", "#000"), ("#000080", "#fff")])
def test_words_stand_out_from_any_colour(main, ink):
    assert livery_of(sample("epishell", colours=Colours(main=main, trim=main))).ink == ink


@pytest.mark.parametrize(
    ("name", "initials"),
    [
        ("Red lance of Mars 2", "R.L.2."),
        ("Żółci", "ŻÓŁ"),
        ("Стальной <ветер>", "С.В."),
        ("東京", "DON"),
        ("?!", ""),
    ],
)
def test_any_army_name_gives_initials_that_can_be_drawn(name, initials):
    army = sample("epishell", name=name)
    assert livery_of(army).initials == initials and kit(army).sheets


def test_a_photograph_is_made_small_and_a_name_stays_text():
    Image.new("RGB", (640, 640), "teal").save(jpeg := BytesIO(), "JPEG")
    army = one_line("epishell", name="<i>Wick</i>", personal=Personal(photo="a" * 32))
    document = kit(army, photos={"a" * 32: jpeg.getvalue()})
    photo = pieces(document, "Standees")[0].faces.photo
    assert Image.open(BytesIO(b64decode(photo.removeprefix(PHOTO_PREFIX)))).size == (320, 320)
    assert photo in html_of(document) and "<i>" not in html_of(document)
    assert "<img" not in html_of(kit(army))
