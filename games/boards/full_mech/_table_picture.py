"""A table before play, for `games/tables/picture.html`."""

from dataclasses import dataclass

from builder.rules._phrases import counted
from games.referees.contract import Setup
from games.referees.full_mech._setup import ZONE_INCHES, FullMechSetup, MatchTable
from games.tabletop._drawing import ground


def size_of(table: MatchTable) -> str:
    return f"{table.width:g}″ × {table.depth:g}″"


def _in_a_line(table: MatchTable) -> str:
    terrain = f"{counted(len(table.terrain), 'piece')} of terrain" if table.terrain else "no terrain"
    limit = f", for at most {counted(table.turn_limit, 'turn')}" if table.turn_limit else ""
    return f"{size_of(table)} with {terrain}{limit}"


@dataclass(frozen=True)
class Picture:
    table: MatchTable

    @property
    def about(self) -> str:
        return _in_a_line(self.table)

    @property
    def box(self) -> str:
        return f"0 0 {self.table.width:g} {self.table.depth:g}"

    @property
    def ground(self) -> str:
        return ground(self.table)

    @property
    def zones(self) -> list[tuple[str, str]]:
        """Each side's letter, and the outline of the strip in which it is placed."""
        strip = f"h{self.table.width:g}v{ZONE_INCHES}H0Z"
        return [("a", f"M0,{self.table.depth - ZONE_INCHES:g}{strip}"), ("b", f"M0,0{strip}")]


def picture_of(setup: Setup) -> Picture | None:
    return Picture(setup.table) if isinstance(setup, FullMechSetup) and setup.table else None
