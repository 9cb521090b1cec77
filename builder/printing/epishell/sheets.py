"""A squad on paper: a card for each Epishell, as many to a page as fit."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from builder.printing.document import Sheet
from builder.printing.epishell.reference import sections
from builder.printing.order import Damage, Order
from builder.printing.parts import Head, boxes, count_lines, errors_in, fill_pages
from builder.printing.reference import reference_sheet
from builder.rules.army import Copy
from builder.rules.epishell.army import GAME, EpishellArmy, report_on
from builder.rules.epishell.odds import odds_of
from builder.rules.epishell.shell import Shell, Weapon

LAYOUTS = {"cards": "Cards"}
STYLESHEETS = ("builder/epishell/sheets.css",)
DEFENSES = (16, 18, 20, 22)
CIRCUITS = 12
_BOXES_A_ROW = 15


@dataclass(frozen=True)
class WeaponLine:
    name: str
    note: str
    cells: tuple[str, ...]


@dataclass(frozen=True)
class Card:
    head: Head
    weapons: tuple[WeaponLine, ...]
    equipment: str
    structure: str
    boxes: str
    box_rows: int
    notes: tuple[tuple[str, str], ...] = ()
    """The name and note of each piece that has one."""

    @property
    def height(self) -> float:
        weapons = sum(1.2 + 4 * count_lines(f"{line.name} {line.note}", 8, 40) for line in self.weapons) or 5
        left = 5 + weapons + 1.5 + 3.6 * count_lines(f"Equipment, counted in: {self.equipment}", 7.5, 114)
        left += 3.6 * sum(count_lines(f"{name}: {note}", 7.5, 110) for name, note in self.notes)
        right = 5 + 4.2 * self.box_rows + 18
        return self.head.height + max(left, right) + 7


def _weapon_line(weapon: Weapon, army: EpishellArmy) -> WeaponLine:
    modifier = weapon.modifier
    chances = (odds_of(modifier, army.rulings).at_least(defense) for defense in DEFENSES)
    # Whole percentages, of which only a certainty may read 0 or 100.
    shares = (round(100 * each) if each in (0, 1) else min(max(round(100 * each), 1), 99) for each in chances)
    note = f"Obscure −{weapon.spare_minus}" if weapon.spare_minus else ""
    cells = (weapon.damage, weapon.range, modifier, f"{modifier.low}–{modifier.high}", *shares)
    return WeaponLine(weapon.name, note, tuple(map(str, cells)))


def _card(copy: Copy[Shell], damage: Damage, army: EpishellArmy) -> Card:
    shell, profile = copy.unit, army.profile(copy.unit)
    left = damage.get("structure", profile.structure)
    subtitle = f"{f'Pilot {shell.pilot.name}'.strip()}: {shell.pilot.traits}"
    if damage:
        subtitle += f" · in hex {damage['hex']}, facing {damage['facing']}" if left else " · destroyed"
    figures = {
        "countdown": profile.countdown,
        "defense": profile.defense,
        "MOVE points": profile.move_points,
        "FIRE points": profile.fire_points,
    }
    head = Head(
        f"{shell.shell_class} · load {profile.load} of {profile.capacity}",
        copy.label,
        subtitle,
        tuple((label, str(value)) for label, value in figures.items()),
        errors_in(report_on(shell, army.catalogue).problems),
    )
    carried = [
        ("" if (count := profile.pieces.count(piece)) == 1 else f"{count}× ")
        + (piece.name if piece.is_weapon else f"{piece.name} ({piece.effects})")
        for piece in dict.fromkeys(profile.pieces)
    ]
    return Card(
        head,
        tuple(_weapon_line(weapon, army) for weapon in profile.weapons),
        ", ".join(carried) or "none",
        f"{left} of {profile.structure}" if damage else str(profile.structure),
        boxes(profile.structure, profile.structure - left),
        -(-profile.structure // _BOXES_A_ROW),
        tuple((piece.name, piece.notes) for piece in profile.noted),
    )


def unit_sheets(order: Order[EpishellArmy]) -> Iterator[Sheet]:
    cards = (_card(copy, damage, order.army) for copy, damage in order.copies())
    for page in fill_pages(cards, lambda card: card.height, order.paper.height):
        context = {"cards": page, "defenses": DEFENSES, "circuits": boxes(CIRCUITS, group=3, marks="○●")}
        yield Sheet(", ".join(card.head.name for card in page), "builder/epishell/sheet.html", context)


def summary_figures(army: Any) -> tuple[tuple[str, str], ...]:
    return (("agreed size", str(army.squad_size)),)


def reference(order: Order[EpishellArmy]) -> Sheet:
    return reference_sheet(GAME.title, sections(order.army.rulings))
