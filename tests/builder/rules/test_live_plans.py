"""The tables that a live sheet is sent, read as its script reads them."""

from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from builder.rules._live_marks import damage_in, plans_of
from builder.rules.delayed_damage.army import DelayedDamageArmy
from builder.rules.delayed_damage.card import FIGURES
from builder.rules.delayed_damage.combat import Condition
from builder.rules.full_mech import combat
from builder.rules.full_mech.army import FullMechArmy
from builder.rules.mechstorm.army import MechstormArmy
from builder.rules.table import GAMES
from tests.strategies import ARMIES

WEAPONS = [{"type": "laser", "size": "large"}, {"type": "autocannon", "size": "small"}]
MECH = {"name": "Mech", "mass": 100, "body": 17, "armor": 7, "engine": 5, "fcs": 2, "weapons": WEAPONS}
DIAL = [{"attack": 9 - n, "defense": 18 - n, "damage": 3, "speed": 6} for n in range(4)]
CARD = {"name": "Card", "kind": "mech", "points": 9, "damage_type": "energy", "dial": DIAL, "heat_limit": 4}


def mech_army(**rulings):
    return FullMechArmy(name="Army", units=[MECH], rulings=rulings)


def look_up(plan, lookup, **marks):
    marks, sizes, level = Counter(marks), {track.key: track.size for track in plan.tracks}, lookup.table
    for count in lookup.by:
        full = sum(marks[key] >= sizes[key] for key in count.rows if key in sizes)
        number = sum(marks[key] for key in count.boxes) + full - sum(marks[key] for key in count.less)
        level = level[max(0, min(number, len(level) - 1))]
    return level


@pytest.mark.parametrize(
    ("name", "marks", "shown"),
    [
        ("walk", {}, '5"'),
        ("walk", {"engine": 1}, '2"'),
        ("walk", {"engine": 2}, '0"'),
        ("run", {"engine": 1}, '4"'),
        ("turns", {"engine": 1}, "1 turn"),
        ("run", {"shielding": 1}, "no"),
        ("targets", {"fcs": 1}, "1"),
        ("brief", {"weapon2": 1}, 'Walk 5" · 1 weapon lost'),
        ("weapon2", {"ammo2": 3}, "Empty"),
        ("weapon2", {"ammo2": 3, "weapon2": 1}, "Lost"),
        ("weapon1", {}, ""),
        ("due", {"body1": 4, "armor1": 4}, ""),
        ("due", {"body4": 2}, "Threshold check at 6+ due."),
        ("due", {"body1": 5, "checked": 1}, ""),
        (
            "due",
            {"body1": 5, "body3": 5, "checked": 1},
            "Threshold check at 5+ due. Core systems are lost on 6+.",
        ),
    ],
)
def test_a_mechs_sheet_follows_its_marks(name, marks, shown):
    [plan] = plans_of(mech_army())
    assert look_up(plan, plan.shows[name], **marks) == shown


def test_a_mechs_checks_and_end_follow_the_rulings():
    [plan] = plans_of(mech_army(body_rows="fours", core_systems="off"))
    rows = {f"body{row}": 4 for row in range(1, 5)}
    due = "Threshold check at 4+ due. Add 1 to each die if one attack finished two or more rows."
    assert look_up(plan, plan.shows["due"], **rows, checked=2) == due
    assert [look_up(plan, plan.fate, **rows, body5=last) for last in (0, 1)] == ["", "Destroyed"]
    assert "core" not in [track.key for track in plan.tracks]
    [plan] = plans_of(mech_army())
    assert look_up(plan, plan.fate, core=1) == "Destroyed"


@given(st.integers(0, 5), st.integers(1, 30))
def test_taking_damage_marks_the_boxes_that_the_rules_would(depth, amount):
    army = mech_army()
    [plan] = plans_of(army)
    sizes = {track.key: track.size for track in plan.tracks}
    boxes = [f"1.{key}.{n + 1}" for key in list(plan.takes.values())[depth] for n in range(sizes[key])]
    [damage] = damage_in(army, dict.fromkeys(boxes[:amount], (1, 1)))
    armor, body = combat.land_damage((4, 3), (5, 5, 5, 2), [0] * depth + [amount], army.rulings)
    assert (damage["armor"], damage["body"]) == (list(armor), list(body))


def test_marked_systems_reach_the_paper():
    boxes = ("engine.1", "fcs.2", "head.1", "weapon1.1", "ammo2.3")
    [damage] = damage_in(mech_army(), {**{f"1.{box}": (1, 1) for box in boxes}, "1.ammo2.1": (2, 0)})
    lost = {"engine_hits": 1, "fcs": 1, "core_lost": ["Head"], "weapons_lost": [1], "ammo": [None, 2]}
    assert damage == {"armor": [4, 3], "body": [5, 5, 5, 2], "destroyed": False, **lost}


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ((1, 2, 3, 0), (3, 0, 1, 0)),
        ((0, 0, 3, 1), (0, 0, 3, 0)),
        ((3, 4, 1, 2), (4, 0, 1, 1)),
        ((0, 0, 1, 0), (0,) * 4),
    ],
)
def test_a_new_turn_lands_pending_damage_vents_and_takes_a_token(before, after):
    [plan], keys = (
        plans_of(DelayedDamageArmy(name="Army", units=[CARD])),
        ("clicks", "pending", "heat", "tokens"),
    )
    marks = dict(zip(keys, before, strict=True))
    assert tuple(look_up(plan, plan.next_turn[key], **marks) for key in keys) == after


@given(ARMIES["delayed-damage"], st.integers(0, 40), st.integers(0, 20))
def test_a_dial_shows_the_figures_that_the_rules_give(army, clicks, heat):
    for card, plan in zip(army.units, plans_of(army), strict=True):
        heat = min(heat, card.heat_limit * card.is_mech)
        figures = Condition(card, clicks, heat).figures
        shown = [look_up(plan, plan.shows[key], clicks=clicks, heat=heat) for key in FIGURES]
        assert shown == [str(getattr(figures, key)) for key in FIGURES]


def test_shots_fall_with_the_figures():
    pups, dogs = plans_of(
        MechstormArmy(name="Army", units=[{"name": "A", "type": t} for t in ("pup", "dog")])
    )
    assert [look_up(dogs, dogs.shows["shots"], figures=lost) for lost in range(4)] == [
        "3 × D3",
        "2 × D3",
        "D3",
        "0",
    ]
    assert look_up(pups, pups.shows["shots"], figures=1) == "4"
    briefs = [look_up(pups, pups.shows["brief"], acted=acted) for acted in (0, 1)]
    assert briefs == ["In reserve · 5 figures", "5 figures"]


@pytest.mark.parametrize("key", GAMES)
@given(st.data())
def test_any_unit_stands_when_fresh_and_falls_with_its_last_box(key, data):
    for plan in plans_of(data.draw(ARMIES[key])):
        sizes = {track.key: track.size for track in plan.tracks}
        assert all(sizes.values()) and {*plan.health, *plan.next_turn, *plan.tallies} <= sizes.keys()
        assert not look_up(plan, plan.fate) and look_up(
            plan, plan.fate, **{key: sizes[key] for key in plan.health}
        )
