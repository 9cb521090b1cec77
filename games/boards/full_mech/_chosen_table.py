"""A table as a player chose it, and its code: `hogback`, or `417-48x36`, and after a `~` any moves."""

import re
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from secrets import randbelow

from games.referees.full_mech._named_tables import CHARACTER, NAMED_TABLES
from games.referees.full_mech._setup import MatchTable, generated_table
from games.tabletop._arranging import Arrangement, CannotArrange
from games.tabletop._terrain import LONGEST_SIDE, SHORTEST_SIDE

GENERATED = "generated"
HIGHEST_SEED = 999_999
_GENERATED_CODE = re.compile(r"(\d{1,6})-(\d{1,4})x(\d{1,4})", re.ASCII)


def new_seed() -> int:
    return 1 + randbelow(9_999)


@lru_cache(maxsize=32)
def _generated(seed: int, width: int, depth: int) -> MatchTable:
    return generated_table(seed, None, width, depth).model_copy(update={"name": f"Table {seed}"})


@dataclass(frozen=True)
class ChosenTable:
    layout: str = GENERATED
    """Or a key of `NAMED_TABLES`, whose tables have a size of their own, and no seed."""
    seed: int = 0
    width: int = 48
    depth: int = 36
    moves: str | None = None

    @classmethod
    def read(cls, code: str) -> "ChosenTable":
        """Raises `CannotArrange`."""
        base, tilde, moves = code.partition("~")
        if found := _GENERATED_CODE.fullmatch(base):
            chosen = cls(GENERATED, int(found[1]), int(found[2]), int(found[3]))
        elif base in NAMED_TABLES:
            chosen = cls(base)
        else:
            raise CannotArrange(f"No table is called “{base[:30]}”.")
        for side in (chosen.width, chosen.depth):
            if not SHORTEST_SIDE <= side <= LONGEST_SIDE:
                raise CannotArrange(
                    f"A table's side is {SHORTEST_SIDE} to {LONGEST_SIDE} inches, not {side}."
                )
        return chosen.arranged(Arrangement.read(chosen.base, moves if tilde else None))

    @property
    def base_code(self) -> str:
        return f"{self.seed}-{self.width}x{self.depth}" if self.layout == GENERATED else self.layout

    @property
    def code(self) -> str:
        return self.base_code if self.moves is None else f"{self.base_code}~{self.moves}"

    @property
    def base(self) -> MatchTable:
        return NAMED_TABLES.get(self.layout) or _generated(self.seed, self.width, self.depth)

    @property
    def character(self) -> str:
        return CHARACTER.get(self.layout, "") if self.moves is None else ""

    @cached_property
    def arrangement(self) -> Arrangement:
        return Arrangement.read(self.base, self.moves)

    def arranged(self, arrangement: Arrangement) -> "ChosenTable":
        return replace(self, moves=None if arrangement.is_untouched else str(arrangement))

    def table(self, turn_limit: int | None = None) -> MatchTable:
        name = self.base.name + ("" if self.moves is None else ", rearranged")
        return self.base.model_copy(
            update={"name": name, "terrain": self.arrangement.pieces, "turn_limit": turn_limit}
        )
