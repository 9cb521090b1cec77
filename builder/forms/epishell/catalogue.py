from dataclasses import dataclass
from functools import cached_property
from itertools import count
from typing import Any

from django import forms

from builder.forms.editor import Editor, Row, RowKind
from builder.forms.fields import EditorForm, NameField, NotesField, number
from builder.models import ArmyList
from builder.rules.epishell.catalogue import (
    CLASS_FIGURES,
    CLASS_NAMES,
    MOST_EQUIPMENT,
    Catalogue,
    Equipment,
    ShellClass,
    starter_set,
)
from builder.rules.game import Game

_CATALOGUES_DOING = ("over-capacity", "missing-equipment")


class CatalogueForm(EditorForm):
    name = NameField()
    notes = NotesField()

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name in CLASS_NAMES:
            for key, label in CLASS_FIGURES.items():
                self.fields[f"{name}_{key}"] = number(ShellClass, key, label)


class EquipmentForm(EditorForm):
    name = NameField()
    weight = number(Equipment, "weight", "Weight")
    damage = number(Equipment, "damage", "Damage")
    range = number(Equipment, "range", "Range")
    plus = number(Equipment, "plus", "Adds to X")
    minus = number(Equipment, "minus", "Adds to Y")
    structure = number(Equipment, "structure", "Structure")
    defense = number(Equipment, "defense", "Defense")
    movement = number(Equipment, "movement", "Movement")
    notes = NameField("Note", required=False)

    def figures(self) -> list[forms.BoundField]:
        return [field for field in self if field.name not in ("name", "notes")]


@dataclass(frozen=True)
class Affected:
    squad: ArmyList
    legal: bool
    faults: tuple[str, ...]
    """Those that come of this catalogue."""


class CatalogueEditor(Editor):
    FORM = CatalogueForm
    ROWS = {"equipment": RowKind(EquipmentForm, MOST_EQUIPMENT)}

    @classmethod
    def blank(cls, game: Game) -> Catalogue:
        return starter_set().but(name="New catalogue", notes="")

    def values_of(self, content: Catalogue) -> dict[str, Any]:
        figures = {f"{name}_{key}": value for name, frame in content.classes for key, value in frame}
        return {**content.model_dump(include={"name", "notes", "equipment"}), **figures}

    def gather(self) -> dict[str, Any]:
        typed = super().gather()
        classes = {name: {key: typed.pop(f"{name}_{key}") for key in CLASS_FIGURES} for name in CLASS_NAMES}
        return {**typed, "classes": classes, "complete": True}

    @property
    def classes(self) -> list[tuple[str, list[forms.BoundField]]]:
        return [(name, [self.form[f"{name}_{key}"] for key in CLASS_FIGURES]) for name in CLASS_NAMES]

    @property
    def pieces(self) -> list[tuple[Row, Equipment | None]]:
        return [(row, row.read_as(Equipment)) for row in self.rows["equipment"]]

    def _affected(self, squad: ArmyList) -> Affected:
        report = squad.content.spelled_out(self.item.game, {self.item.id: self.shown}).check()
        faults = tuple(
            f"{unit.name}: {problem.message}"
            for unit in report.units
            for problem in unit.problems
            if problem.code in _CATALOGUES_DOING
        )
        return Affected(squad, report.legal, faults)

    @cached_property
    def squads(self) -> list[Affected]:
        """Those that use this catalogue, with the ones that it makes illegal first."""
        return sorted(map(self._affected, ArmyList.using(self.item)), key=lambda each: not each.faults)

    @property
    def squads_broken(self) -> int:
        return sum(bool(each.faults) for each in self.squads)

    def _unused(self, name: str) -> str:
        rows = self.row_list("equipment")
        taken = {self.typed.get(f"{rows.prefix(key)}-name") for key in rows.keys}
        names = (name if n == 1 else f"{name[:70]} {n}" for n in count(1))
        return next(each for each in names if each not in taken)

    def do_add(self, kind: str) -> None:
        figures = {"damage": 3, "range": 4} if kind == "weapon" else {}
        piece = Equipment(name=self._unused("New weapon" if figures else "New gear"), weight=1, **figures)
        self.focus = f"id_equipment-{self.row_list('equipment').add(piece.as_json())}-name"

    def do_row(self, name: str, verb: str, key: str) -> None:
        rows = self.row_list("equipment")
        if verb == "copy" and key in rows.keys:
            unused = self._unused(rows._text(key, "name"))
            self.focus = f"id_equipment-{rows.add({**rows.values(key), 'name': unused}, after=key)}-name"
        else:
            super().do_row(name, verb, key)
