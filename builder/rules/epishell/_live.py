"""An Epishell's boxes, and what follows from them."""

from typing import Any

from builder.rules._live_plans import (
    ACTED,
    CLEARED,
    Counts,
    LiveRules,
    Lookup,
    Plan,
    Track,
    marks_in,
    once_full,
)
from builder.rules.epishell.army import EpishellArmy
from builder.rules.epishell.dice import SIDES
from builder.rules.epishell.shell import Shell


def plan_of(shell: Shell, army: EpishellArmy) -> Plan:
    profile = army.profile(shell)
    action = (marks_in("move"), marks_in("fire"))
    both = "It may have only one action a Circuit."
    countdown = f"Countdown {profile.countdown}"
    return Plan(
        tracks=(
            ACTED,
            Track("move", "MOVE", is_secret=True),
            Track("fire", "FIRE", is_secret=True),
            Track("structure", "Structure", profile.structure),
        ),
        health=("structure",),
        takes={"Structure": ("structure",)},
        fate=once_full("structure", "Destroyed"),
        shows={
            "brief": Lookup(action, ((countdown, f"{countdown} · FIRE"), (f"{countdown} · MOVE", countdown))),
            "due": Lookup(action, (("",), ("", both))),
        },
        next_turn=dict.fromkeys((ACTED.key, "move", "fire"), CLEARED),
    )


def damage_of(shell: Shell, army: EpishellArmy, counts: Counts) -> dict[str, Any]:
    return {"structure": army.profile(shell).structure - counts["structure"]}


LIVE = LiveRules(plan_of, damage_of, dice=(SIDES,), next_turn="Allot MOVE and FIRE again.", turn="Circuit")
