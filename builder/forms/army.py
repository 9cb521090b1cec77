"""The army editor. A game adds fields to its two forms: they become the army's and the unit's own keys."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, ClassVar

from django import forms
from pydantic import ValidationError

from builder.forms._colours import SCHEMES
from builder.forms._set_choice import ChoosingEditor
from builder.forms.editor import Editor, Row, RowKind
from builder.forms.fields import (
    CallSignsField,
    EditorForm,
    NameField,
    NotesField,
    PhotoField,
    WholeNumber,
    _ColourField,
    choice,
    number,
)
from builder.models import ArmyList, Design, Refused
from builder.models.roster import Line, Roster
from builder.rules import limits
from builder.rules._personal import Colours, Personal
from builder.rules.army import Army, Listed, Report, UnitReport
from builder.rules.game import Game
from builder.rules.problems import Problem

_RULING = "ruling_"


class ArmyForm(EditorForm):
    name = NameField()
    notes = NotesField()
    points_limit = WholeNumber("Points limit", 0, limits.POINTS, required=False)
    main_colour = _ColourField("Main colour")
    trim_colour = _ColourField("Trim")


class LineForm(EditorForm):
    count = number(Listed, "count", "Count")
    call_signs = CallSignsField()
    photo = PhotoField()
    pilots = CallSignsField("Pilots")
    notes = NotesField(most=limits.UNIT_NOTES_LENGTH)


def _values_of_colours(colours: Colours | None) -> dict[str, str]:
    return {"main_colour": colours.main if colours else "", "trim_colour": colours.trim if colours else ""}


@dataclass(frozen=True)
class ShownLine:
    row: Row
    unit: Any
    """The game's unit record. It and `report` are None while the row cannot be read."""
    report: UnitReport | None
    design: Design | None
    remarks: tuple[Problem, ...]
    stock_number: int | None = None
    """Set if it holds a stock design, and that is still in the stock."""
    is_under_other_rules: bool = False
    """Whether its design chose another set of house rules than the army."""

    @property
    def form(self) -> EditorForm:
        return self.row.form

    @property
    def total(self) -> int | None:
        return None if not self.report or self.report.points is None else self.report.points * self.unit.count

    @property
    def own_part_is_wrong(self) -> bool:
        return not self.form.errors.keys().isdisjoint(Personal.model_fields)


