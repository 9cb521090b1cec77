"""An Epishell's pocket card."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace

from builder.printing._pocket_cards.rows import (
    LARGE_TRACK_LINE,
    TRACK_LINE,
    Cell,
    Fact,
    Row,
    Section,
    Unit,
    key_row,
    text_rows,
)
from builder.printing._wrapping import BOLD, width_of
from builder.printing.epishell._cards import CIRCUITS, DEFENSES, WeaponLine, picture_of, weapon_line
from builder.printing.order import Damage, Order
from builder.printing.parts import _track_lines, boxes, errors_in
from builder.rules.army import Copy
from builder.rules.epishell.army import EpishellArmy, report_on
from builder.rules.epishell.shell import Profile, Shell

_NAME_WIDTH, _WEAPON = 20, 3.2
_BOXES_A_LINE = 15
_COLUMNS = ("Dmg", "Rng", "+X/−Y", *map(str, DEFENSES))


def _columns(texts: tuple[str, ...], style: str = "") -> tuple[Cell, ...]:
    return tuple(Cell(f"{style} pc-gun-{at}", text) for at, text in enumerate(texts, 1))


def _weapon_rows(weapon: WeaponLine) -> list[Row]:
    damage, reach, modifier, _, *chances = weapon.cells
    figures = _columns((damage, reach, modifier, *(each.rstrip("%") for each in chances)), "pc-cell")
    is_short = width_of(weapon.name, 6, BOLD) <= _NAME_WIDTH
    rows = [] if is_short else list(text_rows("", lead=weapon.name))
    rows.append(Row("pc-gun", _WEAPON, (Cell("pc-arm", bold=weapon.name * is_short),), figures))
    if weapon.note:
        rows.append(key_row(Cell("pc-under", weapon.note)))
    return [rows[0], *(replace(row, follows=True) for row in rows[1:])]


def _weapons(weapons: Iterable[WeaponLine]) -> Section:
    rows = [row for weapon in weapons for row in _weapon_rows(weapon)]
    key = key_row(Cell("pc-whole", "Each d12: 1 + X to 12 − Y"), Cell("pc-aside", "% to hit, by defense"))
    return Section("Weapons", (*rows, key) if rows else (), _columns(_COLUMNS))


def _circuits(action: str) -> Row:
    marks = Cell("pc-marks", boxes=boxes(CIRCUITS, group=3, marks="○●"))
    return Row("pc-track", TRACK_LINE, stock=(Cell("pc-label", action), marks))


def _equipment(profile: Profile) -> Iterator[Row]:
    for piece, count in Counter(profile.pieces).items():
        told = ". ".join(filter(None, ("" if piece.is_weapon else piece.effects, piece.notes.strip())))
        if told or count > 1:
            yield from text_rows(told, lead=f"{count}× " * (count > 1) + piece.name + ":" * bool(told))


def _facts(shell: Shell, profile: Profile, damage: Damage) -> Iterator[Fact]:
    yield Fact("MOVE points", str(profile.move_points), frame="solid")
    yield Fact("FIRE points", str(profile.fire_points), frame="solid")
    yield Fact("Load", f"{profile.load} of {profile.capacity}")
    yield Fact("Traits", str(shell.pilot.traits))
    if damage.get("structure") and "hex" in damage:
        yield Fact("In hex", f"{damage['hex']}, facing {damage['facing']}")


def unit_of(copy: Copy[Shell], damage: Damage, order: Order[EpishellArmy]) -> Unit:
    army = order.army
    shell, profile = copy.unit, army.profile(copy.unit)
    left = damage.get("structure", profile.structure)
    structure = (
        Row("pc-track large", LARGE_TRACK_LINE, (Cell("pc-whole", boxes=line),))
        for line in _track_lines(profile.structure, profile.structure - left, _BOXES_A_LINE)
    )
    return Unit(
        kind=shell.shell_class,
        points=None,
        figures=(("Countdown", str(profile.countdown)), ("Defense", str(profile.defense))),
        picture=picture_of(shell, order),
        facts=tuple(_facts(shell, profile, damage)),
        sections=(
            Section(f"Structure {profile.structure}", tuple(structure)),
            Section("Action in each Circuit", (_circuits("MOVE"), replace(_circuits("FIRE"), follows=True))),
            _weapons(weapon_line(weapon, army) for weapon in profile.weapons),
            Section("Equipment", tuple(_equipment(profile)), (Cell("pc-aside", "Already counted in"),)),
        ),
        illegal=errors_in(report_on(shell, army.catalogue).problems),
        destroyed=not left,
    )
