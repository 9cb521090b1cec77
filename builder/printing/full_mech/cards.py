"""A mech's record as plain data, measured in millimetres so that pages can be filled before they are set."""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import accumulate

from django.utils.safestring import SafeString

from builder.drawing.full_mech.damage import Diagram, Rows, lay_out
from builder.drawing.full_mech.schematic import schematic
from builder.printing._marks import photograph
from builder.printing._text import dotted, piloted_by, quoted, set_name, split_text, tidied
from builder.printing.full_mech.weapon_lines import WeaponLine, _columns, weapon_line
from builder.printing.order import Damage
from builder.printing.parts import Head, artwork, boxes, count_lines, errors_in
from builder.rules._personal import Colours
from builder.rules._phrases import counted
from builder.rules.army import Copy
from builder.rules.full_mech.army import ListedMech
from builder.rules.full_mech.combat import BAND_INCHES
from builder.rules.full_mech.construction import Build, build
from builder.rules.full_mech.frame import divide_up, engine_ratings
from builder.rules.full_mech.rulings import FullMechRulings

CORE_SYSTEMS = {"Head": "skipped once", "Reactor Shielding": "cannot run", "Power Core": "destroyed"}
_FCS_BESIDE, _FCS_A_LINE = 5, 35
_BAND, _REMARK, _NICKNAME = 9.0, 5.0, 3.4
_NOTE_POINTS, _NOTE_LINE, _WIDTH = 8.5, 4.0, 190
# The largest diagrams, of fifty body rows, get smaller boxes still, or they would not fit a page.
_TALLEST_DIAGRAM, _LAST_SCALE = 130, 0.24


@dataclass(frozen=True)
class Style:
    """The measurements of full_mech/sheet.css."""

    name: str
    diagram_width: float
    diagram_scales: tuple[float, ...]
    """Millimetres to a unit of the diagram: the largest that keeps within `frame_height` is used."""
    frame_height: float
    systems_height: float
    weapon_height: float
    holds_nickname: bool = False
    """A weapon's line is tall enough for a short one under its name."""

    def height_of(self, line: WeaponLine) -> float:
        held = not line.nickname or (self.holds_nickname and line.has_short_nickname)
        return self.weapon_height + line.height_below + (0 if held else _NICKNAME)


ROOMY = Style("roomy", 110, (0.46, 0.42, 0.38, 0.34, 0.3, 0.27), 78, 24, 9, holds_nickname=True)
COMPACT = Style("compact", 92, (0.34, 0.3, 0.27), 45, 0, 5.6)


@dataclass(frozen=True)
class System:
    boxes: str
    name: str
    effect: str


@dataclass(frozen=True)
class Frame:
    """All of the record but its heading and weapons."""

    schematic: SafeString
    """Or the photograph that takes its place."""
    diagram: SafeString
    drive: tuple[System, ...]
    core: tuple[System, ...]
    fire_control_below: str
    height: float


