"""The options of a print page. They travel in its address, and any may be left out."""

from collections.abc import Mapping
from dataclasses import dataclass

from django import forms

from builder.printing.document import PAPERS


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


PAPER = Choice("paper", "Paper", {key: paper.title for key, paper in PAPERS.items()})


class PrintForm(forms.Form):
    def __init__(self, query: Mapping[str, object], choices: tuple[Choice, ...]) -> None:
        choices = (PAPER, *choices)
        super().__init__({each.key: each.value_in(query) for each in choices})
        for each in choices:
            self.fields[each.key] = forms.ChoiceField(
                label=each.title,
                choices=list(each.options.items()),
                widget=forms.RadioSelect,
                error_messages={
                    "invalid_choice": each.refusal or f"Choose one of: {', '.join(each.options)}."
                },
            )
