"""Forms whose values live in a query string, where anything left out has its default."""

from collections.abc import Iterator
from typing import Any, ClassVar

from django import forms
from django.http import QueryDict

from builder.forms.fields import WholeNumber, choice
from builder.rules.rulings import Rulings

MOST_AT_LEAST = 9_999


class SettingsForm(forms.Form):
    """A field's `initial` is its default."""

    RULINGS: ClassVar[type[Rulings]] = Rulings
    RULINGS_OFFERED: ClassVar[tuple[str, ...]] = ()
    """The rulings that can change the page's figures."""

    def __init__(self, query: QueryDict, prefix: str | None = None) -> None:
        self.query = query.copy()
        super().__init__(self.query, prefix=prefix)
        for switch in self.RULINGS.switches():
            if switch.key in self.RULINGS_OFFERED:
                options = [(option.value, option.label) for option in switch.options]
                self.fields[switch.key] = choice(
                    switch.title, options, initial=options[0][0], help_text=switch.explanation
                )
        for bound in self:
            if bound.html_name not in self.query and bound.initial is not None:
                self.query[bound.html_name] = str(bound.initial)

    @property
    def ruling_fields(self) -> list[forms.BoundField]:
        return [self[key] for key in self.RULINGS_OFFERED]

    @property
    def shows_rulings(self) -> bool:
        return any(str(bound.value()) != str(bound.initial) for bound in self.ruling_fields)

    @property
    def rulings(self) -> Any:
        return self.RULINGS.model_validate({key: self.cleaned_data[key] for key in self.RULINGS_OFFERED})

    def settings(self) -> Iterator[tuple[str, str]]:
        """What a link must carry, as the pairs of a query string."""
        for name, field in self.fields.items():
            value = self.cleaned_data[name]
            if isinstance(field, forms.BooleanField):
                if value:
                    yield name, "on"
            elif value is not None and not (name in self.RULINGS_OFFERED and value == field.initial):
                yield name, f"{value:.12g}" if isinstance(value, float) else str(value)


def at_least_field(initial: int, label: str = "Damage wanted") -> WholeNumber:
    return WholeNumber(label, 0, MOST_AT_LEAST, initial=initial)


def switch(label: str) -> forms.BooleanField:
    return forms.BooleanField(label=label, required=False)
