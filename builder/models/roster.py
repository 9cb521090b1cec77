"""An army as it is edited: it points at designs, so an edit to a design reaches every army at once."""

from collections.abc import Mapping
from typing import Annotated, Any, Self

from pydantic import Field

from builder.models._pointing import Pointing, as_unit
from builder.rules import limits
from builder.rules._personal import Colours, Personal, unwritten
from builder.rules.army import Army, PointsLimit
from builder.rules.game import Game
from builder.rules.records import Label, Name, Notes, Record, whole


class Line(Record):
    design: str | None = None
    count: Annotated[int, whole(1, limits.UNITS_AN_ARMY)] = 1
    call_signs: Annotated[tuple[Label, ...], Field(max_length=limits.UNITS_AN_ARMY)] = ()
    details: dict[str, Any] = {}
    """The JSON of a unit that has no design, less the line's own keys."""
    personal: Personal = unwritten(Personal())


class Roster(Pointing, Record):
    name: Name
    notes: Notes = ""
    points_limit: PointsLimit = None
    rulings: dict[str, Any] = {}
    colours: Colours | None = unwritten(None)
    options: dict[str, Any] = {}
    """The keys that the game adds to an army, such as `orders`."""
    catalogue: str | None = None
    lines: Annotated[tuple[Line, ...], Field(max_length=limits.UNITS_AN_ARMY)] = ()

    @property
    def design_ids(self) -> set[str]:
        return {
            each for each in (self.catalogue, self.house_rules, *(line.design for line in self.lines)) if each
        }

    def repointed(self, ids: Mapping[str, str]) -> Self:
        kept = (line for line in self.lines if not line.design or line.design in ids)
        return self.but(
            lines=[line.but(design=ids.get(line.design or "")) for line in kept],
            catalogue=ids.get(self.catalogue or ""),
            house_rules=ids.get(self.house_rules or ""),
        )

    def spelled_out(self, game: Game, designs: Mapping[str, Record]) -> Army[Any]:
        units = [
            {
                **(as_unit(designs[line.design]) if line.design else line.details),
                "count": line.count,
                "call_signs": line.call_signs,
                "personal": line.personal,
            }
            for line in self.lines
        ]
        catalogue = {"catalogue": designs[self.catalogue].as_json()} if self.catalogue else {}
        return game.army.from_stored(
            {
                **self.options,
                **catalogue,
                "name": self.name,
                "notes": self.notes,
                "points_limit": self.points_limit,
                "rulings": self.rulings,
                "house_rules": self.house_rules and designs[self.house_rules],
                "colours": self.colours,
                "units": units,
            }
        )
