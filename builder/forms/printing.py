"""The options of a print page. They travel in its address, and any may be left out."""

from collections.abc import Mapping
from dataclasses import dataclass

from django import forms
from django.http import QueryDict

from builder.printing._selection import read_selection, write_selection
from builder.printing.document import PAPERS, CannotPrint


@dataclass(frozen=True)
class Choice:
    key: str
    title: str
    options: Mapping[str, str]
    """Values and their labels."""
    default: str = ""
    """If not the first."""
    refusal: str = ""
    """For a value that is not among the options, in place of a list of them."""

    def value_in(self, query: Mapping[str, object]) -> object:
        return query.get(self.key) or self.default or next(iter(self.options))

    def _field(self) -> forms.Field:
        refusal = self.refusal or f"Choose one of: {', '.join(self.options)}."
        return forms.ChoiceField(
            label=self.title,
            choices=list(self.options.items()),
            widget=forms.RadioSelect,
            error_messages={"invalid_choice": refusal},
        )


@dataclass(frozen=True)
class _Summary(Choice):
    """Left out by default when only some units are chosen. The page's script follows the same rule."""

    not_with: tuple[str, ...] = ()
    """Layouts that also leave it out by default."""

    def value_in(self, query: Mapping[str, object]) -> object:
        is_usual = "units" not in query and query.get("layout") not in self.not_with
        return query.get(self.key) or ("yes" if is_usual else "no")

    def _field(self) -> forms.Field:
        field = super()._field()
        field.widget.attrs["not_with"] = " ".join(self.not_with)
        return field


class _UnitsField(forms.Field):
    """Cleans to a selection such as `1-3,7`, or to nothing for all."""

    def __init__(self, label: str, units: Mapping[str, str]) -> None:
        super().__init__(label=label, required=False)
        self.units = units

    def to_python(self, value: str | None) -> str:
        try:
            return "" if value is None else write_selection(read_selection(value, len(self.units)) or ())
        except CannotPrint as reason:
            raise forms.ValidationError(str(reason)) from None


class _Units(Choice):
    """Any of its options, which are the copies of an army by their places."""

    def value_in(self, query: Mapping[str, object]) -> str | None:
        if self.key not in query:
            return None
        # Without its script, the page sends each box that is ticked.
        return ",".join(query.getlist(self.key)) if isinstance(query, QueryDict) else str(query[self.key])

    def _field(self) -> forms.Field:
        return _UnitsField(self.title, self.options)


PAPER = Choice("paper", "Paper", {key: paper.title for key, paper in PAPERS.items()})


class PrintForm(forms.Form):
    def __init__(self, query: Mapping[str, object], choices: tuple[Choice, ...]) -> None:
        choices = (PAPER, *choices)
        super().__init__({each.key: each.value_in(query) for each in choices})
        self.fields.update({each.key: each._field() for each in choices})

    @property
    def unit_boxes(self) -> list[tuple[str, str, bool]]:
        """Each unit's place and name, and whether it is chosen."""
        field = self.fields.get("units")
        if not isinstance(field, _UnitsField):
            return []
        selection = self.cleaned_data.get("units")
        places = read_selection(selection, len(field.units)) if selection else None
        return [
            (at, name, int(at) in places if places else selection == "") for at, name in field.units.items()
        ]
