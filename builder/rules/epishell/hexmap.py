"""A map, which with its objectives and Circuit limit is a whole scenario."""

from collections.abc import Iterator
from typing import Annotated, Literal, Self, get_args

from pydantic import Field, model_validator

from builder.rules.epishell.faults import fault
from builder.rules.epishell.hexes import Hex, hex_at, place_of
from builder.rules.records import Name, Notes, Record, whole

LEAST_SIDE = 4
MOST_SIDE = 48
MOST_PLATES = 60
MOST_OBJECTIVES = 12
MOST_CIRCUITS = 99

Terrain = Literal["obscure", "resistant", "hostile-1", "hostile-2"]
TERRAINS: tuple[Terrain, ...] = get_args(Terrain)
Edge = Literal["north", "east", "south", "west"]
EDGES: tuple[Edge, ...] = get_args(Edge)
Extent = Annotated[int, whole(LEAST_SIDE, MOST_SIDE)]


class Plate(Record):
    types: Annotated[tuple[Terrain, ...], Field(min_length=1, max_length=len(TERRAINS))]
    hexes: Annotated[tuple[Hex, ...], Field(max_length=MOST_SIDE**2)] = ()


class Hazard(Record):
    name: Name
    damage: Annotated[int, whole(0, 99)]


class Start(Record):
    edge: Edge
    depth: Annotated[int, whole(1, MOST_SIDE // 2)] = 2


class Objective(Record):
    name: Name
    hex: Hex


class HexMap(Record):
    """Terrain's figures are here, not in a catalogue, since two squads may bring different catalogues."""

    name: Name
    notes: Notes = ""
    columns: Extent = 15
    rows: Extent = 16
    start_a: Start = Start(edge="south")
    start_b: Start = Start(edge="north")
    plates: Annotated[tuple[Plate, ...], Field(max_length=MOST_PLATES)] = ()
    obscure: Annotated[int, whole(0, 11)] = 3
    """What Obscure in the target's hex adds to Y."""
    hostile_1: Hazard = Hazard(name="Fire", damage=1)
    hostile_2: Hazard = Hazard(name="Acid", damage=2)
    objectives: Annotated[tuple[Objective, ...], Field(max_length=MOST_OBJECTIVES)] = ()
    circuit_limit: Annotated[int, whole(1, MOST_CIRCUITS)] | None = None
    decided_by: Literal["units", "objectives"] = "units"
    """What is counted first at the Circuit limit."""

    @model_validator(mode="after")
    def _fits_together(self) -> Self:
        if self.start_a.edge == self.start_b.edge:
            raise fault(("start_b", "edge"), f"must differ from side A's, which is {self.start_a.edge} too")
        for key, start in (("start_a", self.start_a), ("start_b", self.start_b)):
            most = (self.rows if start.edge in ("north", "south") else self.columns) // 2
            if start.depth > most:
                raise fault((key, "depth"), f"must be at most {most}, which is half the map")
        for place, name in self._hexes_named():
            if not self.holds(name):
                raise fault(
                    place, f"names hex {name}, which is off this map of {self.columns} by {self.rows}"
                )
        return self

    def _hexes_named(self) -> Iterator[tuple[tuple[str | int, ...], str]]:
        for number, plate in enumerate(self.plates):
            yield from ((("plates", number, "hexes", index), name) for index, name in enumerate(plate.hexes))
        for number, objective in enumerate(self.objectives):
            yield ("objectives", number, "hex"), objective.hex

    def holds(self, name: str) -> bool:
        column, row = place_of(name)
        return 1 <= column <= self.columns and 1 <= row <= self.rows

    def hexes(self) -> list[str]:
        return [hex_at(c, r) for r in range(1, self.rows + 1) for c in range(1, self.columns + 1)]

    def terrain(self) -> dict[str, frozenset[Terrain]]:
        """The types in each hex that has any. Where plates overlap, a type still counts once."""
        found: dict[str, frozenset[Terrain]] = {}
        for plate in self.plates:
            for name in plate.hexes:
                found[name] = found.get(name, frozenset()).union(plate.types)
        return found

    def start_of(self, side: str) -> Start:
        return self.start_a if side == "A" else self.start_b

    def depth_from(self, edge: Edge, name: str) -> int:
        """1 for a hex on that edge."""
        column, row = place_of(name)
        depths = {
            "north": row,
            "south": self.rows + 1 - row,
            "west": column,
            "east": self.columns + 1 - column,
        }
        return depths[edge]

    def starting_hexes(self, side: str) -> list[str]:
        start = self.start_of(side)
        return [name for name in self.hexes() if self.depth_from(start.edge, name) <= start.depth]

    def hazards(self) -> dict[Terrain, Hazard]:
        return {"hostile-1": self.hostile_1, "hostile-2": self.hostile_2}

    def legend(self) -> dict[Terrain, tuple[str, str]]:
        """Each type's name and what it does."""
        return {
            "obscure": ("Obscure", f"adds {self.obscure} to Y against a unit in it"),
            "resistant": ("Resistant", "costs 1 more point to enter"),
            **{
                key: (f"Hostile: {hazard.name}", f"{hazard.damage} damage on entry")
                for key, hazard in self.hazards().items()
            },
        }

    @property
    def victory(self) -> str:
        if self.circuit_limit is None:
            return "A death match with no Circuit limit: the last side with a unit wins."
        end = f"After Circuit {self.circuit_limit}, the side"
        if self.decided_by == "objectives":
            return f"{end} that holds more objectives wins; units left break a tie."
        return f"{end} with more units left wins."

    @property
    def summary(self) -> str:
        limit = f"Circuit limit {self.circuit_limit}" if self.circuit_limit else "no Circuit limit"
        goals = f" · objectives: {len(self.objectives)}" if self.objectives else ""
        return f"{self.columns} × {self.rows} hexes{goals} · {limit}"
