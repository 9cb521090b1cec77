"""What tells one army's pieces from another's: its colours, and for black and white, its initials."""

from dataclasses import dataclass
from typing import Any

from builder.drawing._paint import luma_of
from builder.printing._standees.drawing import BLACK, WHITE
from builder.printing._standees.lettering import capitals
from builder.rules.army import Army


@dataclass(frozen=True)
class Livery:
    initials: str
    main: str = "#333333"
    trim: str = "#bdbdbd"

    @property
    def ink(self) -> str:
        """For words on the main colour."""
        return BLACK if luma_of(self.main) > 135 else WHITE


def _initials(name: str) -> str:
    """Of the first two words and the last, which may be a number. A lone word gives three letters."""
    words = capitals(name).split()
    firsts = "".join(next(filter(str.isalnum, word), "") for word in words)
    if len(firsts) == 1:
        return "".join(filter(str.isalnum, "".join(words)))[:3]
    return "".join(f"{letter}." for letter in firsts[:2] + firsts[2:][-1:])


def livery_of(army: Army[Any]) -> Livery:
    if army.colours is None:
        return Livery(_initials(army.name))
    return Livery(_initials(army.name), army.colours.main.lower(), army.colours.trim.lower())
