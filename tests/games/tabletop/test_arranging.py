"""Generated, named and rearranged tables, and their drawing."""

import re
from random import Random
from xml.etree.ElementTree import fromstring

import pytest
import shapely

from games.boards.full_mech._chosen_table import ChosenTable
from games.boards.full_mech._table_ops import after
from games.referees.full_mech._named_tables import CHARACTER, NAMED_TABLES
from games.referees.full_mech._placing import spots
from games.referees.full_mech._setup import ZONE_INCHES, MatchTable, generated_table
from games.tabletop._arranging import Arrangement, CannotArrange, centre_of
from games.tabletop._drawing import ground
from games.tabletop._surface import Surface
from games.tabletop._terrain import Piece, Table

CHANCE = Random(1)
SIZES = [(12, 12), (13, 17), (12, 120), (120, 12), (120, 120), (48, 36)]
SIZES += [(CHANCE.randint(12, 120), CHANCE.randint(12, 60)) for _ in range(10)]


def is_fair(table):
    def key(kind, points):
        return kind, sorted((round(x + 1e-4, 1), round(y + 1e-4, 1)) for x, y in points)

    turned = [
        key(each.kind, [(table.width - x, table.depth - y) for x, y in each.points]) for each in table.terrain
    ]
    return sorted(turned) == sorted(key(each.kind, each.points) for each in table.terrain)


def is_on_the_table(table):
    return shapely.covers(Surface(table).outline.buffer(0.002), Surface(table).shapes).all()


def assert_good(table):
    assert table.terrain
    assert is_fair(table)
    assert is_on_the_table(table)
    assert Arrangement.read(table).ends_are_alike
    # Every spot of both zones is free, and has a way to the other side.
    assert len(spots(Surface(table), "B")) == table.width * ZONE_INCHES


@pytest.mark.parametrize(("width", "depth"), SIZES)
def test_a_generated_table_of_any_size_is_fair_and_playable(width, depth):
    for seed in range(3):
        assert_good(generated_table(seed, None, width, depth))


@pytest.mark.parametrize("key", NAMED_TABLES)
def test_a_named_table_is_fair_and_playable(key):
    assert_good(NAMED_TABLES[key])
    assert CHARACTER[key]


@pytest.mark.parametrize("code", ["hogback", "foundry-row", "5-12x12", "7-49x37"])
def test_with_twins_any_arranging_stays_fair_and_its_code_gives_it_back(code):
    chance, chosen = Random(code), ChosenTable.read(code)
    for _ in range(40):
        move = f"move {chance.randint(-400, 400)} {chance.randint(-400, 400)}"
        op = chance.choice([move, move, "left", "right", "smaller", "remove", "add block", "add light"])
        if not (count := len(chosen.arrangement.laid)):
            op = "add heavy"
        arranged, _ = after(op, chosen.arrangement, chance.randrange(count or 1), True)
        chosen = chosen.arranged(arranged)
        table = chosen.table()
        assert is_fair(table), chosen.code
        assert is_on_the_table(table), chosen.code
        assert ChosenTable.read(chosen.code).table().terrain == arranged.pieces
    assert MatchTable.model_validate(table.as_json()) == table


def test_without_twins_one_piece_moves_and_the_ends_differ():
    before = ChosenTable("hogback").arrangement
    moved = before.changed(2, False, east=15, north=-20)
    (x, y), (new_x, new_y) = centre_of(before.pieces[2]), centre_of(moved.pieces[2])
    assert (new_x - x, new_y - y) == pytest.approx((1.5, -2), abs=0.001)
    assert moved.pieces[3] == before.pieces[3]
    assert (moved.ends_are_alike, moved.twin_of(2), before.twin_of(2)) == (False, None, 3)


def test_a_piece_that_leaves_the_middle_gains_a_twin():
    before = ChosenTable("hogback").arrangement
    assert len(before.changed(10, True, turn=1).laid) == 11
    assert before.changed(10, True, east=50).twin_of(10) == 11


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("nowhere", "No table is called “nowhere”"),
        ("1-11x36", "12 to 120 inches, not 11"),
        ("1-48x121", "12 to 120 inches, not 121"),
        ("hogback~4_5.10", "cut short or mistyped"),
        ("hogback~99", "cut short or mistyped"),
        ("hogback~4.0.0.12.10", "cut short or mistyped"),
        ("hogback~4.0.0.0.0", "cut short or mistyped"),
        ("hogback~" + "_".join("0" * 61), "at most 60 pieces"),
    ],
)
def test_a_bad_code_is_refused_with_the_cause(code, cause):
    with pytest.raises(CannotArrange, match=cause):
        ChosenTable.read(code)


def test_each_kind_has_marks_of_its_own_and_the_drawing_has_no_ids():
    square = ((2, 2), (10, 2), (10, 8), (2, 8))
    kinds = ("block", "heavy", "light", "hill")
    drawing = ground(Table(terrain=tuple(Piece(kind=kind, points=square) for kind in kinds)))
    marks = {piece.get("class"): piece[1].get("d") for piece in fromstring(drawing).findall("g[@data-piece]")}
    assert len(set(marks.values()) - {""}) == 4
    assert marks["terrain heavy"].count("M") > 2 * marks["terrain light"].count("M")
    assert " id=" not in drawing


def test_a_piece_is_drawn_only_as_far_as_the_edge_of_the_table():
    vast = Piece(kind="heavy", points=((-1e6, -1e6), (1e6, -1e6), (0, 1e6)))
    away = Piece(kind="hill", points=((48, 0), (60, 0), (60, 9)))
    drawing = ground(Table(terrain=(vast, away)))
    (edge,) = re.findall(r'class="edge"[^>]* d="M([^"]*)Z"', drawing)
    assert set(edge.split()) == {"0,0", "48,0", "48,36", "0,36"}
    assert len(drawing) < 8000
