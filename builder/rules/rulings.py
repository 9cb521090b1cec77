"""Switches that settle what a game's text leaves open."""

from dataclasses import dataclass
from typing import Any

from pydantic import Field

from builder.rules.records import Record


@dataclass(frozen=True)
class Option:
    value: str | int | bool
    label: str


@dataclass(frozen=True)
class Ruling:
    key: str
    title: str
    explanation: str
    options: tuple[Option, ...]
    """The default comes first."""

    def label(self, value: object) -> str:
        return next(option.label for option in self.options if option.value == value)


def ruling(title: str, explanation: str, options: dict[Any, str]) -> Any:
    """Declares a field of a `Rulings` class. The first option is the default."""
    return Field(
        next(iter(options)),
        title=title,
        description=explanation,
        json_schema_extra={"options": [[value, label] for value, label in options.items()]},
    )


class Rulings(Record):
    @classmethod
    def switches(cls) -> tuple[Ruling, ...]:
        found = []
        for key, field in cls.model_fields.items():
            extra: Any = field.json_schema_extra
            options = tuple(Option(*option) for option in extra["options"])
            found.append(Ruling(key, field.title or key, field.description or "", options))
        return tuple(found)

    def departures(self) -> list[tuple[str, str]]:
        """The title and the chosen option of each ruling that is not at its default."""
        return [
            (switch.title, switch.label(getattr(self, switch.key)))
            for switch in self.switches()
            if getattr(self, switch.key) != switch.options[0].value
        ]
