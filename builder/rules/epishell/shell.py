"""An Epishell as its player built it, and the figures that a catalogue makes of it."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from builder.rules.army import Listed
from builder.rules.epishell.catalogue import Catalogue, ClassName, Equipment
from builder.rules.epishell.dice import Modifier
from builder.rules.records import Label, Name, Record, whole

MOST_PIECES = 30
MOST_POINTS = 40
MOST_STRUCTURE = 200
MOST_TRAIT = 3
TRAITS = ("reflex", "aim", "grit")
BUILT_IN = "Built-in gun"

Trait = Annotated[int, whole(-MOST_TRAIT, MOST_TRAIT)]


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "0"


class Traits(Record):
    reflex: Trait = 0
    aim: Trait = 0
    grit: Trait = 0

    @property
    def total(self) -> int:
        return self.reflex + self.aim + self.grit

    def __str__(self) -> str:
        return ", ".join(f"{trait} {signed(value)}" for trait, value in self)


class Pilot(Record):
    name: Label = ""
    traits: Traits = Traits()


class Shell(Listed):
    shell_class: ClassName = Field(alias="class")
    equipment: Annotated[tuple[Name, ...], Field(max_length=MOST_PIECES)] = ()
    pilot: Pilot = Pilot()

    def pilot_of(self, index: int) -> str:
        return super().pilot_of(index) or self.pilot.name


@dataclass(frozen=True)
class Weapon:
    """`plus` and `minus` include the pilot and other equipment. A spare negative Y offsets Obscure."""

    name: str
    damage: int
    range: int
    plus: int
    minus: int

    @property
    def modifier(self) -> Modifier:
        return Modifier.total(self.plus, self.minus)

    @property
    def spare_minus(self) -> int:
        return max(0, -self.minus)


@dataclass(frozen=True)
class Profile:
    load: int
    capacity: int
    countdown: int
    structure: int
    defense: int
    fire_points: int
    move_points: int
    modifier: Modifier
    """From the pilot and equipment, before any weapon's own."""
    weapons: tuple[Weapon, ...]
    """Each kind carried, in order, and then the built-in gun."""
    pieces: tuple[Equipment, ...]
    missing: tuple[str, ...]
    """Carried, but no longer in the catalogue: they weigh nothing and do nothing."""

    @property
    def noted(self) -> list[Equipment]:
        """Each kind carried that has a note."""
        return [piece for piece in dict.fromkeys(self.pieces) if piece.notes.strip()]

    @property
    def main_modifier(self) -> Modifier:
        return self.weapons[0].modifier if self.weapons else self.modifier


def profile_of(shell: Shell, catalogue: Catalogue) -> Profile:
    frame, traits, known = catalogue.classes.of(shell.shell_class), shell.pilot.traits, catalogue.pieces()
    pieces = tuple(known[name] for name in shell.equipment if name in known)
    plus = max(0, traits.aim) + sum(piece.plus for piece in pieces if not piece.is_weapon)
    minus = max(0, -traits.aim) + sum(piece.minus for piece in pieces if not piece.is_weapon)
    weapons = [
        Weapon(piece.name, piece.damage, piece.range, plus + piece.plus, minus + piece.minus)
        for piece in dict.fromkeys(pieces)
        if piece.is_weapon
    ]
    if frame.damage:
        weapons.append(Weapon(BUILT_IN, frame.damage, frame.range, plus, minus))
    movement = frame.movement + sum(piece.movement for piece in pieces)
    structure = frame.structure + traits.grit + sum(piece.structure for piece in pieces)
    return Profile(
        load=sum(piece.weight for piece in pieces),
        capacity=frame.capacity,
        countdown=frame.initiative + traits.reflex,
        structure=min(max(1, structure), MOST_STRUCTURE),
        defense=max(0, frame.defense + sum(piece.defense for piece in pieces)),
        fire_points=min(max(0, movement), MOST_POINTS),
        move_points=min(max(0, movement + frame.move_bonus), MOST_POINTS),
        modifier=Modifier.total(plus, minus),
        weapons=tuple(weapons),
        pieces=pieces,
        missing=tuple(name for name in shell.equipment if name not in known),
    )
