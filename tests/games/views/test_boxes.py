"""A unit's boxes on a seat's screen, and a tap on one as a correction."""

import re
from contextlib import suppress
from random import Random

import pytest
from django.http import QueryDict

from builder.rules.table import GAMES
from games.forms._boxes import MOST_AT_ONCE, box_sheet, tap_keys
from games.referees.corrections import correct
from games.referees.play import random_match
from games.referees.refusals import Refusal
from tests.games.seats import head_of, post, post_all, start_match, state_now, url_of
from tests.games.support import READY_TO_SHOOT, SHOOT, opening_for, referee_for, sample_opening

SHIELDS = "units.B1.shields"
MARKED = {
    "full-mech": {"armor", "body", "working", "ammo", "fcs", "engine_hits", "head", "shielding", "power_core"}
    | {"status", "skips_next"},
    "mechstorm": {"shields", "figures", "activated"},
    "delayed-damage": {"clicks", "pending", "tokens", "heat", "ordered"},
    "epishell": {"structure", "fired", "done"},
}


def tap(match, row, crossed, role="A", **fields):
    return post(match, role, do="correct", row=row, crossed=crossed, **fields)


def crosses(page):
    return re.findall(r'aria-label="([^"]*, box \d+ of \d+)" checked', page)


def mechs(**design):
    mech = {"name": "Hulk", "mass": 200, "body": 8, "armor": 0, "engine": 0, "weapons": [], **design}
    return {"format": "mechwright/army", "version": 1, "game": "full-mech", "name": "Hulks", "units": [mech]}


@pytest.mark.parametrize("game", GAMES)
def test_all_that_a_pencil_marks_has_boxes_which_show_what_was_tapped(game):
    referee, marked = sample_opening(game).referee, set()
    *_, (_, _, step) = random_match(referee, Random(1), 3)
    for unit in referee.units:
        for row in box_sheet(referee, step.state, unit).rows:
            crossed = 0 if row.crossed else 1
            keys = tap_keys(referee, step.state, QueryDict(f"row={row.path}&crossed={crossed}"))
            with suppress(Refusal):
                after = correct(referee, step.state, keys["values"], strict=True).state
                shown = {each.path: each.crossed for each in box_sheet(referee, after, unit).rows}
                assert shown[row.path] == crossed, row.path
                marked.add(row.path.split(".")[2])
    assert marked == MARKED[game]


@pytest.mark.parametrize(
    ("game", "row", "name", "words"),
    [
        ("full-mech", "units.B1.armor.0", "Armor 1, box {} of 16", "Armor 1, boxes left: 16 → 14."),
        ("mechstorm", SHIELDS, "Shields, box {} of 6", "Shields: 6 → 4."),
        ("delayed-damage", "units.B1.clicks", "Clicks taken, box {} of 11", "clicks taken: 0 → 2."),
        ("epishell", "units.B1.structure", "Structure, box {} of 9", "structure: 9 → 7."),
    ],
)
def test_a_tap_is_logged_in_words_and_only_a_seat_in_play_has_boxes(client, hangar, game, row, name, words):
    match = start_match(hangar, sample_opening(game))

    def page(role, address=""):
        return client.get(url_of(match, role, address)).text

    assert tap(match, row, 2)["result"] == "done"
    assert head_of(match).lines[0].endswith(f"(B1), {words}")
    assert crosses(page("A", "?boxes=B1")) == [name.format(1), name.format(2)]
    closed = page("A")
    assert 'data-boxes="B1"' in closed and "box-sheet" not in closed
    others = [page("watch", "?boxes=B1"), page("A", "moments/1/?boxes=B1"), page("A", "report/?boxes=B1")]
    post_all(match, [{"do": "end", "winner": "A"}])
    for shown in (*others, page("A", "?boxes=B1")):
        assert "B1" in shown and "data-boxes" not in shown and "box-sheet" not in shown


def test_a_tap_that_the_rules_would_take_back_is_refused_with_the_reason(match):
    tap(match, "units.B1.figures", 1)
    assert "has no figures left, so it can have no shields" in tap(match, SHIELDS, 5)["message"]
    assert head_of(match).number == 1


