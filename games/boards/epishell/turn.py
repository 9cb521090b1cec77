"""What the unit in the countdown can do from where it stands."""

from dataclasses import dataclass
from functools import cached_property

from django.http import QueryDict

from builder.rules.epishell.hexes import distance, in_arc, turned
from builder.rules.epishell.odds import Forecast, forecast
from builder.rules.figures import percent
from games.referees.contract import other, side_of
from games.referees.epishell.field import Aim, Field
from games.referees.epishell.ground import Route, by_hex
from games.referees.epishell.state import EpishellState, Piece

MOST_TARGETS_LISTED = 12


@dataclass(frozen=True)
class Option:
    """One weapon at one target."""

    number: int
    aim: Aim
    odds: Forecast

    @property
    def worth(self) -> tuple[bool, float, float]:
        return not self.aim.obstacle, self.odds.destroy, self.odds.mean

    @property
    def hit(self) -> str:
        return percent(self.odds.hit)

    @property
    def destroy(self) -> str:
        return percent(self.odds.destroy)


@dataclass(frozen=True)
class Target:
    id: str
    label: str
    piece: Piece
    distance: int
    in_arc: bool
    options: list[Option]

    @property
    def best(self) -> Option | None:
        """Of the weapons that can fire."""
        able = (option for option in self.options if not option.aim.obstacle)
        return max(able, key=lambda option: option.worth, default=None)


@dataclass(frozen=True)
class Turn:
    id: str
    label: str
    piece: Piece
    is_due: bool
    reach: dict[str, Route]
    field_of_fire: set[str]
    targets: list[Target]
    """The most promising first."""
    target: Target | None
    risky: Route | None
    """A route that has yet to be confirmed: one tapped through hostile terrain, or one that is advised."""
    weapon: str = ""
    """The number of the one that is advised."""

    @property
    def shot(self) -> Option | None:
        """The one that is offered."""
        if not self.target:
            return None
        able = (option for option in self.target.options if not option.aim.obstacle)
        return next((option for option in able if str(option.number) == self.weapon), self.target.best)

    @property
    def listed_targets(self) -> list[Target]:
        return sorted(self.targets[:MOST_TARGETS_LISTED], key=lambda target: int(target.id[1:]))

    @cached_property
    def firing_hexes(self) -> list[str]:
        """Those in reach from which it has a shot, if need be after turning with the points that are left."""
        ranges = {
            target.piece.hex: max((each.aim.weapon.range for each in target.options), default=0)
            for target in self.listed_targets
        }

        def has_shot(route: Route) -> bool:
            turns = min(2, self.piece.points - route.points)
            return any(
                in_arc(route.hex, turned(route.facing, by), there)
                for there, reach in ranges.items()
                if distance(route.hex, there) <= reach
                for by in range(-turns, turns + 1)
            )

        return [name for name, route in self.reach.items() if has_shot(route)]

    @property
    def safe_hexes(self) -> str:
        return " ".join(name for name, route in self.reach.items() if not route.damage)

    @property
    def risky_routes(self) -> list[Route]:
        return [route for route in self.reach.values() if route.damage]


def _targets(field: Field, state: EpishellState, unit: str) -> list[Target]:
    piece, found = state.units[unit], []
    for enemy in state.standing(other(side_of(unit))):
        target = state.units[enemy]
        options = [
            Option(number, aim, forecast(aim.shot, target.structure, field.rulings))
            for number, aim in enumerate(field.aims(state, unit, enemy), 1)
        ]
        ahead = in_arc(piece.hex, piece.facing, target.hex)
        found.append(
            Target(enemy, field.label(enemy), target, distance(piece.hex, target.hex), ahead, options)
        )
    return sorted(
        found, key=lambda each: (each.best.worth if each.best else (), -each.distance), reverse=True
    )


def _field_of_fire(field: Field, piece: Piece, unit: str) -> set[str]:
    reach = max((weapon.range for weapon in field.profiles[unit].weapons), default=-1)
    near = (name for name in field.ground.entry_points if distance(piece.hex, name) <= reach)
    return {name for name in near if in_arc(piece.hex, piece.facing, name)}


def _can_act(piece: Piece) -> bool:
    return bool(piece.points or piece.can_fire)


def turn_of(field: Field, state: EpishellState, picks: QueryDict) -> Turn | None:
    due, picked = field.acting(state), picks.get("unit", "")
    unit = picked if picked in field.countdown(state) and _can_act(state.units[picked]) else due
    if not unit:
        return None
    piece = state.units[unit]
    routes = field.routes(state, unit)
    reach = by_hex(routes)
    del reach[piece.hex]
    wanted = picks.get("to", ""), picks.get("facing")
    advised = next((route for place, route in routes.items() if place == wanted and route.points), None)
    targets = _targets(field, state, unit) if piece.can_fire else []
    return Turn(
        id=unit,
        label=field.label(unit),
        piece=piece,
        is_due=unit == due,
        reach=reach,
        field_of_fire=_field_of_fire(field, piece, unit) if piece.can_fire else set(),
        targets=targets,
        target=next((each for each in targets if each.id == picks.get("target")), next(iter(targets), None)),
        risky=advised or reach.get(wanted[0]),
        weapon=picks.get("weapon", ""),
    )
