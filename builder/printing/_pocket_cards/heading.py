"""The top of a card, alike in every game: the name and figures, and the picture with the facts beside it."""

from collections.abc import Iterator
from typing import Any

from builder.printing._pocket_cards.rows import (
    KEY_LINE,
    WIDTH,
    Cell,
    Fact,
    Row,
    Section,
    Unit,
    boxes_width,
    text_rows,
)
from builder.printing._text import dotted, piloted_by, quoted
from builder.printing._wrapping import BOLD, DISPLAY, width_of, wrap
from builder.rules.army import Copy

# Points, and the height of a line. A name that fits on one line at none of them wraps at the last.
_NAME_SIZES = (("large", 12, 4.6), ("medium", 10, 4.0), ("small", 8, 3.2))
_FIGURES_HEIGHT, _NARROW, _WIDE = 7.4, 9, 14
_SUBTITLE_POINTS, _SUBTITLE_LINE = 6.5, 2.7
PICTURE_SIDES = {"large": 31, "medium": 21, "small": 18}
_FACT_POINTS, _FACT_LINE, _EFFECT_LINE, _FRAMED = 6, 3.0, 2.3, 6.0


def _name(name: str, room: float) -> tuple[tuple[Cell, ...], float]:
    fitting = (each for each in _NAME_SIZES if width_of(name, each[1], DISPLAY) <= room)
    size, points, line = next(fitting, _NAME_SIZES[-1])
    cells = tuple(Cell(f"pc-name {size}", text) for _, text in wrap(name, points, room, DISPLAY))
    return cells, line * len(cells)


def _is_wide(label: str, value: str) -> bool:
    return max(width_of(label, 6, BOLD), width_of(value, 10, DISPLAY)) > _NARROW - 0.6


def first_heading(copy: Copy[Any], unit: Unit) -> tuple[Row, ...]:
    wide = [_is_wide(*figure) for figure in unit.figures]
    room = WIDTH - 1 - sum(_WIDE if each else _NARROW for each in wide)
    # The last is against the right edge, so its width places the first.
    places = ("before-wide" if wide[-1] else "before-narrow", "last")
    figures = tuple(
        Cell(f"pc-figure {place}{' wide' * is_wide}", label, value)
        for (label, value), is_wide, place in zip(unit.figures, wide, places, strict=True)
    )
    name, height = _name(copy.name, room)
    parts = list(filter(None, (quoted(copy.call_sign), piloted_by(copy.pilot), unit.subtitle)))
    # As many as fit go under the name, and the rest get the card's whole width.
    beside = len(parts)
    while beside and width_of(dotted(*parts[:beside]), _SUBTITLE_POINTS) > room:
        beside -= 1
    if beside:
        name, height = (*name, Cell("pc-subtitle", dotted(*parts[:beside]))), height + _SUBTITLE_LINE
    top = Row("pc-head", max(height, _FIGURES_HEIGHT), (*name, *figures))
    return (top, *text_rows(dotted(*parts[beside:])))


def further_heading(copy: Copy[Any]) -> tuple[Row, ...]:
    is_short = width_of(copy.label, _NAME_SIZES[-1][1], DISPLAY) <= WIDTH
    name, height = _name(copy.label if is_short else copy.name, WIDTH)
    return (Row("pc-further", height, name),)


def set_rows(house_rules: str) -> tuple[Row, ...]:
    """A card leaves its page, so each one names the set."""
    lines = wrap(house_rules, 6, WIDTH - 1.2, lead="House rules:") if house_rules else ()
    return tuple(Row("pc-key pc-set", KEY_LINE, (Cell("pc-whole", text, bold),)) for bold, text in lines)


def verdict(unit: Unit) -> Section:
    stamps = [word for word, holds in (("Not legal", unit.illegal), ("Destroyed", unit.destroyed)) if holds]
    marks = (Row("pc-stamps", 3.6, tuple(Cell("stamp", word) for word in stamps)),) if stamps else ()
    return Section("", (*marks, *text_rows("", lead=unit.illegal)))


def _fact_lines(fact: Fact, room: float, is_large: bool) -> Iterator[tuple[Cell, float]]:
    """Beside a large picture there is less width, so what a box means goes under its name."""
    if fact.frame:
        yield Cell(f"pc-framed {fact.frame}", fact.name, fact.text), _FRAMED
        return
    is_apart = is_large and bool(fact.name)
    name = f"{fact.name}:" if fact.name and fact.text and not is_apart else fact.name
    indent = " indented" if fact.boxes else ""
    lines = wrap("" if is_apart else fact.text, _FACT_POINTS, room - boxes_width(fact.boxes), lead=name)
    for number, (bold, text) in enumerate(lines):
        cell = Cell(f"pc-fact{indent}", text, bold) if number else Cell("pc-fact", text, bold, fact.boxes)
        yield cell, _FACT_LINE
    if is_apart:
        for _, text in wrap(fact.text, _FACT_POINTS, room - boxes_width(fact.boxes[:1])):
            yield Cell(f"pc-effect{indent}", text), _EFFECT_LINE


def portrait(unit: Unit, size: str) -> Section:
    side = PICTURE_SIDES[size]
    lines = [line for fact in unit.facts for line in _fact_lines(fact, WIDTH - side - 1, size == "large")]
    picture = Cell("pc-picture", unit.picture)
    height = 0.4 + max(side, sum(height for _, height in lines))
    return Section("", (Row(f"pc-portrait {size}", height, (picture,), tuple(cell for cell, _ in lines)),))