@pytest.mark.parametrize(
    ("row", "crossed"), [(SHIELDS, 7), (SHIELDS, -1), (SHIELDS, "1.5"), (SHIELDS, ""), ("card", 1), ("", 1)]
)
def test_a_box_that_is_not_there_is_refused(match, row, crossed):
    assert tap(match, row, crossed)["message"] == "There is no such box just now."


def test_quick_taps_all_go_in_once_even_where_one_takes_another_back(match):
    for name, crossed in enumerate((2, 0, 2)):
        for _ in range(2):
            reply = tap(match, SHIELDS, crossed, seen=0, entry=name, follows=list(range(name)))
            assert reply["result"] == "done"
    assert (head_of(match).number, state_now(match).units["B1"].shields) == (3, 4)


@pytest.mark.parametrize(
    ("news", "result"),
    [
        ({"do": "correct", "row": "units.B2.shields", "crossed": 1}, "done"),
        ({"do": "correct", "row": SHIELDS, "crossed": 4}, "ask"),
        ({"do": "correct", "set:units.B2.shields": 1, "set:units.B1.in_reserve": "true"}, "ask"),
        ({"do": "correct", "row": "units.A2.activated", "crossed": 1}, "ask"),
        ({"do": "correct", "set:objectives.0": "A"}, "ask"),
        (SHOOT | {"dice": [1, 6]}, "ask"),
        ({"do": "correct", "row": SHIELDS, "crossed": 2}, "dropped"),
    ],
)
def test_a_late_tap_passes_only_corrections_of_other_units_unasked(match, news, result):
    post_all(match, READY_TO_SHOOT)
    tap(match, SHIELDS, 3, entry="first")
    post_all(match, [news])
    assert tap(match, SHIELDS, 2, seen=3, entry="second", follows="first")["result"] == result
    assert head_of(match).number == 5 + (result == "done")


def test_a_sealed_allotment_changes_no_box_of_the_other_seat(client, hangar):
    match = start_match(hangar, sample_opening("epishell"))

    def sheet():
        return re.search(
            r'id="box-sheet".*?</section>', client.get(url_of(match, "A", "?boxes=B1")).text, re.S
        )[0]

    before = sheet()
    post_all(match, [{"do": "allot", "side": "B", "fire": "B1"}], role="B")
    assert state_now(match).sealed and sheet() == before


@pytest.mark.parametrize(
    "design",
    [
        {"armor": 200},
        {"weapons": [{"type": "laser", "size": "small"}] * 200},
        {"weapons": [{"type": "missile", "size": "small", "ammo_mass": 200}]},
    ],
    ids=["armor", "weapons", "salvoes"],
)
def test_the_largest_units_come_in_parts_that_hold_every_box_once(design):
    referee = referee_for(mechs(**design), mechs())
    state = referee.start()
    parts = box_sheet(referee, state, "A1").parts
    sheets = [box_sheet(referee, state, f"A1-{part}") for part in range(1, parts + 1)]
    drawn = [[(row.path, number) for row in sheet.rows for number in row.numbers] for sheet in sheets]
    lengths = {row.path: row.length for sheet in sheets for row in sheet.rows}
    assert all(0 < len(part) <= MOST_AT_ONCE for part in drawn) and sum(lengths.values()) > MOST_AT_ONCE
    assert [box for part in drawn for box in part] == [
        (path, number) for path, length in lengths.items() for number in range(1, length + 1)
    ]


def test_a_later_part_counts_on_and_a_stale_choice_falls_back(client, hangar):
    rack = {"type": "missile", "size": "small", "ammo_mass": 200}
    match = start_match(hangar, opening_for(mechs(weapons=[rack]), mechs()))
    tap(match, "units.A1.ammo.0", 201)
    address = url_of(match, "A", "?boxes=")
    (cross,) = crosses(client.get(f"{address}A1-3").text)
    assert cross.endswith("salvoes, box 201 of 404")
    assert "Part 1 of 4" in client.get(f"{address}A1-9").text
    assert "box-sheet" not in client.get(f"{address}A7").text


def test_pending_damage_past_the_dial_crosses_every_box_and_keeps_its_figure():
    referee = sample_opening("delayed-damage").referee
    state = referee.start().with_unit("B1", pending=40)
    (row,) = (row for row in box_sheet(referee, state, "B1").rows if row.path.endswith("pending"))
    assert (row.length, row.crossed, row.tally) == (11, 11, "40")
