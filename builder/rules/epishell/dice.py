"""3d12, each die held between 1 + X and 12 − Y."""

import re
from dataclasses import dataclass

DICE = 3
SIDES = 12
_WRITTEN = re.compile(r"\s*\+?\s*([0-9]{1,2})\s*/\s*[-−–]?\s*([0-9]{1,2})\s*")


@dataclass(frozen=True)
class Modifier:
    plus: int = 0
    minus: int = 0

    @classmethod
    def total(cls, plus: int, minus: int) -> "Modifier":
        """From the sums of every X and every Y. Only the sums are kept from going below 0."""
        return cls(max(0, plus), max(0, minus))

    @classmethod
    def parse(cls, text: str) -> "Modifier":
        if not (found := _WRITTEN.fullmatch(text)):
            raise ValueError('must be written like "+4/-2", with numbers from 0 to 99')
        return cls(int(found[1]), int(found[2]))

    def __str__(self) -> str:
        return f"+{self.plus}/−{self.minus}"

    @property
    def high(self) -> int:
        return max(1, SIDES - self.minus)

    @property
    def low(self) -> int:
        """Where the limits cross, the maximum wins."""
        return min(1 + self.plus, self.high)

    def limit(self, die: int) -> int:
        return min(max(die, self.low), self.high)
