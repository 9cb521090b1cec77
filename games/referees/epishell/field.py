"""The fixed facts of one match, and what can be read off a state with them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from builder.rules._phrases import counted as counted
from builder.rules.epishell.combat import Shot, actions_each
from builder.rules.epishell.hexes import Facing, distance, in_arc
from builder.rules.epishell.rulings import EpishellRulings
from builder.rules.epishell.shell import Profile, Weapon
from games.referees.contract import SIDES, Side
from games.referees.epishell.ground import Ground, Route
from games.referees.epishell.state import EpishellState, Piece
from games.referees.refusals import require


@dataclass(frozen=True)
class Aim:
    """One weapon pointed at one target."""

    weapon: Weapon
    shot: Shot
    distance: int
    in_arc: bool
    obscured_by: int

    @property
    def obstacle(self) -> str:
        """Why it cannot fire, or nothing."""
        if self.distance > self.weapon.range:
            return f"out of range: {self.distance} hexes away, and it reaches {self.weapon.range}"
        return "" if self.in_arc else "outside the front three hexsides"


@dataclass(frozen=True)
class Field:
    ground: Ground
    rulings: EpishellRulings
    profiles: Mapping[str, Profile]
    names: Mapping[Side, str]
    label: Callable[[str], str]

    def piece(self, state: EpishellState, unit: str) -> Piece:
        """Refuses a unit that is unknown or destroyed."""
        label = self.label(unit)
        require(state.units[unit].structure, f"{label} is destroyed.")
        return state.units[unit]

    def actions_each(self, state: EpishellState, side: Side) -> int:
        if self.rulings.action_count == "starting":
            return actions_each(sum(unit[0] == side for unit in self.profiles))
        return actions_each(len(state.standing(side)))

    def countdown(self, state: EpishellState) -> list[str]:
        """The standing units with an action this Circuit, those that have taken it included."""
        favoured = "A" if state.turn % 2 else "B"

        def place(unit: str) -> tuple[bool, int, bool, bool, int]:
            moves = state.units[unit].order == "move"
            waits = moves and self.rulings.fire_priority == "first"
            return waits, -self.profiles[unit].countdown, moves, unit[0] != favoured, int(unit[1:])

        return sorted(
            (unit for unit, each in state.units.items() if each.order and each.structure), key=place
        )

    def acting(self, state: EpishellState) -> str | None:
        return next((unit for unit in self.countdown(state) if not state.units[unit].done), None)

    def score(self, state: EpishellState) -> dict[str, list[int]]:
        """What is counted for each side at the Circuit limit, in order."""
        counts = {"Units left": [len(state.standing(side)) for side in SIDES]}
        if self.ground.map.decided_by == "objectives":
            return {"Objectives held": [state.held.count(side) for side in SIDES], **counts}
        return counts

    def routes(self, state: EpishellState, unit: str) -> dict[tuple[str, Facing], Route]:
        piece = state.units[unit]
        return self.ground.routes(piece.hex, piece.facing, piece.points, state.occupants())

    def aims(self, state: EpishellState, unit: str, target: str) -> list[Aim]:
        """One for each of the unit's weapons."""
        piece, there = state.units[unit], state.units[target].hex
        obscured_by = self.ground.obscures(there)
        return [
            Aim(
                weapon,
                Shot.of(weapon, self.profiles[target].defense, obscured_by),
                distance(piece.hex, there),
                in_arc(piece.hex, piece.facing, there),
                obscured_by,
            )
            for weapon in self.profiles[unit].weapons
        ]
