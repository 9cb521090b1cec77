"""One weapon line or unit type in the editor of a set: its form, and its figures beside the standard ones."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar, get_args

from django import forms
from django.core.validators import RegexValidator
from pydantic import BaseModel

from builder.forms.editor import Row
from builder.forms.fields import EditorForm, NameField, WholeNumber
from builder.rules._house_rules import slug_of


def _bounds_in(annotation: Any) -> dict[str, int]:
    rules = getattr(annotation, "metadata", ())
    found = {end: getattr(rule, end) for rule in rules for end in ("ge", "le") if hasattr(rule, end)}
    for each in get_args(annotation):
        found |= _bounds_in(each)
    return found


def figure_field(record: type[BaseModel], key: str, label: str, **options: Any) -> WholeNumber:
    """With the bounds of a key that a file may leave out, or of each number in it."""
    bounds = _bounds_in(record.model_fields[key].annotation)
    return WholeNumber(label, bounds["ge"], bounds["le"], **options)


@dataclass(frozen=True)
class Figure:
    """Inputs that are marked as changed, and put back, together."""

    id: str
    fields: list[forms.BoundField]
    standard: str
    """Empty while it is as in the standard game."""
    reset: str
    """The op that puts it back."""
    label: str


class EntryForm(EditorForm):
    """Its *entry* is the game's own `Line` or `Profile`."""

    KEY: ClassVar[tuple[str, ...]] = ("type",)
    """The fields by which a list names it."""
    type = NameField("Type", strip=False, validators=[RegexValidator(r"\S")], widget=forms.HiddenInput)
    title = NameField("Title")

    @classmethod
    def values_of(cls, entry: Any) -> dict[str, Any]:
        raise NotImplementedError

    @classmethod
    def facts_of(cls, entry: Any) -> list[str]:
        """Its figures on one line. Those of an entry and of its `standard` go in pairs."""
        raise NotImplementedError

    def read(self) -> Any:
        """The entry, from a valid form."""
        raise NotImplementedError

    @property
    def standard(self) -> Any:
        """The standard entry that its figures are held against, if there is one."""
        raise NotImplementedError

    @property
    def is_new(self) -> bool:
        raise NotImplementedError

    def groups(self) -> Mapping[str, tuple[str, ...]]:
        """The fields of each `Figure`, but for the title."""
        raise NotImplementedError

    def say(self, figure: str, entry: Any) -> str:
        return str(self.values_of(entry)[figure])

    def unused(self) -> set[str]:
        """The fields that the choices in others have hidden. They are neither checked nor stored."""
        return set()

    def text(self, name: str) -> str:
        return str(self.data.get(self.add_prefix(name), ""))

    @property
    def key(self) -> tuple[str, ...]:
        return tuple(map(self.text, self.KEY))

    def clean(self) -> None:
        unused = self.unused()
        for name, field in self.fields.items():
            if name in unused:
                self.errors.pop(name, None)
                self.cleaned_data[name] = None
            elif self.cleaned_data.get(name, "?") in field.empty_values:
                self.add_error(name, field.error_messages["required"])


@dataclass(frozen=True)
class EntryRow:
    row: Row
    form: EntryForm
    is_open: bool

    @cached_property
    def entry(self) -> Any:
        """None while it cannot be read."""
        return self.form.read() if self.form.is_valid() else None

    @property
    def title(self) -> str:
        return self.form.text("title").strip() or "Untitled"

    @property
    def is_changed(self) -> bool:
        return not self.form.is_new and self.entry != self.form.standard

    @property
    def facts(self) -> list[tuple[str, str]]:
        """Each with what it was, if it is a standard figure that has changed."""
        now = self.form.facts_of(self.entry)
        before = self.form.facts_of(self.form.standard) if self.is_changed else now
        return [(fact, "" if old == fact else old) for fact, old in zip(now, before, strict=True)]

    @property
    def errors(self) -> list[str]:
        fields, errors = self.form.fields, self.form.errors
        return [f"{fields[name].label}: {each[0]}" for name, each in errors.items()]

    @property
    def kept(self) -> list[tuple[str, str]]:
        """The hidden inputs that stand in for a folded row's, which would make the page slow to draw."""
        names = map(self.form.add_prefix, self.form.fields)
        return [(name, self.form.data[name]) for name in names if name in self.form.data]

    def _figure(self, name: str, fields: tuple[str, ...]) -> Figure:
        form, standard = self.form, self.form.standard
        form.is_valid()
        is_held = standard and not (form.is_new and name == "title")
        values, used = form.values_of(standard) if is_held else {}, set(fields) - form.unused()
        differs = is_held and any(form.cleaned_data.get(each) != values.get(each) for each in used)
        return Figure(
            f"{self.row.id}-{name}",
            [form[each] for each in fields],
            form.say(name, standard) if differs else "",
            f"reset:{self.row.key}:{name}",
            str(form.fields[fields[0]].label),
        )

    @property
    def figures(self) -> dict[str, Figure]:
        groups = {"title": ("title",), **self.form.groups()}
        return {name: self._figure(name, fields) for name, fields in groups.items()}


@dataclass(frozen=True)
class Lost:
    """A weapon or type that the player's lists have, and their set lacks."""

    key: tuple[str, ...]
    users: int

    @property
    def name(self) -> str:
        return " ".join(reversed(self.key))

    @property
    def slug(self) -> str:
        """No row has it as its key."""
        return "-".join(("lost", *map(slug_of, self.key)))
