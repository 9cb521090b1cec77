"""Neither level stalls, circles or hides, and each knows when there is nothing left to play for."""

import pytest

from builder.rules.full_mech._house_rules import FullMechHouseRules
from games.players._contract import LEVELS
from games.referees.full_mech.actions import Activate
from games.referees.play import Concede, End
from tests.games.players.full_mech_scenes import Scene, box, mech, weapon

pytestmark = pytest.mark.parametrize("level", LEVELS)
SHORT = mech(weapon("small"))
CRAWLER = mech(weapon("small"), engine=1)
UNARMED = mech(weapons=[])
GIANT = mech(*[weapon("large", arcs=["left", "front", "right"])] * 8, mass=200, body=40, armor=80)
WALL = box("block", 10, 20, 38, 21)
CUP = (WALL, box("block", 10, 10, 11, 21), box("block", 37, 10, 38, 21))
MAZE = (box("block", 0, 8, 20, 9), box("block", 4, 14, 24, 15), box("block", 0, 20, 20, 21))
SLANTING_CRACK = (
    {"kind": "block", "points": [[0, 10], [20, 10], [23, 22], [0, 22]]},
    {"kind": "block", "points": [[20.6, 10], [48, 10], [48, 22], [23.6, 22]]},
)
MORTAR = {
    "type": "mortar",
    "size": "large",
    "title": "Mortar",
    "mass": 3,
    "points_per_ton": 3,
    "dice": [0, 2],
}
MORTARS = {"house_rules": FullMechHouseRules(name="Mortars", weapons=[MORTAR])}
FOE = [(mech(), 24, 30, 6)]
# The turns allowed, and then a scene.
PURSUITS = {
    "a far stronger enemy": (5, [(SHORT, 24, 3, 0)], [(GIANT, 24, 33, 6)], (), {}),
    "behind a wall": (10, [(SHORT, 24, 3, 0)], [(mech(), 24, 22, 6)], [WALL], {}),
    "in a wood": (8, [(SHORT, 24, 3, 0)], FOE, [box("heavy", 14, 18, 34, 36)], {}),
    "behind a hill": (6, [(SHORT, 24, 3, 0)], FOE, [box("hill", 0, 27, 48, 29)], {}),
    "behind a thin ridge": (9, [(SHORT, 24, 3, 0)], FOE, [box("hill", 0, 29.5, 48, 29.7)], {}),
    "out of a cup": (15, [(SHORT, 24, 19, 0)], [(mech(), 20, 23, 6), (mech(), 29, 23, 6)], CUP, {}),
    "through a maze": (20, [(SHORT, 2, 3, 0)], [(mech(), 2, 23, 6)], MAZE, {"width": 24}),
    "through a crack": (14, [(SHORT, 10, 3, 0)], [(mech(), 5, 24, 6)], SLANTING_CRACK, {}),
    "left arc only": (7, [(mech(weapon("small", "missile", arcs=["left"])), 24, 3, 0)], FOE, (), {}),
    "right arc, engine 1": (8, [(mech(weapon("large", arcs=["right"]), engine=1), 24, 20, 0)], FOE, (), {}),
    "engine 1, facing away": (17, [(CRAWLER, 21, 8, 6)], FOE, (), {}),
    "engine 1, round a wall": (24, [(CRAWLER, 14, 18, 0)], [(mech(), 15, 22, 6)], [WALL], {}),
    "engine 1, behind a friend": (
        14,
        [(CRAWLER, 24, 12, 0), (mech(weapons=[], engine=0), 24, 13.4, 0)],
        FOE,
        (),
        {},
    ),
    "too close for a mortar": (9, [(mech(weapon("large", "mortar")), 24, 27, 0)], FOE, (), MORTARS),
    "out of a cup, late on": (15, [(SHORT, 24, 19, 0)], [(mech(), 20, 23, 6)], CUP, {"turn": 50}),
    "past an enemy that cannot fire": (8, [(SHORT, 24, 3, 0)], [(UNARMED, 45, 3, 0), *FOE], (), {}),
}


@pytest.mark.parametrize("name", PURSUITS)
def test_it_gets_a_shot_at_an_enemy_that_stands_still(level, name):
    turns, ours, theirs, terrain, keys = PURSUITS[name]
    assert Scene(ours, theirs, *terrain, **keys).fires_within(turns, level)


@pytest.mark.parametrize("loss", [{"fcs": 0}, {"working": (False,)}, {"ammo": (0,)}])
def test_it_concedes_when_it_can_do_no_more_harm(level, loss):
    scene = Scene([(mech(weapon("small", "missile")), 24, 3, 0)], FOE).change("A1", **loss)
    decision = scene.step(level)
    assert decision.action == Concede(side="A")
    assert decision.reason == "No mech on this side can do any more damage."


@pytest.mark.parametrize(
    ("limit", "hurt", "plays_on"), [(5, "B1", True), (5, "A1", False), (99, "B1", False)]
)
def test_unarmed_it_plays_on_only_to_keep_a_lead_until_a_near_limit(level, limit, hurt, plays_on):
    scene = Scene([(UNARMED, 24, 3, 0)], FOE, turn_limit=limit).change(hurt, armor=(1,))
    assert isinstance(scene.step(level).action, Activate if plays_on else Concede)


@pytest.mark.parametrize(
    ("limit", "hurt", "action"),
    [
        (None, "A1", End(winner="draw")),
        (30, "A1", Concede(side="A")),
        (30, "B1", Activate(unit="A1", path=())),
    ],
)
def test_where_neither_side_can_do_harm_it_draws_or_concedes_unless_ahead(level, limit, hurt, action):
    stranded = Scene([(mech(engine=0), 24, 3, 6)], [(UNARMED, 24, 9, 6)], turn_limit=limit)
    walled_off = Scene([(mech(), 24, 3, 0)], FOE, box("block", 0, 20, 48, 21), turn_limit=limit)
    for scene in (stranded, walled_off):
        assert scene.change(hurt, armor=(1,)).step(level).action == action


def test_a_stranded_mech_waits_for_an_enemy_that_can_still_come(level):
    decision = Scene([(mech(engine=0), 24, 3, 0)], FOE).step(level)
    assert decision.action == Activate(unit="A1", path=())
    assert decision.reason == "Ox (A1) stands, as it cannot move and has no shot."
