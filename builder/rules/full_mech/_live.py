"""A mech's boxes, and what follows from them."""

from collections.abc import Iterator
from typing import Any

from builder.rules._live_plans import (
    ACTED,
    CLEARED,
    Count,
    Counts,
    LiveRules,
    Lookup,
    Plan,
    Track,
    by_marks,
    marks_in,
)
from builder.rules._phrases import counted
from builder.rules.full_mech import frame
from builder.rules.full_mech.army import FullMechArmy
from builder.rules.full_mech.combat import damage_die, threshold_number
from builder.rules.full_mech.mech import Mech
from builder.rules.full_mech.rulings import FullMechRulings
from builder.rules.full_mech.weapons import Weapon

CORE = {"head": "Head", "shielding": "Reactor Shielding", "core": "Power Core"}
_STARTS_OFFERED = 8
MOST_SHOT_BOXES = 500


def shot_boxes(weapon: Weapon) -> int:
    """House rules can give a weapon thousands of shots. It fires once a turn, so those need no boxes."""
    return weapon.shots if weapon.shots and weapon.shots <= MOST_SHOT_BOXES else 0


def rows_of(mech: Mech, rulings: FullMechRulings) -> tuple[list[Track], list[Track]]:
    """Its armor layers, of which some may be empty, and its body rows."""
    armor, body = frame.armor_layers(mech.mass, mech.armor), frame.body_rows(mech.body, rulings)
    return (
        [Track(f"armor{row}", f"Armor {row}", size) for row, size in enumerate(armor, 1)],
        [Track(f"body{row}", f"Body {row}", size) for row, size in enumerate(body, 1)],
    )


def _systems(mech: Mech, rulings: FullMechRulings) -> Iterator[Track]:
    if mech.engine:
        yield Track("engine", "Engine hits", 2, fills=True)
    yield Track("fcs", "FCS", mech.fcs)
    if rulings.core_systems == "on":
        yield from (Track(key, f"{name} lost") for key, name in CORE.items())
    for number, weapon in enumerate(mech.weapons, 1):
        yield Track(f"weapon{number}", f"{weapon.name} {number} lost")
        if shots := shot_boxes(weapon):
            yield Track(f"ammo{number}", f"{weapon.name} {number}, {weapon.line.shots_noun}", shots)


def _check(gone: int, unchecked: int, rulings: FullMechRulings) -> str:
    if not (gone and unchecked):
        return ""
    number = threshold_number(gone)
    core = f" Core systems are lost on {number + 1}+." if rulings.core_systems == "on" and number < 6 else ""
    bonus = " Add 1 to each die if one attack finished two or more rows." if unchecked > 1 else ""
    return f"Threshold check at {number}+ due.{core}{bonus}"


def _shows(mech: Mech, body: tuple[str, ...], rulings: FullMechRulings) -> dict[str, Lookup]:
    ratings = frame.engine_ratings(mech.engine)
    numbers = range(1, len(mech.weapons) + 1)
    lost = marks_in(*(f"weapon{number}" for number in numbers))
    # From three rows on, every check is the same.
    checks = [[_check(gone, unchecked, rulings) for unchecked in range(3)] for gone in range(4)]
    states = (("", "Empty"), ("Lost",))
    return {
        "walk": by_marks("engine", [f'{each}"' for each in ratings]),
        "run": Lookup(
            (marks_in("engine"), marks_in("shielding")), [(f'{2 * each}"', "no") for each in ratings]
        ),
        "turns": Lookup(
            (marks_in("engine"), marks_in("shielding")),
            [(counted(each // 2, "turn"), "") for each in ratings],
        ),
        "targets": by_marks("fcs", [str(left) for left in range(mech.fcs, -1, -1)]),
        "weapons": Lookup((lost,), [f"{left}/{len(numbers)}" for left in range(len(numbers), -1, -1)]),
        "brief": Lookup(
            (marks_in("engine"), lost),
            [
                [f'Walk {each}"', *(f'Walk {each}" · {counted(n, "weapon")} lost' for n in numbers)]
                for each in ratings
            ],
        ),
        "due": Lookup((Count(rows=body), Count(rows=body, less=("checked",))), checks),
        **{
            f"weapon{n}": Lookup((marks_in(f"weapon{n}"), Count(rows=(f"ammo{n}",))), states) for n in numbers
        },
    }


def plan_of(mech: Mech, army: FullMechArmy) -> Plan:
    armor, body = rows_of(mech, army.rulings)
    rows = [row for row in (*armor, *body) if row.size]
    keys, body_keys = tuple(row.key for row in rows), tuple(row.key for row in body)
    return Plan(
        tracks=(ACTED, *rows, *_systems(mech, army.rulings), Track("checked", "Rows checked", len(body))),
        health=keys,
        # What passes the last row fills the body from the innermost row outward.
        takes={
            row.label: (*keys[at:], *(key for key in reversed(keys[:at]) if key in body_keys))
            for at, row in enumerate(rows[:_STARTS_OFFERED])
        },
        fate=Lookup(
            (marks_in("core"), Count(rows=body_keys)), ([""] * len(body) + ["Destroyed"], ["Destroyed"])
        ),
        shows=_shows(mech, body_keys, army.rulings),
        next_turn={ACTED.key: CLEARED},
        tallies={"checked": Count(rows=body_keys)},
    )


def damage_of(mech: Mech, army: FullMechArmy, counts: Counts) -> dict[str, Any]:
    armor, body = ([row.size - counts[row.key] for row in rows] for rows in rows_of(mech, army.rulings))
    weapons = list(enumerate(mech.weapons, 1))
    return {
        "armor": armor,
        "body": body,
        "engine_hits": counts["engine"],
        "fcs": mech.fcs - counts["fcs"],
        "core_lost": [name for key, name in CORE.items() if counts[key]],
        "weapons_lost": [number for number, _ in weapons if counts[f"weapon{number}"]],
        "ammo": [weapon.shots and weapon.shots - counts[f"ammo{number}"] for number, weapon in weapons],
        "destroyed": bool(counts["core"]) or not any(body),
    }


LIVE = LiveRules(
    plan_of,
    damage_of,
    dice=(6, 4, 3, 2),
    next_turn="Every mech may act again. Roll for initiative.",
    all_acted="Every mech has acted.",
    further_dice=lambda army: {damage_die(weapon) for mech in army.units for weapon in mech.weapons},
)
