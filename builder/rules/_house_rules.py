"""What the house rules of every game have in common: a name, and a way to say what differs."""

import re
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from hashlib import sha256
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field
from pydantic.json_schema import SkipJsonSchema

from builder.rules import limits
from builder.rules._causes import fault
from builder.rules._personal import unwritten
from builder.rules._phrases import counted
from builder.rules.records import Name, Notes, Record, whole

STANDARD_NAME = "Standard game"
MOST_PRICE = 99
Price = Annotated[int, whole(0, MOST_PRICE)]
_PLAIN_KEY = re.compile("[a-z][a-z0-9-]{0,23}")


def handed_down() -> Any:
    """A field that a record is given by the one that holds it. No file has it."""
    return Field(None, exclude=True, repr=False)


def hand_down(unit: Any, house_rules: "HouseRules | None") -> Any:
    """Gives a unit's keys their holder's set. What a file says there is left, to be refused."""
    is_free = isinstance(unit, dict) and isinstance(unit.get("house_rules"), HouseRules | None)
    return {**unit, "house_rules": house_rules} if is_free else unit


def slug_of(kind: str) -> str:
    """A weapon's or unit's `type` is a player's text. This stands for it in an id, a code or a button."""
    return kind if _PLAIN_KEY.fullmatch(kind) else f"0{sha256(kind.encode()).hexdigest()[:11]}"


def told_apart(titles: Sequence[str], *marks: Sequence[str]) -> list[str]:
    """Titles that are alike gain the first of their marks, and the next if that is not enough."""
    names = list(titles)
    numbers = [str(number) for number in range(1, len(names) + 1)]
    for mark in (*marks, numbers):
        folded = [name.casefold() for name in names]
        names = [
            f"{name} ({mark[n]})" if folded.count(folded[n]) > 1 else name for n, name in enumerate(names)
        ]
    return names


def check_entries(key: str, listed: Iterable[Hashable], is_new: Callable[[Any], bool], noun: str) -> None:
    """Each stands once, and not too many are new."""
    seen = set()
    for index, each in enumerate(listed):
        if each in seen:
            raise fault((key, index), f"lists a {noun} for the second time")
        seen.add(each)
    if (new := sum(map(is_new, seen))) > limits.NEW_IN_HOUSE_RULES:
        raise fault((key,), f"has {new} new {noun}s; the most is {limits.NEW_IN_HOUSE_RULES}")


@dataclass(frozen=True)
class Described:
    """One price list, weapon or type in words."""

    title: str
    figures: Mapping[str, str]
    """By label."""


@dataclass(frozen=True)
class Change:
    label: str
    before: str
    """Empty in what is new, as `after` is in what is gone."""
    after: str

    def __str__(self) -> str:
        return f"{self.label} {' → '.join(filter(None, (self.before, self.after)))}"


@dataclass(frozen=True)
class Difference:
    title: str
    state: Literal["changed", "new", "gone"]
    changes: tuple[Change, ...]

    def __str__(self) -> str:
        state = "" if self.state == "changed" else f" ({self.state})"
        return f"{self.title}{state}: {'; '.join(map(str, self.changes))}"


def _difference(old: Described | None, new: Described | None) -> Difference:
    before, after = (each.figures if each else {} for each in (old, new))
    changes = [Change(label, before.get(label, ""), after.get(label, "")) for label in {**after, **before}]
    changes = [each for each in changes if each.before != each.after]
    if old and new:
        renamed = [Change("title", old.title, new.title)] if old.title != new.title else []
        return Difference(new.title, "changed", (*renamed, *changes))
    either = new or old
    assert either
    return Difference(either.title, "new" if new else "gone", tuple(changes))


class HouseRules(Record):
    """It lists only what differs, so one that lists nothing has the figures of the standard game."""

    name: Name
    notes: Notes = unwritten("")

    @classmethod
    def standard(cls) -> Self:
        return cls(name=STANDARD_NAME)

    def described(self) -> dict[Hashable, Described]:
        """All its resulting figures, those of the standard game too."""
        raise NotImplementedError

    def differences(self, earlier: "HouseRules | None" = None) -> list[Difference]:
        """From the standard game, or from another set."""
        before, after = (earlier or self.standard()).described(), self.described()
        found = (_difference(before.get(key), after.get(key)) for key in {**after, **before})
        return [each for each in found if each.changes]

    @property
    def summary(self) -> str:
        differences = self.differences()
        changed = sum(len(each.changes) for each in differences if each.state == "changed")
        new = sum(each.state == "new" for each in differences)
        parts = (changed and f"{counted(changed, 'figure')} changed", new and f"{new} new")
        return " · ".join(part for part in parts if part) or "No changes yet"


def in_a_sentence(house_rules: HouseRules | None) -> str:
    return f"“{house_rules.name}”" if house_rules else "the standard game"


def are_the_same(first: HouseRules | None, second: HouseRules | None) -> bool:
    """By their names and resulting figures. Titles, notes and the order of a list are no figures."""
    if first is None or second is None:
        return first is second
    ours, theirs = ({key: it.figures for key, it in each.described().items()} for each in (first, second))
    return first.name == second.name and ours == theirs


def _none(value: object) -> None:
    if value is not None:
        raise ValueError("only Full Mech and Mechstorm have house rules")


NoHouseRules = SkipJsonSchema[Annotated[HouseRules | None, BeforeValidator(_none)]]
