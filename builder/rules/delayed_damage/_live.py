"""A card's boxes, and what follows from them."""

from typing import Any

from builder.rules._live_plans import (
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
from builder.rules.delayed_damage.army import DelayedDamageArmy
from builder.rules.delayed_damage.card import FIGURES, Card
from builder.rules.delayed_damage.combat import ATTACK_DICE, DIE_SIDES, MOST_TOKENS, Condition, Figures, Shot


def _roll(figures: Figures) -> str:
    bonus = Shot(figures.attack, figures.damage, defense=0).margin(0)
    return f"{ATTACK_DICE}d{DIE_SIDES} + {bonus} − defense, at most {figures.damage}"


def _counters(tokens: int, pending: int) -> str:
    return f" · {counted(tokens, 'token')}" * bool(tokens) + f" · {pending} pending" * bool(pending)


def _most_heat(card: Card) -> int:
    return card.heat_limit if card.is_mech else 0


def _shows(card: Card) -> dict[str, Lookup]:
    length, heats = len(card.dial), range(_most_heat(card) + 1)
    # Past the heat dial's end, its last level holds.
    levels = heats[: len(card.heat_dial) + 1]
    figures = [[Condition(card, clicks, heat).figures for heat in levels] for clicks in range(length)]
    dial_and_heat = (marks_in("clicks"), marks_in("heat"))
    orders = [
        [
            "At its heat limit: it takes no orders."
            if Condition(card, heat=heat).overheated
            else f"It has {MOST_TOKENS} tokens, and takes no order." * (tokens == MOST_TOKENS)
            for tokens in range(MOST_TOKENS + 1)
        ]
        for heat in heats
    ]
    return {
        **{
            key: Lookup(dial_and_heat, [[str(getattr(each, key)) for each in row] for row in figures])
            for key in FIGURES
        },
        "roll": Lookup(dial_and_heat, [[_roll(each) for each in row] for row in figures]),
        "brief": by_marks("clicks", [f"Click {clicks + 1} of {length}" for clicks in range(length)]),
        "counters": Lookup(
            (marks_in("tokens"), marks_in("pending")),
            [[_counters(tokens, due) for due in range(length + 1)] for tokens in range(MOST_TOKENS + 1)],
        ),
        "orders": Lookup((marks_in("heat"), marks_in("tokens")), orders),
        "due": Lookup((marks_in("clicks", "pending"),), [""] * length + ["It falls when this turn ends."]),
    }


def plan_of(card: Card, army: DelayedDamageArmy) -> Plan:
    length, most_heat = len(card.dial), _most_heat(card)
    dial = tuple(tuple(str(getattr(click, key)) for key in FIGURES) for click in card.dial)
    heats = list(range(most_heat + 1))
    tracks = (
        Track("tokens", "Order tokens", MOST_TOKENS, fills=True),
        Track("pending", "Pending damage", length, fills=True),
        Track("clicks", "Clicks", length, fills=True, captions=dial),
        Track("heat", "Heat", most_heat, fills=True),
    )
    next_turn = {
        "clicks": Lookup((marks_in("clicks", "pending"),), list(range(length + 1))),
        "pending": CLEARED,
        "heat": Lookup(
            (marks_in("tokens"), marks_in("heat")), ([max(0, h - card.vent) for h in heats], heats)
        ),
        "tokens": by_marks("tokens", [0, *range(MOST_TOKENS)]),
    }
    return Plan(
        tracks=tuple(track for track in tracks if track.size),
        health=("clicks",),
        takes={"Pending damage": ("pending",)},
        fate=once_full("clicks", "Eliminated"),
        shows=_shows(card),
        next_turn={track.key: next_turn[track.key] for track in tracks if track.size},
    )


def damage_of(card: Card, army: DelayedDamageArmy, counts: Counts) -> dict[str, Any]:
    return {key: counts[key] for key in ("clicks", "heat", "pending", "tokens")}


LIVE = LiveRules(
    plan_of,
    damage_of,
    dice=(DIE_SIDES,),
    next_turn="Pending damage becomes clicks. Mechs with no token vent, and every unit loses a token.",
    take="Take pending damage",
)
