"""What armies have in common: a named list with counts, and a verdict on it. No mechanics."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Annotated, Any, Generic, Literal, Self, TypeVar

from pydantic import Field, model_validator

from builder.rules import limits
from builder.rules._house_rules import HouseRules, NoHouseRules
from builder.rules._personal import Colours, Personal, unwritten
from builder.rules._phrases import counted
from builder.rules.problems import Problem, is_legal
from builder.rules.records import Label, Name, Notes, Record, whole
from builder.rules.rulings import Rulings


class Listed(Record):
    """A line of an army. Each game's unit adds its own keys."""

    name: Name
    count: Annotated[int, whole(1, limits.UNITS_AN_ARMY)] = 1
    call_signs: Annotated[tuple[Label, ...], Field(max_length=limits.UNITS_AN_ARMY)] = ()
    """One for each copy, in order. Spare ones are kept for when the count rises again."""
    personal: Personal = unwritten(Personal())

    @property
    def shown_photo(self) -> str:
        """The id of its own photograph, or else of its design's."""
        return self.personal.photo or getattr(self, "photo", "")

    @property
    def shown_notes(self) -> str:
        """Its design's notes, and then its own."""
        return "\n".join(filter(None, (getattr(self, "notes", "").strip(), self.personal.notes.strip())))

    @property
    def named_pilots(self) -> list[str]:
        return [pilot for pilot in self.personal.pilots[: self.count] if pilot]

    def pilot_of(self, index: int) -> str:
        return self.personal.pilots[index] if index < len(self.personal.pilots) else ""

    @property
    def named_copies(self) -> list[str]:
        return [sign for sign in self.call_signs[: self.count] if sign]


UnitT = TypeVar("UnitT", bound=Listed, covariant=True)
PointsLimit = Annotated[int, whole(0, limits.POINTS)] | None


@dataclass(frozen=True)
class Copy(Generic[UnitT]):
    """One model on the table. `number` tells it from others of its name, and is None if it is alone."""

    unit: UnitT
    number: int | None
    call_sign: str
    pilot: str = ""

    @property
    def name(self) -> str:
        return self.unit.name if self.number is None else f"{self.unit.name} #{self.number}"

    @property
    def label(self) -> str:
        return f"{self.name} “{self.call_sign}”" if self.call_sign else self.name


@dataclass(frozen=True)
class UnitReport:
    name: str
    points: int | None
    """Of one copy; None in a game without points."""
    problems: tuple[Problem, ...] = ()
    summary: str = ""
    """One line for lists, such as `100 t medium · walk 4"`."""
    loadout: str = ""
    """A second line: weapons, equipment or abilities."""
    facts: dict[str, Any] = field(default_factory=dict)
    """The game's further keys in `check --json`."""

    @property
    def legal(self) -> bool:
        return is_legal(self.problems)

    def as_json(self) -> dict[str, Any]:
        points = {} if self.points is None else {"points": self.points}
        return {"name": self.name, **points, **self.facts, "problems": [p.as_json() for p in self.problems]}


@dataclass(frozen=True)
class Report:
    points: int | None
    problems: tuple[Problem, ...]
    units: tuple[UnitReport, ...]

    @property
    def legal(self) -> bool:
        return is_legal(self.problems) and all(unit.legal for unit in self.units)

    def as_json(self) -> dict[str, Any]:
        return {
            "legal": self.legal,
            **({} if self.points is None else {"points": self.points}),
            "problems": [problem.as_json() for problem in self.problems],
            "units": [unit.as_json() for unit in self.units],
        }


class Army(Record, Generic[UnitT]):
    """An army file. Each game narrows `game` and `rulings`, and writes `check`."""

    format: Literal["mechwright/army"] = "mechwright/army"
    version: Literal[1] = 1
    game: str
    name: Name
    notes: Notes = ""
    points_limit: PointsLimit = None
    rulings: Rulings
    house_rules: NoHouseRules = unwritten(None)
    """A game that has them narrows this. It stands before the units, which are read under it."""
    colours: Colours | None = unwritten(None)
    units: Annotated[tuple[UnitT, ...], Field(max_length=limits.UNITS_AN_ARMY)] = ()

    @model_validator(mode="after")
    def _within_limits(self) -> Self:
        if self.size > limits.UNITS_AN_ARMY:
            raise ValueError(f"units: the counts add up to {self.size}; the most is {limits.UNITS_AN_ARMY}")
        # Spare call signs count, or an army could outgrow both its file and its editor's post.
        if (signs := sum(len(unit.call_signs) for unit in self.units)) > limits.CALL_SIGNS_AN_ARMY:
            raise ValueError(
                f"units: they have {signs:,} call signs; the most is {limits.CALL_SIGNS_AN_ARMY:,}"
            )
        if (pilots := sum(len(unit.personal.pilots) for unit in self.units)) > limits.CALL_SIGNS_AN_ARMY:
            raise ValueError(f"units: they have {pilots:,} pilots; the most is {limits.CALL_SIGNS_AN_ARMY:,}")
        if (photos := len({unit.personal.photo for unit in self.units} - {""})) > limits.PHOTOS_AN_ARMY:
            most = limits.PHOTOS_AN_ARMY
            raise ValueError(f"units: they have {photos} photographs of their own; the most is {most}")
        return self

    @classmethod
    def from_stored(cls, data: dict[str, Any]) -> Self:
        """From a hangar, where the designs that it points at may have changed since it was saved."""
        return cls.model_validate(data)

    def under(self, house_rules: HouseRules | None) -> Self:
        """The same list under another set, or None for the standard game. What that lacks is `missing`."""
        if house_rules == self.house_rules:
            return self
        return self.model_validate({**dict(self), "house_rules": house_rules})

    @property
    def missing(self) -> tuple[str, ...]:
        """The weapons or types that it has and its set lacks, each once. It cannot be played with any."""
        return ()

    def lacked_under(self, house_rules: HouseRules | None) -> tuple[str, ...]:
        """What would be `missing` under another set, by the titles that it has here."""
        return ()

    @property
    def size(self) -> int:
        return sum(unit.count for unit in self.units)

    def check(self) -> Report:
        raise NotImplementedError

    def extras(self) -> tuple[str, ...]:
        """The game's own settings in words, such as `7 orders`."""
        return ()

    def copies(self) -> Iterator[Copy[UnitT]]:
        """The units with their counts expanded, numbered alike on paper and in a match."""
        totals, seen = Counter(unit.name for unit in self.units for _ in range(unit.count)), Counter[str]()
        for unit in self.units:
            for index in range(unit.count):
                seen[unit.name] += 1
                call_sign = unit.call_signs[index] if index < len(unit.call_signs) else ""
                number = seen[unit.name] if totals[unit.name] > 1 else None
                yield Copy(unit, number, call_sign, unit.pilot_of(index))

    def priced(self, units: tuple[UnitReport, ...]) -> Report:
        """The report of a game with points: the total, held against the limit."""
        total = sum((line.points or 0) * unit.count for line, unit in zip(units, self.units, strict=True))
        if self.points_limit is None or total <= self.points_limit:
            return Report(total, (), units)
        over = total - self.points_limit
        message = f"{counted(over, 'point')} over the limit of {self.points_limit}."
        return Report(total, (Problem("error", "over-points", message, "points_limit"),), units)