class ArmyEditor(ChoosingEditor, Editor):
    FORM: ClassVar[type[EditorForm]] = ArmyForm
    ROWS = {"units": RowKind(LineForm, limits.UNITS_AN_ARMY)}
    _KEPT = ("house_rules",)
    item: ArmyList
    asks_for_pilots: ClassVar[bool] = True
    """False in a game whose units have a pilot of their own."""
    schemes = (("none", None), *SCHEMES.items())

    @classmethod
    def blank(cls, game: Game) -> Army[Any]:
        return game.army.model_validate(
            {"name": f"New {game.words.army}", "points_limit": game.starting_limit}
        )

    def unit_values(self, details: dict[str, Any]) -> dict[str, Any]:
        """A unit's JSON as the values of its fields. Override both of these for nested keys."""
        return details

    def unit_details(self, cleaned: dict[str, Any]) -> dict[str, Any]:
        return cleaned

    def _values_of_line(self, line: Line, unit: Listed) -> dict[str, Any]:
        """Of the fields that say which unit it is."""
        return self.unit_values(unit.as_json())

    def values_of(self, content: Roster) -> dict[str, Any]:
        # From the record, which fills in any key that the stored roster lacks.
        army = self.item.spell_out(content)
        rulings = army.rulings.as_json()
        return {
            **army.model_dump(mode="json", include=self.FORM.base_fields.keys() - Army.model_fields.keys()),
            **content.model_dump(include={"name", "notes", "points_limit", "catalogue"}),
            **_values_of_colours(content.colours),
            **{_RULING + key: value for key, value in rulings.items()},
            "units": [
                {
                    **self._values_of_line(line, unit),
                    "count": line.count,
                    "call_signs": self._signs_as_text(line.call_signs),
                    "photo": line.personal.photo,
                    "pilots": self._signs_as_text(line.personal.pilots),
                    "notes": line.personal.notes,
                }
                for line, unit in zip(content.lines, army.units, strict=True)
            ],
        }

    def make_form(self, form: type[EditorForm], prefix: str | None = None) -> EditorForm:
        made = super().make_form(form, prefix)
        made.is_stored_sign = lambda text: text in self._stored_signs
        for switch in self.item.game.rulings.switches() if form is self.FORM else ():
            options = ((option.value, option.label) for option in switch.options)
            made.fields[_RULING + switch.key] = choice(switch.title, options, help_text=switch.explanation)
        return made

    def _signs_as_text(self, signs: tuple[str, ...]) -> str:
        """With commas, so that one more can be typed after them, unless that would read back otherwise."""
        text = ", ".join(signs)
        is_plain = all(sign and sign == sign.strip() and "," not in sign for sign in signs)
        return text if is_plain and text not in self._stored_signs else "\n".join(signs)

    @cached_property
    def _stored_signs(self) -> set[str]:
        return {
            sign for line in self.item.content.lines for sign in (*line.call_signs, *line.personal.pilots)
        }

    @property
    def rulings(self) -> list[forms.BoundField]:
        return [field for field in self.form if field.name.startswith(_RULING)]

    def _line(self, row: Row) -> Line:
        cleaned = dict(row.form.cleaned_data)
        shared = {key: cleaned.pop(key) for key in ("count", "call_signs")}
        shared["personal"] = {key: cleaned.pop(key) for key in Personal.model_fields}
        design = cleaned.pop("design", "") or None
        return Line(**shared, design=design, details={} if design else self.unit_details(cleaned))

    def gather(self) -> dict[str, Any]:
        cleaned = dict(self.form.cleaned_data)
        shared = {key: cleaned.pop(key) for key in ("name", "notes", "points_limit")}
        main, trim = cleaned.pop("main_colour"), cleaned.pop("trim_colour")
        shared["colours"] = {"main": main or trim, "trim": trim or main} if main or trim else None
        rulings = {field.name.removeprefix(_RULING): cleaned.pop(field.name) for field in self.rulings}
        shared |= {key: cleaned.pop(key, None) or None for key in ("catalogue", "house_rules")}
        lines = [self._line(row) for row in self.rows["units"]]
        return {**shared, "rulings": rulings, "options": cleaned, "lines": lines}

    def build(self) -> Roster:
        roster = Roster.model_validate(self.gather())
        if (over := sum(line.count for line in roster.lines) - limits.UNITS_AN_ARMY) > 0:
            words = self.item.game.words
            raise Refused(f"{over} too many: there is room for {limits.UNITS_AN_ARMY} {words.units}.")
        vars(self)["army"] = self.item.spell_out(roster)
        return roster

    @cached_property
    def army(self) -> Army[Any]:
        return self.item.spell_out(self.shown)

    @cached_property
    def report(self) -> Report:
        return self.army.check()

    @property
    def points_left(self) -> int | None:
        limit = self.army.points_limit
        return None if limit is None or self.report.points is None else limit - self.report.points

    def problems(self) -> tuple[Problem, ...]:
        of_units = (
            replace(problem, field=f"units.{index}.{problem.field}")
            for index, unit in enumerate(self.report.units)
            for problem in unit.problems
        )
        # A unit's problem that fits none of its fields is shown on its line instead.
        return (*self.report.problems, *(each for each in of_units if self.field_at(each.field)))

    def _alone(self, row: Row) -> tuple[Any, UnitReport | None]:
        """One row, judged under the saved army, while something else on the page cannot be read."""
        try:
            alone = self.item.spell_out(self.item.content.but(lines=[self._line(row)]))
        except (ValidationError, Refused, KeyError):
            return None, None
        return alone.units[0], alone.check().units[0]

    @cached_property
    def lines(self) -> list[ShownLine]:
        rows, readable = self.rows["units"], self.content is not None
        designs = self.item.designs(filter(None, (row.form.cleaned_data.get("design") for row in rows)))
        lines, house_rules = [], self.chosen_set and self.chosen_set.id
        for index, row in enumerate(rows):
            unit, report = (
                (self.army.units[index], self.report.units[index]) if readable else self._alone(row)
            )
            remarks = tuple(
                problem
                for problem in (report.problems if report else ())
                if not self.field_at(f"units.{index}.{problem.field}")
            )
            design = designs.get(row.form.cleaned_data.get("design", ""))
            differs = bool(design and getattr(design.content, "house_rules", None) != house_rules)
            lines.append(ShownLine(row, unit, report, design, remarks, self._stock_number(row), differs))
        return lines

    def _stock_number(self, row: Row) -> int | None:
        return None

    def add_unit(self, **values: Any) -> str:
        return self.row_list("units").add({"count": 1, **values})

    def _count_one_more(self, keys: Iterable[str], field: str, value: str) -> bool:
        """In the first of these rows that has this value and a readable count. False if none has."""
        rows = self.row_list("units")
        for key in keys:
            count = rows._text(key, "count")
            if rows._text(key, field) == value and count.isdecimal() and len(count) < 4:
                rows.write(key, {"count": int(count) + 1})
                return True
        return False

    def do_paint(self, scheme: str) -> None:
        for name, colour in _values_of_colours(SCHEMES.get(scheme)).items():
            self.typed[name] = colour

    def do_row(self, name: str, verb: str, key: str) -> None:
        rows = self.row_list("units")
        if verb == "copy" and key in rows.keys:
            rows.add({**rows.values(key), "call_signs": "", "pilots": ""}, after=key)
        else:
            super().do_row(name, verb, key)
