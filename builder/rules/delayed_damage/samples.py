"""Mechwright's own cards and armies. The author's text gives no unit figures."""

from typing import Any

from builder.rules.delayed_damage.army import DelayedDamageArmy, ListedCard
from builder.rules.delayed_damage.card import FIGURES, Card, Click, HeatLevel


def _card(name: str, kind: str, points: int, damage_type: str, dial: str, **more: Any) -> Card:
    """`dial` has attack/defense/damage/speed for each click."""
    clicks = [Click(**dict(zip(FIGURES, map(int, click.split("/")), strict=True))) for click in dial.split()]
    figures = {"name": name, "kind": kind, "points": points, "damage_type": damage_type, "dial": clicks}
    return Card.model_validate(figures | more)


_RUNS_STEADY = (
    HeatLevel(),
    HeatLevel(speed=-1),
    HeatLevel(attack=-1, speed=-1),
    HeatLevel(attack=-1, speed=-2),
    HeatLevel(attack=-2, defense=-1, speed=-3),
)

KILNWARDEN = _card(
    "Kilnwarden", "mech", 165, "energy",
    "11/23/5/7 11/23/5/7 10/22/5/7 10/22/4/6 9/21/4/6 9/21/4/6 8/20/3/5 8/19/3/5 7/18/3/4 6/17/2/4",
    range=14, armor=1, command=True, heat_limit=6,
    heat_dial=(HeatLevel(), *_RUNS_STEADY),
)  # fmt: skip
TALLOW_JACK = _card(
    "Tallow Jack", "mech", 105, "energy",
    "10/22/3/12 10/22/3/12 10/21/3/11 9/21/3/10 9/20/3/9 8/19/2/8 7/18/2/7",
    range=10, heat_limit=4, vent=3,
    heat_dial=(HeatLevel(speed=1), HeatLevel(speed=2), HeatLevel(defense=-1, speed=2), HeatLevel(defense=-2)),
    abilities="Jump jets: may move over units and terrain.",
)  # fmt: skip
SLAG_HAULER = _card(
    "Slag Hauler", "vehicle", 70, "ballistic",
    "9/21/4/8 9/21/4/8 8/20/3/7 8/20/3/6 7/19/3/5 7/18/2/4",
    range=12, armor=1,
    abilities="Carrier: one infantry unit in contact may move with it.",
)  # fmt: skip
EMBER_MOTH = _card(
    "Ember Moth", "helicopter", 60, "energy",
    "9/23/2/18 9/22/2/16 8/21/2/14 7/19/2/12",
    range=8,
    abilities="Spotter: friendly artillery may fire at anything that it can see.",
)  # fmt: skip
LONG_BELLOWS = _card(
    "Long Bellows", "artillery", 50, "ballistic",
    "8/18/4/4 8/18/4/4 7/17/3/3 6/16/2/2",
    range=30,
    abilities='Lobbed shells: cannot attack a unit within 8".',
)  # fmt: skip
STOKER_TEAM = _card(
    "Stoker Team", "infantry", 25, "energy",
    "8/20/2/5 8/19/2/5 7/18/1/4",
    range=6,
)  # fmt: skip
DEEPKEEL = _card(
    "Deepkeel", "mech", 160, "ballistic",
    "10/22/5/6 10/22/5/6 10/22/5/6 10/21/5/5 9/21/4/5 9/20/4/5 9/20/4/4 8/19/4/4 8/19/3/4 7/18/3/3 6/17/2/3",
    range=16, armor=1, heat_dial=_RUNS_STEADY,
    abilities="Wader: water does not slow it.",
)  # fmt: skip
GAFFHOOK = _card(
    "Gaffhook", "mech", 110, "melee",
    "10/22/4/11 11/22/5/11 12/21/5/10 11/21/5/10 10/20/4/9 9/20/4/8 8/19/3/7 7/18/2/6",
    heat_dial=(
        HeatLevel(), HeatLevel(), HeatLevel(defense=-1, damage=1), HeatLevel(defense=-2, damage=1),
        HeatLevel(defense=-3),
    ),
    abilities="Hooked: an enemy in contact with it cannot move away.",
)  # fmt: skip
MUDLARK = _card(
    "Mudlark", "vehicle", 65, "energy",
    "9/22/3/14 9/21/3/13 8/21/3/12 8/20/2/10 7/19/2/8",
    range=10, command=True,
    abilities="Hover: crosses water and marsh as open ground.",
)  # fmt: skip
SQUALL_TERN = _card(
    "Squall Tern", "helicopter", 70, "ballistic",
    "10/22/3/16 9/22/3/15 9/21/3/14 8/20/2/12 7/18/2/10",
    range=12,
)  # fmt: skip
FOGHORN_BATTERY = _card(
    "Foghorn Battery", "artillery", 55, "ballistic",
    "8/19/3/3 8/19/3/3 8/18/3/3 7/17/3/2 6/16/2/2",
    range=36,
    abilities='Lobbed shells: cannot attack a unit within 8".',
)  # fmt: skip
LIMPET_CREW = _card(
    "Limpet Crew", "infantry", 20, "melee",
    "9/20/3/6 8/19/2/5",
    abilities="Shaped charges: a hit on a vehicle does 1 more damage.",
)  # fmt: skip

DESIGNS = (
    KILNWARDEN, TALLOW_JACK, DEEPKEEL, GAFFHOOK, SLAG_HAULER, MUDLARK,
    EMBER_MOTH, SQUALL_TERN, STOKER_TEAM, LIMPET_CREW, LONG_BELLOWS, FOGHORN_BATTERY,
)  # fmt: skip


def _listed(card: Card, count: int = 1) -> ListedCard:
    return ListedCard.model_validate({**card.model_dump(), "count": count})


ARMIES = (
    DelayedDamageArmy(
        name="Furnace Guard",
        notes="Nearly everything here fires energy. Pour it into one enemy mech until that reaches its heat "
        "limit and can take no orders.",
        units=(
            *map(_listed, (KILNWARDEN, TALLOW_JACK, SLAG_HAULER, EMBER_MOTH, LONG_BELLOWS)),
            _listed(STOKER_TEAM, 2),
        ),
    ),
    DelayedDamageArmy(
        name="Saltmarsh Wreckers",
        notes="Deepkeel and the battery hold the enemy's attention while Gaffhook closes in. It hits hardest "
        "after a click or two of damage.",
        units=(
            *map(_listed, (DEEPKEEL, GAFFHOOK, MUDLARK, SQUALL_TERN, FOGHORN_BATTERY)),
            _listed(LIMPET_CREW, 2),
        ),
    ),
)
