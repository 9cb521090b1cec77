"""Figures that every game's lesson has: dice, small tables, and records side by side."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from django.template.loader import render_to_string

from games._lessons.contract import Figure
from games._lessons.rehearsal import Batch

_CORNERS = ((-9, -9), (9, 9), (9, -9), (-9, 9), (-9, 0), (9, 0))


@dataclass(frozen=True)
class Die:
    sides: int
    face: int
    counts: bool = True
    follows: bool = False
    """It comes of the die before it, as a reroll does."""

    @property
    def pips(self) -> list[tuple[int, int]]:
        return [*_CORNERS[: self.face // 2 * 2], *[(0, 0)] * (self.face % 2)]


@dataclass(frozen=True)
class Throw:
    label: str
    dice: Sequence[Die]
    result: str = ""


def dice_of(batch: Batch, counts: Callable[[int], object] = bool) -> list[Die]:
    return [
        Die(batch.sides, face, bool(counts(face)), follows=depth > 0)
        for chain in batch.chains
        for depth, face in enumerate(chain)
    ]


def drawn(template: str, **context: Any) -> str:
    return render_to_string(f"games/{template}.html", context)


def dice_figure(throws: Iterable[Throw], caption: str) -> Figure:
    return Figure(drawn("lesson/dice", throws=list(throws)), caption)


def table_figure(head: Sequence[str], rows: Iterable[Sequence[object]], caption: str) -> Figure:
    return Figure(drawn("lesson/table", head=head, rows=list(rows)), caption)


def records_figure(records: dict[str, str], caption: str) -> Figure:
    """`records` is markup by its heading."""
    return Figure(drawn("lesson/records", records=records), caption)