@dataclass(frozen=True)
class Card:
    """A mech's record, or with no frame the weapons and notes that did not fit on it."""

    style: Style
    head: Head
    frame: Frame | None
    weapons: tuple[WeaponLine, ...]
    goes_on: bool = False
    notes: str = ""
    weapons_follow: bool = False

    @property
    def ranges(self) -> tuple[int, ...]:
        bands = (len(line.by_range) for line in self.weapons if line.in_bands)
        return _columns(BAND_INCHES * max(bands, default=0))

    @property
    def has_arms(self) -> bool:
        """Whether it has the heading for weapons."""
        return bool(self.frame or self.weapons)

    @property
    def height(self) -> float:
        height = self.head.height + (self.frame.height if self.frame else 0) + _REMARK * self.goes_on
        if self.has_arms:
            unarmed = not (self.weapons or self.weapons_follow)
            height += _BAND + sum(map(self.style.height_of, self.weapons)) + _REMARK * unarmed
        if self.notes:
            height += _BAND + _NOTE_LINE * count_lines(self.notes, _NOTE_POINTS, _WIDTH)
        return height

    def split(self, room: float) -> Iterator["Card"]:
        """The card, and as many continuations as its weapons and notes need."""
        rest = self
        while rest.height > room:
            card = replace(rest, weapons=(), notes="", goes_on=True, weapons_follow=bool(rest.weapons))
            spare = room - card.height - (0 if card.has_arms else _BAND)
            fitting = bisect_right(list(accumulate(map(self.style.height_of, rest.weapons))), spare)
            card = replace(card, weapons=rest.weapons[: fitting if card.frame else max(1, fitting)])
            weapons = rest.weapons[len(card.weapons) :]
            lines = 0 if weapons else int((room - card.height - _BAND) // _NOTE_LINE)
            notes, further = split_text(
                rest.notes, lines if card.has_arms else max(1, lines), _NOTE_POINTS, _WIDTH
            )
            yield replace(card, notes=notes, goes_on=bool(weapons or further))
            if not (weapons or further):
                return
            rest = Card(self.style, self.head, None, weapons, notes=further)
        yield rest


def _drive(mech: ListedMech, damage: Damage) -> Iterator[System]:
    if mech.engine:
        half, hits = engine_ratings(mech.engine)[1], damage.get("engine_hits", 0)
        slowed = f'walk {half}", run {2 * half}" ({counted(half // 2, "turn")})'
        yield System(boxes(1, hits), "Engine hit", slowed if half else "cannot move")
        yield System(boxes(1, hits - 1), "Second hit", "cannot move")
    else:
        yield System("", "No engine", "cannot move")
    if mech.fcs <= _FCS_BESIDE:
        yield System(_fire_control(mech, damage), "FCS", "one target each")


def _fire_control(mech: ListedMech, damage: Damage) -> str:
    return boxes(mech.fcs, mech.fcs - damage.get("fcs", mech.fcs))


def _diagram(built: Build, left: tuple[Rows, Rows], style: Style) -> tuple[Diagram, float]:
    """With its height. The largest that fits with each row on one line, or else the largest that fits."""
    wrapped = None
    for scale in (*style.diagram_scales, _LAST_SCALE):
        diagram = lay_out(
            built.armor_layers, built.body_rows, width=int(style.diagram_width / scale), left=left
        )
        height = _BAND + 1 + diagram.height * style.diagram_width / diagram.width
        is_smallest = scale == style.diagram_scales[-1]
        if height <= (_TALLEST_DIAGRAM if is_smallest else style.frame_height):
            if not diagram.wraps:
                return diagram, height
            wrapped = wrapped or (diagram, height)
        if is_smallest and wrapped:
            break
    return wrapped or (diagram, height)


def _frame(
    mech: ListedMech,
    built: Build,
    damage: Damage,
    rulings: FullMechRulings,
    style: Style,
    picture: SafeString,
) -> Frame:
    left = (damage.get("armor", built.armor_layers), damage.get("body", built.body_rows))
    diagram, height = _diagram(built, left, style)
    lost = damage.get("core_lost", ())
    core = tuple(System(boxes(1, name in lost), name, effect) for name, effect in CORE_SYSTEMS.items())
    many = mech.fcs > _FCS_BESIDE
    return Frame(
        schematic=picture,
        diagram=artwork(diagram.svg),
        drive=tuple(_drive(mech, damage)),
        core=core if rulings.core_systems == "on" else (),
        fire_control_below=_fire_control(mech, damage) if many else "",
        height=max(height, style.frame_height)
        + style.systems_height
        + many * (_BAND + 4.6 * divide_up(mech.fcs, _FCS_A_LINE)),
    )


def _faults(built: Build) -> str:
    """Missing weapons are marked on their own lines, so however many there are, one sentence will do."""
    others = errors_in(tuple(each for each in built.problems if each.code != "missing-weapon"))
    missing = sum(weapon.missing for weapon in built.mech.weapons)
    return f"These rules lack {missing} of its weapons. {others}".strip() if missing else others


def _head(copy: Copy[ListedMech], built: Build, damage: Damage, colours: Colours | None) -> Head:
    subtitle = dotted(
        quoted(copy.call_sign),
        piloted_by(copy.pilot),
        f"{built.weight_class.capitalize()} mech",
        f"armor {copy.unit.armor}, body {copy.unit.body}, engine {copy.unit.engine}",
        "DESTROYED" if damage.get("destroyed") else "",
    )
    engine = engine_ratings(built.walk)[damage.get("engine_hits", 0)]
    runs = "Reactor Shielding" not in damage.get("core_lost", ())
    figures = (
        ("walk", f'{engine}"'),
        (f"run · {counted(engine // 2, 'turn')}", f'{2 * engine}"') if runs else ("run", "no"),
        ("tons", str(copy.unit.mass)),
        ("points", str(built.points)),
    )
    house_rules = set_name(copy.unit.house_rules)
    return Head(
        "Full Mech · record sheet", copy.name, subtitle, figures, _faults(built), colours, house_rules
    )


def card_for(
    copy: Copy[ListedMech],
    damage: Damage,
    rulings: FullMechRulings,
    style: Style,
    photo: str = "",
    colours: Colours | None = None,
) -> Card:
    mech = copy.unit
    built = build(mech, rulings)
    lost = damage.get("weapons_lost", ())
    shots_left = damage.get("ammo") or [None] * len(mech.weapons)
    weapons = tuple(
        weapon_line(number, weapon, number in lost, left)
        for number, (weapon, left) in enumerate(zip(mech.weapons, shots_left, strict=True), 1)
    )
    picture = photograph(photo) or artwork(schematic(mech, colours))
    frame = _frame(mech, built, damage, rulings, style, picture)
    return Card(style, _head(copy, built, damage, colours), frame, weapons, notes=tidied(mech.shown_notes))
