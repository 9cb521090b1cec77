"""An Epishell's record as plain data, in the millimetres of epishell/sheets.css."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from builder.drawing.epishell._portraits import portrait
from builder.printing._marks import photograph
from builder.printing._text import dotted, quoted, shortened, split_text, tidied
from builder.printing.order import Damage, Order
from builder.printing.parts import Head, artwork, boxes, count_lines, errors_in
from builder.rules.army import Copy
from builder.rules.epishell.army import GAME, EpishellArmy, report_on
from builder.rules.epishell.odds import odds_of
from builder.rules.epishell.shell import Profile, Shell, Weapon, signed

DEFENSES = (16, 18, 20, 22)
CIRCUITS = 12
TAB = f"{GAME.title} · record sheet"
FIGURES = ("countdown", "defense", "MOVE points", "FIRE points")
BOXES_A_ROW = 20

_BAND, _REMARK, _BOX_ROW, _LINE = 9.0, 5.0, 5.6, 4.0
_PICTURE, _PILOT_WIDTH, _TRAITS, _CIRCUITS = 55, 52, 11, 19.5
_WIDTH, _WEAPON_NAME_WIDTH, _KIT_NAME_WIDTH = 134, 40, 76
_WEAPON, _KIT_LINE = 6.6, 3.5


@dataclass(frozen=True)
class WeaponLine:
    name: str
    note: str
    cells: tuple[str, ...]

    @property
    def has_long_name(self) -> bool:
        """It then has a line to itself, above the figures."""
        return count_lines(f"{self.name} {self.note}", 8, _WEAPON_NAME_WIDTH) > 1

    @property
    def height(self) -> float:
        above = 0.8 + _LINE * count_lines(f"{self.name} {self.note}", 8.5, _WIDTH)
        return _WEAPON + above * self.has_long_name


@dataclass(frozen=True)
class KitLine:
    name: str
    note: str = ""
    effects: str = ""
    weight: str = ""

    @property
    def height(self) -> float:
        named = count_lines(f"{self.name}: {self.note}", 7.5, _KIT_NAME_WIDTH)
        return 1 + _KIT_LINE * max(named, count_lines(self.effects, 7.5, 46))


@dataclass(frozen=True)
class Card:
    """An Epishell's record, or with no boxes what did not fit on it."""

    head: Head
    weapons: tuple[WeaponLine, ...]
    equipment: str
    """What its equipment comes to, beside that heading."""
    structure: str
    boxes: str
    box_rows: int
    notes: tuple[tuple[str, str], ...] = ()
    """Texts under headings of their own."""
    kit: tuple[KitLine, ...] = ()
    picture: str = ""
    pilot: str = ""
    traits: tuple[tuple[str, str], ...] = ()
    goes_on: bool = False

    @property
    def height(self) -> float:
        beside = sum(
            _BAND + sum(line.height for line in lines) for lines in (self.weapons, self.kit) if lines
        )
        if self.boxes:
            pilot = _BAND + _LINE * count_lines(self.pilot, 9, _PILOT_WIDTH) + _TRAITS
            beside = max(_PICTURE + pilot, beside + _BAND + _BOX_ROW * self.box_rows + _CIRCUITS)
        notes = sum(_BAND + _LINE * count_lines(text, 8.5, 190) for _, text in self.notes)
        return self.head.height + beside + notes + _REMARK * self.goes_on

    def _plus(self, line: WeaponLine | KitLine) -> "Card":
        if isinstance(line, WeaponLine):
            return replace(self, weapons=(*self.weapons, line))
        return replace(self, kit=(*self.kit, line))

    def split(self, room: float) -> Iterator["Card"]:
        """The card, and as many continuations as its weapons, equipment and notes need."""
        if self.height <= room:
            yield self
            return
        further = Card(replace(self.head, illegal=""), (), self.equipment, "", "", 0, goes_on=True)
        card = replace(self, weapons=(), kit=(), notes=(), goes_on=True)
        lines: tuple[WeaponLine | KitLine, ...] = (*self.weapons, *self.kit)
        for line in lines:
            if card._plus(line).height > room:
                yield card
                card = further
            card = card._plus(line)
        for title, text in self.notes:
            while text:
                spare = int((room - card.height - _BAND) // _LINE)
                fitting, text = split_text(text, max(1, spare) if card is further else spare, 8.5, 190)
                card = replace(card, notes=(*card.notes, (title, fitting))) if fitting else card
                if text:
                    yield card
                    card = further
        yield replace(card, goes_on=False)


def weapon_line(weapon: Weapon, army: EpishellArmy) -> WeaponLine:
    modifier = weapon.modifier
    chances = (odds_of(modifier, army.rulings).at_least(defense) for defense in DEFENSES)
    # Whole percentages, of which only a certainty may read 0 or 100.
    shares = (round(100 * each) if each in (0, 1) else min(max(round(100 * each), 1), 99) for each in chances)
    note = f"ignores {weapon.spare_minus} Obscure" if weapon.spare_minus else ""
    cells = (weapon.damage, weapon.range, modifier, f"{modifier.low}–{modifier.high}")
    return WeaponLine(weapon.name, note, (*map(str, cells), *(f"{share}%" for share in shares)))


def _kit(profile: Profile) -> Iterator[KitLine]:
    for piece in dict.fromkeys(profile.pieces):
        count = profile.pieces.count(piece)
        name = piece.name if count == 1 else f"{count}× {piece.name}"
        yield KitLine(name, piece.notes.strip(), piece.effects, str(count * piece.weight))
    for name in dict.fromkeys(profile.missing):
        yield KitLine(name, effects="not in the catalogue")


def _head(copy: Copy[Shell], profile: Profile, damage: Damage, army: EpishellArmy) -> Head:
    place = ""
    if damage.get("structure") == 0:
        place = "DESTROYED"
    elif "hex" in damage:
        place = f"in hex {damage['hex']}, facing {damage['facing']}"
    values = (profile.countdown, profile.defense, profile.move_points, profile.fire_points)
    return Head(
        TAB,
        copy.name,
        dotted(quoted(copy.call_sign), f"{copy.unit.shell_class.capitalize()} Epishell", place),
        tuple(zip(FIGURES, map(str, values), strict=True)),
        # Thirty missing pieces would fill a page, and each is marked among the equipment.
        shortened(errors_in(report_on(copy.unit, army.catalogue).problems), 4, 8.5, 160),
        army.colours,
    )


def picture_of(shell: Shell, order: Order[EpishellArmy]) -> str:
    return photograph(order.photo_of(shell)) or artwork(portrait(shell.shell_class, order.army.colours))


def card_for(copy: Copy[Shell], damage: Damage, order: Order[EpishellArmy]) -> Card:
    shell, army = copy.unit, order.army
    profile = army.profile(shell)
    left = damage.get("structure", profile.structure)
    notes = tidied(shell.shown_notes)
    return Card(
        _head(copy, profile, damage, army),
        tuple(weapon_line(weapon, army) for weapon in profile.weapons) or (WeaponLine("None", "", ()),),
        f"Load {profile.load} of {profile.capacity}, all counted in the figures",
        f"{left} of {profile.structure}" if damage else str(profile.structure),
        boxes(profile.structure, profile.structure - left),
        -(-profile.structure // BOXES_A_ROW),
        notes=(("Notes", notes),) if notes else (),
        kit=tuple(_kit(profile)) or (KitLine("None"),),
        picture=picture_of(shell, order),
        pilot=copy.pilot,
        traits=tuple((trait, signed(value)) for trait, value in shell.pilot.traits),
    )
