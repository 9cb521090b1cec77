"""What every editor shares: typed text in, validated content out, and the buttons that act on the text."""

import inspect
from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar, TypeVar

from django.db import transaction
from django.http import QueryDict
from pydantic import ValidationError

from builder.exchange.reading import cause_of, first_cause
from builder.forms.fields import EditorForm
from builder.forms.rows import Rows, put
from builder.models import Item, Refused
from builder.models._in_army import InArmy, Total
from builder.rules.game import Game
from builder.rules.problems import Problem
from builder.rules.records import Record, texts_in

RecordT = TypeVar("RecordT", bound=Record)


@dataclass(frozen=True)
class RowKind:
    form: type[EditorForm]
    most: int
    least: int = 0
    identity: tuple[str, ...] = ()
    """The fields that no edit changes: a row that differs in one is another row."""


@dataclass(frozen=True)
class Row:
    group: str
    key: str
    number: int
    form: EditorForm

    @property
    def id(self) -> str:
        return f"{self.group}-{self.key}"

    def read_as(self, record: type[RecordT]) -> RecordT | None:
        """This row alone, or None while it cannot be read."""
        try:
            return record.model_validate(self.form.cleaned_data) if self.form.is_valid() else None
        except ValidationError:
            return None


class Editor:
    """A button named `op` with the value `verb:a:b` calls `do_verb("a", "b")`, which changes `typed`."""

    FORM: ClassVar[type[EditorForm]]
    ROWS: ClassVar[dict[str, RowKind]] = {}
    _SETTINGS: ClassVar[tuple[str, ...]] = ()
    """Inputs that are no part of the content, such as the map's brush. Undo leaves them as they are."""
    _IN_ADDRESS: ClassVar[tuple[str, ...]] = ()
    """The settings that the page's address may give."""
    _KEPT: ClassVar[tuple[str, ...]] = ()
    """Fields that came after a release. A post that lacks one leaves what is stored."""

    def __init__(self, item: Item, typed: QueryDict | None = None) -> None:
        self.item = item
        self.typed = typed if typed is not None else self._typed_from(self.values_of(item.content))
        if lacking := [name for name in self._KEPT if name not in self.typed]:
            self.typed = self.typed.copy()
            for name in lacking:
                put(self.typed, name, getattr(item.content, name))
        self.focus = ""
        """The id that takes the focus if the button that had it is gone."""
        self.remarks: list[Problem] = []
        """Errors and problems that belong to no field."""
        self.in_army: InArmy | None = None
        """Set if a design was opened from an army. It changes what is shown, and never what is saved."""

    @classmethod
    def blank(cls, game: Game) -> Record:
        """The record that a new item starts as."""
        raise NotImplementedError

    def values_of(self, content: Any) -> dict[str, Any]:
        """The value of each field, and for each of `ROWS` a list of such values, or a dict by key."""
        return dict(content.as_json())

    def gather(self) -> dict[str, Any]:
        """The reverse of `values_of`, from forms that are all valid."""
        rows = {name: [row.form.cleaned_data for row in rows] for name, rows in self.rows.items()}
        return {**self.form.cleaned_data, **rows}

    def make_form(self, form: type[EditorForm], prefix: str | None = None) -> EditorForm:
        made = form(self.typed, prefix=prefix)
        made.is_stored = lambda text: text in self._stored_texts
        return made

    @cached_property
    def _stored_texts(self) -> set[str]:
        return set(texts_in(self.item.content.as_json()))

    def problems(self) -> tuple[Problem, ...]:
        """What the rules say of `shown`."""
        return self.item.report_on(self.shown).problems

    def _typed_from(self, values: dict[str, Any]) -> QueryDict:
        typed = QueryDict(mutable=True)
        for name, value in values.items():
            if kind := self.ROWS.get(name):
                rows = value if isinstance(value, dict) else dict(enumerate(value))
                put(typed, name, list(rows))
                for key, row in rows.items():
                    Rows(typed, name, kind.most).write(str(key), row)
            else:
                put(typed, name, value)
        return typed

    def row_list(self, name: str) -> Rows:
        return Rows(self.typed, name, self.ROWS[name].most, self.ROWS[name].least)

    def operate(self, op: str) -> None:
        """Call it before anything reads the forms. If it is refused, nothing has changed."""
        before, self.typed = self.typed, self.typed.copy()
        verb, *arguments = op.split(":")
        action = getattr(self, f"do_{verb}", None)
        try:
            inspect.signature(action).bind(*arguments)  # type: ignore[arg-type]
        except TypeError as error:
            raise Refused("This page is out of date. Reload it.") from error
        assert action
        try:
            with transaction.atomic():
                action(*arguments)
        except Refused:
            self.typed = before
            raise

    def do_fix(self, name: str, value: str) -> None:
        self.typed.setlist(name, value.split(","))
        self.focus = f"id_{name}"

    def do_row(self, name: str, verb: str, key: str) -> None:
        # A second click on a row that has just gone does nothing.
        if name not in self.ROWS or (verb == "remove" and key not in self.row_list(name).keys):
            return
        rows = self.row_list(name)
        rows._require(key)
        if verb == "copy":
            rows.add(rows.values(key), after=key)
        elif verb == "remove":
            place = rows.keys.index(key)
            rows.remove(key)
            neighbour = rows.keys[min(place, len(rows.keys) - 1)] if rows.keys else None
            self.focus = f"{rows.prefix(neighbour)}-remove" if neighbour else f"{name}-title"
        else:
            rows.move(key, -1 if verb == "up" else 1)

    @cached_property
    def form(self) -> EditorForm:
        return self.make_form(self.FORM)

    @cached_property
    def rows(self) -> dict[str, list[Row]]:
        return {
            name: [
                Row(name, key, number, self.make_form(kind.form, f"{name}-{key}"))
                # One past the limit is enough for the record to refuse the list.
                for number, key in enumerate(self.row_list(name).keys[: kind.most + 1], 1)
            ]
            for name, kind in self.ROWS.items()
        }

    def field_at(self, path: str) -> tuple[EditorForm, str] | None:
        """The form and field for a record's dotted path, such as `weapons.2.arcs`."""
        first, *rest = path.split(".")
        form, name = self.form, first
        if len(rest) > 1 and rest[0].isdigit() and (row := self._row_at(first, int(rest[0]))):
            form, name = row.form, rest[1]
        return (form, name) if name in form.fields else None

    def _row_at(self, group: str, index: int) -> Row | None:
        """The row that an entry of one of the record's lists came from."""
        rows = self.rows.get(group, [])
        return rows[index] if index < len(rows) else None

    def build(self) -> Record:
        return self.item.CONTENT.model_validate(self.gather())

    @cached_property
    def content(self) -> Any:
        """What is typed, or None while some of it cannot be stored."""
        forms = [self.form, *(row.form for rows in self.rows.values() for row in rows)]
        if not all([form.is_valid() for form in forms]):  # noqa: C419 (every form must be cleaned)
            return None
        try:
            return self.build()
        except ValidationError as error:
            for detail in error.errors(include_url=False):
                if found := self.field_at(".".join(map(str, detail["loc"]))):
                    found[0].add_error(found[1], f"It {cause_of(detail)}.")
                elif not self.remarks:
                    self.remarks.append(Problem("error", "invalid", f"{first_cause(error)}."))
        except Refused as error:
            self.remarks.append(Problem("error", "invalid", str(error)))
        return None

    @property
    def has_changes(self) -> bool:
        """Held against an untouched editor, since a form spells some things, like line ends, its own way."""
        return bool(self.content != self.item.content and self.content != type(self)(self.item).content)

    @property
    def shown(self) -> Any:
        """What the figures on the page describe: the typed content, or else the last that was saved."""
        return self.content or self.item.content

    @cached_property
    def army_total(self) -> Total | None:
        return self.in_army.total_with(self.shown) if self.in_army else None

    def place_problems(self) -> None:
        if self.content is None:
            return
        for problem in self.problems():
            if found := self.field_at(problem.field):
                found[0].problems.setdefault(found[1], []).append(problem)
            else:
                self.remarks.append(problem)


def editors_of(game: Game) -> dict[str, type[Editor]]:
    from builder.forms._table import EDITORS

    return EDITORS[game]
