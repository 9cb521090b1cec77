"""A unit's live sheet as data: its boxes, and tables of what follows from them.

The browser counts marked boxes and looks the answer up, so it holds no rule of its own.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class Track:
    """A row of boxes. Stored marks name it by its key, so a key never changes."""

    key: str
    label: str
    size: int = 1
    fills: bool = False
    """It stands for a number, so a box is marked together with all before it."""
    captions: tuple[tuple[str, ...], ...] = ()
    """The figures under each box."""
    is_secret: bool = False
    """Kept from an opponent who follows the game."""


@dataclass(frozen=True)
class Count:
    """The marks in `boxes`, and one for each of `rows` that is full, less the marks in `less`."""

    boxes: tuple[str, ...] = ()
    rows: tuple[str, ...] = ()
    less: tuple[str, ...] = ()


@dataclass(frozen=True)
class Lookup:
    """Lists within lists, a level for each count. A count beyond a list takes the entry at that end."""

    by: tuple[Count, ...]
    table: Any


def marks_in(*tracks: str) -> Count:
    return Count(boxes=tracks)


def by_marks(track: str, table: Sequence[Any]) -> Lookup:
    return Lookup((marks_in(track),), table)


def once_full(track: str, text: str) -> Lookup:
    return Lookup((Count(rows=(track,)),), ("", text))


CLEARED = Lookup((), 0)
ACTED = Track("acted", "Has acted")


@dataclass(frozen=True)
class Plan:
    tracks: tuple[Track, ...]
    health: tuple[str, ...]
    """The tracks that say how much of the unit is left."""
    takes: Mapping[str, tuple[str, ...]]
    """For each place where damage may start, the tracks that it fills in turn."""
    fate: Lookup
    """Empty for as long as the unit stands."""
    shows: Mapping[str, Lookup]
    """Texts for the elements of those names. The overview has `brief`, `counters` and `due`."""
    next_turn: Mapping[str, Lookup]
    """How many marks these tracks have afterwards."""
    tallies: Mapping[str, Count] = field(default_factory=dict)
    """Tracks that are not shown. Each is raised to its count when what is due is done, and falls with it."""


Counts = Mapping[str, int]
"""How many boxes of each track are marked."""


@dataclass(frozen=True)
class LiveRules:
    plan_of: Callable[[Any, Any], Plan]
    """From a unit and its army."""
    damage_of: Callable[[Any, Any, Counts], dict[str, Any]]
    """The same unit's state for printing, with the keys that a match gives it."""
    dice: tuple[int, ...]
    """The sides of those that the game rolls, the usual first."""
    next_turn: str
    """What that does to the sheets, in words."""
    all_acted: str = ""
    """Advice for when every unit that stands has acted."""
    turn: str = "turn"
    take: str = "Take damage"
    further_dice: Callable[[Any], Iterable[int]] = lambda army: ()
    """Those that an army's house rules may call for."""
