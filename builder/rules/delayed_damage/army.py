from typing import Annotated, Literal

from builder.rules._phrases import counted
from builder.rules.army import Army, Listed, PointsLimit, Report, UnitReport
from builder.rules.delayed_damage.card import Card
from builder.rules.delayed_damage.rulings import DEFAULT_RULINGS, DelayedDamageRulings
from builder.rules.game import Game
from builder.rules.problems import Problem
from builder.rules.records import whole

USUAL_POINTS = 500
USUAL_ORDERS = 7
MOST_ORDERS = 200
_LOADOUT_LENGTH = 120


class ListedCard(Card, Listed):
    pass


def _advice(card: Card) -> tuple[Problem, ...]:
    spare = len(card.heat_dial) - card.heat_limit
    if not card.is_mech or spare <= 0:
        return ()
    message = (
        f"The heat dial has {len(card.heat_dial)} levels, but this mech never passes {card.heat_limit} heat."
    )
    return (Problem("warning", "spare-heat-levels", message, "heat_limit"),)


def _summary(card: Card) -> str:
    top, clicks = card.dial[0], counted(len(card.dial), "click")
    return f"{card.kind.capitalize()} · {clicks} · attack {top.attack} · defense {top.defense}"


def _loadout(card: Card) -> str:
    abilities = " ".join(card.abilities.split())
    if len(abilities) > _LOADOUT_LENGTH:
        abilities = f"{abilities[: _LOADOUT_LENGTH - 1].rstrip()}…"
    parts = (
        f"{card.dial[0].damage} {card.damage_type} damage" + (f' to {card.range}"' if card.range else ""),
        f"armor {card.armor}" if card.armor else "",
        "Command" if card.command else "",
        abilities,
    )
    return " · ".join(part for part in parts if part)


def report_on(card: Card) -> UnitReport:
    return UnitReport(card.name, card.points, _advice(card), _summary(card), _loadout(card))


class DelayedDamageArmy(Army[ListedCard]):
    game: Literal["delayed-damage"] = "delayed-damage"
    points_limit: PointsLimit = USUAL_POINTS
    orders: Annotated[int, whole(1, MOST_ORDERS)] = USUAL_ORDERS
    rulings: DelayedDamageRulings = DEFAULT_RULINGS

    def check(self) -> Report:
        return self.priced(tuple(report_on(unit) for unit in self.units))

    def extras(self) -> tuple[str, ...]:
        return (counted(self.orders, "order"),)


GAME = Game(
    key="delayed-damage",
    title="Delayed Damage",
    tagline="Click dials, scarce orders, and hits that only land when the turn is over.",
    army=DelayedDamageArmy,
    rulings=DelayedDamageRulings,
    starting_limit=USUAL_POINTS,
)
