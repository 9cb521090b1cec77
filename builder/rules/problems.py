"""The one type for every remark to a player about a design or an army."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Fix:
    """An obvious remedy: set the problem's field to this value."""

    label: str
    value: int | str | tuple[str, ...]


@dataclass(frozen=True)
class Problem:
    level: Literal["error", "warning"]
    code: str
    message: str
    field: str = ""
    """The dotted path of the key that it stands beside, such as `armor` or `weapons.2.arcs`."""
    fix: Fix | None = None

    def as_json(self) -> dict[str, str]:
        return {"level": self.level, "code": self.code, "message": self.message}


def is_legal(problems: tuple[Problem, ...]) -> bool:
    return all(problem.level != "error" for problem in problems)
