"""Where a match of Mechstorm stands."""

from collections import Counter
from typing import Annotated, Literal

from pydantic import Field, StrictBool, StrictStr

from builder.rules import limits
from builder.rules.mechstorm.battlefield import MOST_FEET, MOST_SEED, Battlefield, square_name
from builder.rules.mechstorm.cards import DECK, Card
from builder.rules.mechstorm.combat import Strength
from builder.rules.records import whole
from games.referees.contract import SIDES, Frozen, Side, State, UnitId, Winner, other

Edge = Literal["north", "east", "south", "west"]
OPPOSITE: dict[Edge, Edge] = {"north": "south", "east": "west", "south": "north", "west": "east"}
MOST_ACTIVATIONS = 6
Feet = Annotated[int, whole(1, MOST_FEET)]
Seed = Annotated[int, whole(0, MOST_SEED)]
CardCode = Annotated[StrictStr, Field(max_length=5)]


class UnitState(Frozen):
    shields: Annotated[int, whole(0, 99)]
    figures: Annotated[int, whole(0, 99)]
    activated: StrictBool = False
    in_reserve: StrictBool = True

    @property
    def strength(self) -> Strength:
        return Strength(self.shields, self.figures)

    def at(self, strength: Strength) -> "UnitState":
        if not strength.figures:
            return self.changed(shields=0, figures=0, activated=False)
        return self.changed(shields=strength.shields, figures=strength.figures)


class Table(Frozen):
    """With no seed, the players have set out their own terrain and objectives."""

    width: Feet = 4
    depth: Feet = 3
    seed: Seed | None = None

    @property
    def layout(self) -> Battlefield | None:
        return None if self.seed is None else Battlefield(width=self.width, depth=self.depth, seed=self.seed)

    @property
    def square_names(self) -> list[str]:
        return [square_name(column, row) for row in range(self.depth) for column in range(self.width)]


class StormState(State):
    """A round (`turn`) lasts until the counters come off."""

    units: Annotated[dict[UnitId, UnitState], Field(max_length=2 * limits.UNITS_AN_ARMY)]
    round_over: StrictBool = True
    drawn: Annotated[tuple[CardCode, ...], Field(max_length=len(DECK))] = ()
    """The cards turned up since the last shuffle."""
    card: CardCode | None = None
    activations: Annotated[int, whole(0, MOST_ACTIVATIONS)] = 0
    may_gamble: StrictBool = False
    table: Table = Table()
    objectives: Annotated[tuple[Side | None, ...], Field(max_length=MOST_FEET**2)] = (None,) * 12
    """Who holds each, in the order of `table.square_names`."""
    roll_off: Side | None = None
    """Its winner, who picks an edge."""
    home: Edge | None = None
    """Side A's edge."""

    @property
    def deck(self) -> list[str]:
        left = Counter(DECK)
        left.subtract(self.drawn)
        return list(left.elements())

    @property
    def showing(self) -> Card | None:
        return Card(self.card) if self.card else None

    @property
    def to_act(self) -> Side | None:
        """None when a card is due."""
        return self.showing.side if self.showing and self.activations else None

    def living(self, side: Side) -> list[str]:
        """In list order, which a database need not keep for `units`."""
        found = (unit for unit, now in self.units.items() if unit[0] == side and now.figures)
        return sorted(found, key=lambda unit: int(unit[1:]))

    def ready(self, side: Side) -> list[str]:
        return [unit for unit in self.living(side) if not self.units[unit].activated]

    def on_table(self, side: Side) -> list[str]:
        return [unit for unit in self.living(side) if not self.units[unit].in_reserve]

    def home_of(self, side: Side) -> Edge | None:
        return OPPOSITE[self.home] if self.home and side == "B" else self.home

    def held(self, side: Side) -> int:
        return self.objectives.count(side)

    @property
    def last_standing(self) -> Winner | None:
        beaten = [side for side in SIDES if not self.living(side)]
        if not beaten:
            return None
        return "draw" if len(beaten) == len(SIDES) else other(beaten[0])

    def with_unit(self, unit: str, now: UnitState) -> "StormState":
        return self.changed(units={**self.units, unit: now})

    def without_counters(self) -> "StormState":
        units = {unit: now.changed(activated=False) for unit, now in self.units.items()}
        return self.changed(units=units, round_over=True)

    def in_a_round(self) -> "StormState":
        """The next round starts only with its first action, so that the log keeps the last one whole."""
        return self.changed(turn=self.turn + 1, round_over=False) if self.round_over else self
