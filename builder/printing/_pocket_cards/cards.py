"""Deals a unit's rows onto as many cards as they need."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from builder.printing._pocket_cards.heading import (
    PICTURE_SIDES,
    first_heading,
    further_heading,
    portrait,
    set_rows,
    verdict,
)
from builder.printing._pocket_cards.rows import HEIGHT, Row, Section, Unit, height_of, text_rows
from builder.rules.army import Copy

_ROOM = HEIGHT - 3.9
"""Under the tab and its rule."""
_NOTE_LINE = Row("pc-note-line", 5)


@dataclass(frozen=True)
class PocketCard:
    name: str
    kind: str
    points: int | None
    number: int
    count: int
    """Of this unit's cards."""
    rows: tuple[Row, ...]


def _blocks(rows: Iterable[Row]) -> list[list[Row]]:
    """Runs of rows that must stay together."""
    blocks: list[list[Row]] = []
    for row in rows:
        if row.follows and blocks:
            blocks[-1].append(row)
        else:
            blocks.append([row])
    return blocks


def _deal(first: tuple[Row, ...], further: tuple[Row, ...], sections: Iterable[Section]) -> list[list[Row]]:
    cards = [list(first)]
    for section in sections:
        band = section.band
        for block in _blocks(section.rows):
            if height_of((*cards[-1], *band, *block)) > _ROOM:
                cards.append(list(further))
                band = section.band
            cards[-1] += (*band, *block)
            band = ()
    return cards


def _fill(card: list[Row], unit: Unit) -> None:
    """Spare room takes reminders, and then lines to write on."""
    for title, text in unit.reminders:
        lines = list(text_rows(text, lead=f"{title}:"))
        row = Row("pc-reminder", 1 + height_of(lines), stock=tuple(line.cells[0] for line in lines))
        if height_of((*card, row)) > _ROOM:
            break
        card.append(row)
    band = Section("Notes", ()).band
    band = () if band[0] in card else band
    if (ruled := int((_ROOM - height_of((*card, *band))) // _NOTE_LINE.height)) > 0:
        card += (*band, *[_NOTE_LINE] * ruled)


def cards_for(copy: Copy[Any], unit: Unit, house_rules: str = "") -> Iterator[PocketCard]:
    under = set_rows(house_rules)
    first, further = (*under, *first_heading(copy, unit)), (*under, *further_heading(copy))
    rest = (*unit.sections, Section("Notes", tuple(text_rows(copy.unit.shown_notes))))
    # The largest picture that leaves it one card. On several, the smallest keeps more on the first.
    for size in PICTURE_SIDES:
        cards = _deal(first, further, (verdict(unit), portrait(unit, size), *rest))
        if len(cards) == 1:
            break
    _fill(cards[-1], unit)
    for number, rows in enumerate(cards, 1):
        points = unit.points if number == 1 else None
        yield PocketCard(copy.name, unit.kind, points, number, len(cards), tuple(rows))
