"""A mech as the board shows it: the boxes and systems of its record sheet, as they stand."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

from builder.drawing.full_mech.arcs import arc_diagram
from builder.drawing.full_mech.damage import damage_diagram
from builder.drawing.full_mech.schematic import schematic
from builder.rules.army import Copy
from builder.rules.full_mech.mech import Mech
from games.boards.full_mech.picks import MatchView
from games.referees.contract import side_of
from games.referees.full_mech._placing import in_words
from games.referees.full_mech.state import MechState

_DIAGRAM_WIDTH = 280
# An action changes one or two of a board's diagrams.
_diagram = lru_cache(maxsize=512)(damage_diagram)


@dataclass(frozen=True)
class Mount:
    name: str
    arcs: str
    works: bool
    ammo: str


@dataclass(frozen=True)
class Card:
    view: MatchView
    id: str

    @cached_property
    def design(self) -> Mech:
        return self.view.referee.unit(self.id)

    @cached_property
    def mech(self) -> MechState:
        return self.view.state.units[self.id]

    @property
    def copy(self) -> Copy[Any]:
        return self.view.referee.units[self.id]

    @property
    def name(self) -> str:
        return self.copy.label

    @property
    def condition(self) -> str:
        return self.view.referee.condition(self.view.state, self.id)

    @property
    def whereabouts(self) -> str:
        """On the app's table."""
        place = self.view.state.table and self.view.state.table.places[self.id]
        return f"At {in_words(place)}" if place else ""

    @property
    def engine(self) -> int:
        return self.mech.engine(self.design)

    @property
    def badge(self) -> tuple[str, str] | None:
        """Its words and its tone."""
        state = self.view.state
        if self.mech.destroyed:
            return "Destroyed", "bad"
        if state.active and state.active.unit == self.id:
            return "Active", "info"
        if not state.to_act or state.winner:
            return None
        return {"ready": ("Ready", "good"), "acted": ("Acted", ""), "skipped": ("Sits out", "warn")}[
            self.mech.status
        ]

    @property
    def faults(self) -> list[str]:
        mech = self.mech
        faults = [f"{name} lost" for name in mech.core_lost]
        if mech.skips_next:
            faults.append("Sits out the next turn")
        if mech.engine_hits:
            faults.append(f"Engine down to {self.engine}")
        if mech.fcs < self.design.fcs:
            faults.append(f"{mech.fcs} of {self.design.fcs} FCS left")
        return faults

    @property
    def mounts(self) -> list[Mount]:
        rows = zip(self.design.weapons, self.mech.working, self.mech.ammo, strict=True)
        return [
            Mount(
                weapon.label,
                arc_diagram(weapon.arcs),
                works,
                "" if left is None else f"{left} of {weapon.shots}",
            )
            for weapon, works, left in rows
        ]

    @property
    def schematic(self) -> str:
        return schematic(self.design, self.view.referee.armies[side_of(self.id)].colours)

    @property
    def diagram(self) -> str:
        whole, struck = self.view.referee.undamaged[self.id], self.view.state.struck
        return _diagram(
            whole.armor,
            whole.body,
            width=_DIAGRAM_WIDTH,
            left=(self.mech.armor, self.mech.body),
            before=(struck.armor, struck.body) if struck and struck.unit == self.id else None,
        )
