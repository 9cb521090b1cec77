"""A unit's boxes, and what follows from them."""

from typing import Any

from builder.rules._live_plans import (
    ACTED,
    CLEARED,
    Counts,
    LiveRules,
    Lookup,
    Plan,
    Track,
    by_marks,
    marks_in,
    once_full,
)
from builder.rules._phrases import counted
from builder.rules.mechstorm.army import MechstormArmy, Unit
from builder.rules.mechstorm.profiles import Profile

# A unit in reserve has neither acted nor been attacked.
_ENTERED = marks_in("entered", ACTED.key, "shields", "figures")


def _shots(profile: Profile, figures: int) -> str:
    if not (figures and profile.shots.dice):
        return str(figures)
    return f"{figures} × {profile.shots}" if figures > 1 else str(profile.shots)


def plan_of(unit: Unit, army: MechstormArmy) -> Plan:
    profile = unit.profile
    figures = range(profile.figures, -1, -1)
    return Plan(
        tracks=(
            Track(ACTED.key, "Counter"),
            Track("entered", "On the table"),
            Track("shields", "Shields", profile.shields),
            Track("figures", "Figures", profile.figures),
        ),
        health=("shields", "figures"),
        takes={"Shields": ("shields", "figures")},
        fate=once_full("figures", "Destroyed"),
        shows={
            "shots": by_marks("figures", [_shots(profile, left) for left in figures]),
            "brief": Lookup(
                (_ENTERED, marks_in("figures")),
                [
                    [f"{place}{counted(left, 'figure')}" for left in figures]
                    for place in ("In reserve · ", "")
                ],
            ),
        },
        next_turn={ACTED.key: CLEARED, "entered": Lookup((_ENTERED,), (0, 1))},
    )


def damage_of(unit: Unit, army: MechstormArmy, counts: Counts) -> dict[str, Any]:
    return {
        "shields": unit.profile.shields - counts["shields"],
        "figures": unit.profile.figures - counts["figures"],
        "in_reserve": not any(counts[key] for key in _ENTERED.boxes),
        "activated": bool(counts[ACTED.key]),
    }


LIVE = LiveRules(
    plan_of,
    damage_of,
    dice=(6, 3),
    next_turn="All counters come off.",
    all_acted="Every unit has a counter, so they come off on both sides.",
)
