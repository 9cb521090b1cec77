"""Every figure of a class or a piece of equipment. A file's catalogue is laid over the starter set."""

from functools import cache
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import ConfigDict, Field, StrictBool, model_validator

from builder.rules.epishell import starter
from builder.rules.epishell.faults import fault
from builder.rules.records import Label, Name, Notes, Record, whole

MOST_EQUIPMENT = 100
UNNAMED = "Custom catalogue"

ClassName = Literal["scout", "assault", "marksman", "escort"]
CLASS_NAMES: tuple[ClassName, ...] = get_args(ClassName)
CLASS_FIGURES = {
    "capacity": "Capacity",
    "initiative": "Initiative",
    "structure": "Structure",
    "defense": "Defense",
    "movement": "Points",
    "move_bonus": "MOVE adds",
    "damage": "Gun damage",
    "range": "Gun range",
}
Figure = Annotated[int, whole(0, 99)]
Shift = Annotated[int, whole(-11, 11)]


def _only_name_required(schema: dict[str, Any]) -> None:
    schema["required"] = [key for key in schema.get("required", ()) if key == "name"]


class _Overlaid(Record):
    """The starter set fills in what a file leaves out, so the published schema must not demand it."""

    model_config = ConfigDict(json_schema_extra=_only_name_required)


class ShellClass(_Overlaid):
    capacity: Annotated[int, whole(0, 999)]
    initiative: Figure
    structure: Annotated[int, whole(1, 99)]
    defense: Figure
    movement: Annotated[int, whole(0, 20)]
    """The points that come with any action."""
    move_bonus: Annotated[int, whole(0, 20)]
    damage: Figure
    """Of the built-in gun, as is `range`. A class with 0 has none."""
    range: Annotated[int, whole(1, 99)]


class Classes(_Overlaid):
    scout: ShellClass
    assault: ShellClass
    marksman: ShellClass
    escort: ShellClass

    def of(self, name: ClassName) -> ShellClass:
        found: ShellClass = getattr(self, name)
        return found


class Equipment(_Overlaid):
    """With damage it is a weapon, and `plus` and `minus` hold for its own shots; otherwise for all."""

    name: Name
    weight: Annotated[int, whole(0, 999)]
    damage: Figure = 0
    range: Annotated[int, whole(1, 99)] = 1
    plus: Shift = 0
    minus: Shift = 0
    structure: Annotated[int, whole(-99, 99)] = 0
    defense: Annotated[int, whole(-36, 36)] = 0
    movement: Annotated[int, whole(-20, 20)] = 0
    notes: Label = ""

    @property
    def is_weapon(self) -> bool:
        return self.damage > 0

    @property
    def effects(self) -> str:
        changes = {"structure": self.structure, "defense": self.defense, "movement": self.movement}
        parts = [f"{self.damage} damage", f"range {self.range}"] if self.is_weapon else []
        parts += [f"{key} {by:+}" for key, by in {"X": self.plus, "Y": self.minus, **changes}.items() if by]
        return " · ".join(parts).replace("-", "−") or "no effect in the app"


def _classes_over_starter(given: Any) -> Any:
    if not isinstance(given, dict):
        return given
    laid = {
        name: {**starter.CLASSES.get(name, {}), **figures} if isinstance(figures, dict) else figures
        for name, figures in given.items()
    }
    return {**starter.CLASSES, **laid}


def _equipment_over_starter(given: Any) -> Any:
    """The file's pieces come first, so that an error's index is the one in the file."""
    if not isinstance(given, list | tuple):
        return given
    unchanged = {piece["name"]: piece for piece in starter.EQUIPMENT}
    laid = []
    for piece in given:
        name = piece.get("name") if isinstance(piece, dict) else None
        laid.append({**unchanged.pop(name, {}), **piece} if isinstance(name, str) else piece)
    return [*laid, *unchanged.values()]


class Catalogue(_Overlaid):
    name: Name = UNNAMED
    notes: Notes = ""
    complete: StrictBool = False
    """True once read: all figures are here, and no later starter set can add to them or change them."""
    classes: Classes
    equipment: Annotated[tuple[Equipment, ...], Field(max_length=MOST_EQUIPMENT)]

    @model_validator(mode="before")
    @classmethod
    def _laid_over_starter(cls, data: Any) -> Any:
        if not isinstance(data, dict) or data.get("complete", False) is not False:
            return data
        return {
            **data,
            "complete": True,
            "classes": _classes_over_starter(data.get("classes", {})),
            "equipment": _equipment_over_starter(data.get("equipment", ())),
        }

    @model_validator(mode="after")
    def _names_differ(self) -> Self:
        seen = set()
        for index, piece in enumerate(self.equipment):
            if piece.name in seen:
                raise fault(("equipment", index, "name"), f'repeats the name "{piece.name}"')
            seen.add(piece.name)
        return self

    def pieces(self) -> dict[str, Equipment]:
        return {piece.name: piece for piece in self.equipment}

    def class_rows(self) -> list[tuple[str, list[int]]]:
        """Each figure's label, and its value for each class."""
        return [
            (label, [getattr(frame, key) for _, frame in self.classes])
            for key, label in CLASS_FIGURES.items()
        ]

    @property
    def is_starter(self) -> bool:
        return self == starter_set()

    @property
    def departs_from_starter(self) -> bool:
        """It still has the starter set's name or notes, but not its figures."""
        claims = self._has_starter_name or self.notes == starter.NOTES
        return claims and self._figures() != starter_set()._figures()

    @property
    def _has_starter_name(self) -> bool:
        return starter.NAME.casefold() in " ".join(self.name.casefold().split())

    def _figures(self) -> object:
        return self.classes, {piece.model_copy(update={"notes": ""}) for piece in self.equipment}

    @property
    def title(self) -> str:
        """Its name wherever a player could take it for the starter set."""
        return f"{self.name} (edited)" if self._has_starter_name and self.departs_from_starter else self.name

    @property
    def summary(self) -> str:
        weapons = sum(piece.is_weapon for piece in self.equipment)
        edited = "Edited from the starter set · " if self.departs_from_starter else ""
        return f"{edited}4 classes · weapons: {weapons} · other equipment: {len(self.equipment) - weapons}"


@cache
def starter_set() -> Catalogue:
    return Catalogue.model_validate({"name": starter.NAME, "notes": starter.NOTES})
