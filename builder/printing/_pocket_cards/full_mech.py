"""A Full Mech pocket card: the record sheet's figures, set small."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from builder.printing._pocket_cards.full_mech_boxes import armor_and_body
from builder.printing._pocket_cards.rows import (
    KEY_LINE,
    TRACK_LINE,
    Cell,
    Fact,
    Row,
    Section,
    Unit,
    boxes_width,
    key_row,
    small_track,
)
from builder.printing._text import quoted
from builder.printing._wrapping import BOLD, hanging, width_of, wrap
from builder.printing.full_mech.cards import COMPACT, card_for
from builder.printing.full_mech.reminders import reminders
from builder.printing.full_mech.weapon_lines import _BAND_ENDS, RANGE_STEPS, WeaponLine, _in_lines
from builder.printing.order import Damage, Order
from builder.rules.army import Copy
from builder.rules.full_mech.army import FullMechArmy, ListedMech
from builder.rules.full_mech.construction import build
from builder.rules.full_mech.weapons import Weapon

_WEAPON, _NAME_WIDTH, _NICKNAME_WIDTH = 3.2, 27.8, 55
_SHOTS_BESIDE, _SHOTS_WITH_A_LABEL = 10, 7
_DOES_WIDTH, _BAND_COLUMNS = 26.5, 3

Mounted = tuple[Weapon, WeaponLine]


def _name(run: Sequence[Mounted]) -> Cell:
    (weapon, first), (_, last) = run[0], run[-1]
    numbers = f"{first.number}–{last.number}" if run[1:] else first.number
    name = weapon.name
    if not weapon.line.has_own_title:
        name = name.replace("missile ", "").replace("Medium", "Med." if first.number > 99 else "Medium")
    return Cell("pc-arm", bold=f"{numbers}. {name}", boxes="".join(line.lost for _, line in run))


def _alike(mounted: Sequence[Mounted]) -> list[list[Mounted]]:
    """Like weapons share a line while it has room for their boxes. A weapon with ammunition needs its own."""
    runs: list[list[Mounted]] = []
    for weapon, line in mounted:
        if runs and runs[-1][0][0] == weapon and not line.shots:
            name = _name([*runs[-1], (weapon, line)])
            if boxes_width(name.boxes) + width_of(name.bold, 6, BOLD) <= _NAME_WIDTH:
                runs[-1].append((weapon, line))
                continue
        runs.append([(weapon, line)])
    return runs


def _supply_rows(line: WeaponLine) -> Iterator[Row]:
    """What a hit does, and the ammunition. They share a line if there is room."""
    does = "" if line.in_bands else f"Does {line.damage}"
    if not line.shots or width_of(does, 6) > _DOES_WIDTH:
        yield from (key_row(Cell("pc-under", text)) for text in _in_lines(does, 6, _NICKNAME_WIDTH))
        does = ""
    if not line.shots:
        return
    if line.shots <= _SHOTS_BESIDE:
        shots = Cell("pc-shots", " ammo" * (line.shots <= _SHOTS_WITH_A_LABEL), boxes=line.ammunition)
    else:
        shots = Cell("pc-shots", f"{line.shots} shots:" if line.ammunition else line.supply)
    yield Row("pc-track", TRACK_LINE, stock=(Cell("pc-under", does), shots), follows=True)
    if line.ammunition_below:
        yield from small_track(line.shots, line.ammunition.count("☒"), f"Ammo {line.number}")


def _weapon_rows(run: Sequence[Mounted]) -> Iterator[Row]:
    weapon, line = run[0]
    column, shown = ("pc-band-", _BAND_COLUMNS) if line.in_bands else ("pc-step-", len(RANGE_STEPS))
    cells = [Cell(f"pc-cell {column}{at}", text) for at, text in enumerate(line.by_range[:shown], 1)]
    name, more = _name(run), []
    if not weapon.line.is_standard:
        opening, *more = hanging(name.bold, 6, _NAME_WIDTH - boxes_width(name.boxes), _NICKNAME_WIDTH, BOLD)
        name = replace(name, bold=opening)
    yield Row("pc-weapon", _WEAPON, (name, Cell("pc-arcs", line.arcs)), tuple(cells))
    for text in more:
        yield Row("pc-key", KEY_LINE, (Cell("pc-under", bold=text),), follows=True)
    for _, text in wrap(quoted(weapon.nickname), 6, _NICKNAME_WIDTH):
        yield Row("pc-key", KEY_LINE, (Cell("pc-under", text),), follows=True)
    # There is no room for a further column.
    for inches, dice in zip(_BAND_ENDS[shown:], line.by_range[shown:], strict=False):
        far = (Cell("pc-far", f'and to {inches}"'), Cell("pc-cell pc-band-3", dice))
        yield Row("pc-weapon", _WEAPON, stock=far, follows=True)
    yield from _supply_rows(line)


def _weapons(mounted: Sequence[Mounted]) -> Section:
    rows = [row for run in _alike(mounted) for row in _weapon_rows(run)]
    if lasers := [(weapon, line) for weapon, line in mounted if line.in_bands and not weapon.missing]:
        die = "die by band" if any(weapon.line.is_new for weapon, _ in lasers) else "laser die"
        rows.append(key_row(Cell("pc-whole", f"Each {die}: {lasers[0][1].damage}")))
    steps = (Cell(f"pc-step-{at}", f'{inches}"') for at, inches in enumerate(RANGE_STEPS, 1))
    return Section("Weapons", tuple(rows), (Cell("pc-arcs", "To"), *steps))


def unit_of(copy: Copy[ListedMech], damage: Damage, order: Order[FullMechArmy]) -> Unit:
    army = order.army
    mech, built = copy.unit, build(copy.unit, army.rulings)
    record = card_for(copy, damage, army.rulings, COMPACT, order.photo_of(mech), army.colours)
    assert record.frame
    many_fcs = record.frame.fire_control_below
    return Unit(
        kind=f"{built.weight_class} · {mech.mass} t",
        points=built.points,
        figures=tuple((label.capitalize(), value) for label, value in record.head.figures[:2]),
        picture=record.frame.schematic,
        facts=(
            *(
                Fact(each.name, each.effect.replace(" turn", "\xa0turn"), each.boxes)
                for each in record.frame.drive
            ),
            *(
                Fact(f"{each.name.removesuffix(' Shielding')}, needs +1", each.effect, each.boxes)
                for each in record.frame.core
            ),
        ),
        sections=(
            armor_and_body(built, damage),
            Section(
                "FCS: one target each",
                tuple(small_track(mech.fcs, many_fcs.count("☒"), "FCS")) if many_fcs else (),
            ),
            _weapons(list(zip(mech.weapons, record.weapons, strict=True))),
        ),
        illegal=record.head.illegal,
        destroyed=bool(damage.get("destroyed")),
        reminders=(("Threshold", "add 1 to each die if 2+ rows went at once."), *reminders(army.rulings)),
    )
