"""What release 1.0 wrote, and text that cannot be rebuilt."""

import re
from pathlib import Path

import pytest

from builder.exchange._chat.parts import in_parts
from builder.exchange._chat.reading import read_text
from builder.exchange.reading import Unreadable
from builder.exchange.text import STYLES, as_text
from builder.rules._table import RULES
from builder.rules.epishell.catalogue import starter_set
from builder.rules.full_mech.samples import ARMIES
from builder.rules.table import GAMES

RELEASED = Path(__file__).parents[3] / "fixtures/texts-1.0"
TEXT = as_text(ARMIES[0], STYLES["plain"])
PARTS = in_parts(as_text(ARMIES[0].but(units=ARMIES[0].units * 10), STYLES["markdown"]))


def released(key):
    return (RELEASED / f"{key}.plain.txt").read_text("utf-8")


def one_mech(points, loadout):
    line = f'- 1 × Mine: {points} pts · 40 t light · walk 4" · armor 10 · body 7 · {loadout}'
    return f"Mine\n\nFull Mech · {points} points\n\n{line}\n"


@pytest.mark.parametrize(
    "file", sorted(RELEASED.parent.glob("texts-*/*")), ids=lambda file: f"{file.parent.name}/{file.stem}"
)
def test_a_released_text_is_read(file):
    army = RULES[GAMES[file.name.partition(".")[0]]].sample_armies[0]
    assert read_text(file.read_text("utf-8"))[0] == army


def test_one_that_was_split_by_hand_is_read_and_says_what_it_took():
    text = released("full-mech").replace("\n- 3", "\n\nRook — Today at 9:14 PM\nand the rest:\n• 3")
    army, remarks = read_text(f"{text}\nFrozen link to this list: https://mechs.example/s/abcdefghijklmnop/")
    assert army == ARMIES[0]
    assert "the stock one" in remarks[0] and remarks[1] == 'Lines left out: "and the rest:".'


@pytest.mark.parametrize(("points", "fcs"), [(102, 1), (106, 2)])
def test_an_older_mech_is_rebuilt_where_its_points_settle_it(points, fcs):
    army, remarks = read_text(one_mech(points, "2× medium laser"))
    assert (army.units[0].fcs, army.check().points) == (fcs, points) and "usual" in remarks[0]


@pytest.mark.parametrize(
    ("points", "loadout"), [(102, "small autocannon"), (99, "small missile rack"), (114, "2× medium laser")]
)
def test_an_older_mech_that_could_be_two_is_refused(points, loadout):
    with pytest.raises(Unreadable, match=r'"Mine".*no fire control, arcs or ammunition'):
        read_text(one_mech(points, loadout))


def test_ones_own_design_settles_an_older_line_unless_several_do():
    text = released("delayed-damage").replace("Kilnwarden", "Mine")
    card = next(each for each in RULES[GAMES["delayed-damage"]].sample_designs if each.name == "Kilnwarden")
    mine, other = card.but(name="Mine", vent=9), card.but(name="Mine")
    with pytest.raises(Unreadable, match=r'"Mine".*no dials'):
        read_text(text, lambda name: [mine.but(points=1)])
    assert read_text(text, lambda name: [mine] * (name == "Mine"))[0].units[0].vent == 9
    with pytest.raises(Unreadable, match="several of your designs"):
        read_text(text, lambda name: [mine, other])


def test_an_older_squads_traits_are_worked_out_and_its_catalogue_must_be_at_hand():
    text, house = released("epishell").replace("Wick", "Mine"), starter_set().but(name="House")
    assert str(read_text(text)[0].units[0].pilot.traits) == "reflex −3, aim +1, grit +2"
    with pytest.raises(Unreadable, match='catalogue "House" without its figures'):
        read_text(text.replace("Starter set", "House"))
    assert read_text(text.replace("Starter set", "House"), lambda name: [house])[0].catalogue == house


def test_a_line_of_today_is_never_taken_for_its_stock_namesake():
    unit = ARMIES[0].units[2]
    army = ARMIES[0].but(units=[unit.but(weapons=[each.but(arcs=["left"]) for each in unit.weapons])])
    assert read_text(as_text(army, STYLES["plain"]))[0] == army


@pytest.mark.parametrize(
    ("text", "says"),
    [
        (
            re.sub("- 1 × Toll.*\n", "", TEXT),
            'says "998 of 1000 points", but works out as "687 of 1000 points"',
        ),
        (
            TEXT.replace("armor 45", "armor 44"),
            '"Slaghammer": its line says "402 pts", but works out as "400 pts"',
        ),
        (TEXT.replace("small laser", "small lazer"), "is no weapon in the standard game"),
        (TEXT.replace(" · call signs: Clinker", " · jump jets"), 'has "jump jets", which does not fit'),
        (TEXT.replace("\n\n- 1", "\nRulings: Body rows: Five\n- 1"), '"Body rows: Five" is no ruling'),
        (TEXT.replace("4× medium", "999× medium"), "more than 200 weapons"),
        (TEXT[TEXT.index("- 1") :], "top of the list is missing"),
        (TEXT + TEXT, "holds 2 lists"),
        (TEXT + "\n" * 10_000, "at most 10,000 lines"),
        ("\n".join([PARTS[0], *PARTS[2:]]), "Part 2 is missing"),
        ("\n".join(PARTS)[:-40], f"Part {len(PARTS)} is cut short"),
        ("\n".join(PARTS)[40:], "Part 1 lacks its first line"),
        ("\n".join([*PARTS, PARTS[0].replace("Clinker", "Other")]), "two different parts 1"),
    ],
    ids=lambda value: value[:20],
)
def test_what_cannot_be_rebuilt_is_refused_with_the_cause(text, says):
    with pytest.raises(Unreadable, match=re.escape(says)):
        read_text(text)


@pytest.mark.parametrize("key", GAMES)
def test_text_with_a_piece_missing_is_refused_or_has_the_same_figures(key):
    army = RULES[GAMES[key]].sample_armies[0].but(notes="")
    text = as_text(army, STYLES["plain"])
    for start in range(len(army.name), len(text), 7):
        for damaged in (text[:start], text[:start] + text[start + 9 :]):
            try:
                read = read_text(damaged)[0]
            except Unreadable:
                continue
            assert (read.check().points, read.size) == (army.check().points, army.size), damaged
