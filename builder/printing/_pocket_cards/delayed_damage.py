"""A Delayed Damage pocket card."""

from collections.abc import Iterator

from builder.drawing.delayed_damage.emblem import emblem
from builder.drawing.delayed_damage.tracks import Strip, dial_strips, heat_strips
from builder.printing._marks import photograph
from builder.printing._pocket_cards.rows import Cell, Fact, Row, Section, Unit, text_rows
from builder.printing.order import Damage, Order
from builder.printing.parts import artwork, boxes
from builder.rules.army import Copy
from builder.rules.delayed_damage.army import DelayedDamageArmy, ListedCard
from builder.rules.delayed_damage.combat import COMMAND_NEEDS, MOST_TOKENS, Condition
from builder.rules.delayed_damage.rulings import DelayedDamageRulings

_STRIP_HEAD, _STRIP_LINE = 6.3, 2.7
_COLUMN_COUNTS = (8, 10, 12)


def _strips(strips: tuple[Strip, ...], title: str, marks: str) -> Iterator[Row]:
    """A cell is a column, so that a card never ends in the middle of a click."""
    for strip in strips:
        across = next(count for count in _COLUMN_COUNTS if count >= len(strips[0].columns))
        cells = [Cell("pc-strip-key", "\n".join(row.capitalize() for row in strip.rows), title)]
        for column in strip.columns:
            is_taken = column.state == "taken"
            # The last level of heat to be marked is the one that holds.
            style = "pc-column taken" if is_taken and not column.is_present else "pc-column"
            cells.append(Cell(style, "\n".join(column.values), str(column.number), marks[is_taken]))
        height = _STRIP_HEAD + _STRIP_LINE * len(strip.rows)
        yield Row(f"pc-strip of-{across}", height, tuple(cells))


def _facts(unit: Condition, tokens: int, rulings: DelayedDamageRulings) -> Iterator[Fact]:
    card = unit.card
    yield Fact("Order tokens", boxes=boxes(MOST_TOKENS, tokens, marks="○●"))
    yield Fact("Pending damage", str(unit.pending or ""), frame="dashed")
    if card.is_mech:
        yield Fact(f"Vents {card.vent}", "if it starts a turn with no token")
        yield Fact(f"At {card.heat_limit} heat", "no orders")
    if card.command:
        yield Fact("Command", f"an extra order each turn on {COMMAND_NEEDS}+ of a d4")
    if card.kind == "helicopter" and rulings.free_elevation:
        yield Fact("Free elevation", "it changes height at no cost")


def unit_of(copy: Copy[ListedCard], damage: Damage, order: Order[DelayedDamageArmy]) -> Unit:
    card = copy.unit
    unit = Condition(card, *(damage.get(key, 0) for key in ("clicks", "heat", "pending")))
    return Unit(
        kind=card.kind,
        points=card.points,
        figures=(("Range", f'{card.range}"' if card.range else "–"), ("Armor", str(card.armor))),
        subtitle=f"{card.damage_type.capitalize()} damage",
        picture=photograph(order.photo_of(card))
        or artwork(emblem(card, unit.clicks, unit.pending, order.army.colours)),
        facts=tuple(_facts(unit, damage.get("tokens", 0), order.army.rulings)),
        sections=(
            Section("Dial", tuple(_strips(dial_strips(unit), "Click", "☐☒"))),
            Section("Heat", tuple(_strips(heat_strips(unit), "Level", "○●"))),
            Section("Abilities", tuple(text_rows(card.abilities))),
        ),
        destroyed=not unit.clicks_left,
    )
