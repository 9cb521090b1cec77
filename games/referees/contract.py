"""What a game's referee provides: (state, action, dice) -> (state, log lines), or a refusal.

Ending, conceding, notes, corrections and undo are the same in every game, and live in `play.py`.
"""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Annotated, Any, ClassVar, Generic, Literal, Self, TypeVar

from pydantic import Field, StrictBool, StrictStr

from builder.rules.army import Army, Copy, UnitT
from builder.rules.records import Record, whole
from builder.rules.rulings import Rulings
from games.referees._boxes import Boxes
from games.referees.dice import Dice
from games.referees.refusals import OutOfTurn, Refusal

Side = Literal["A", "B"]
Winner = Literal["A", "B", "draw"]
UnitId = Annotated[StrictStr, Field(pattern=r"^[AB][0-9]{1,4}$")]
SIDES: tuple[Side, Side] = ("A", "B")


def other(side: Side) -> Side:
    return "B" if side == "A" else "A"


def side_of(unit: str) -> Side:
    return "A" if unit.startswith("A") else "B"


class Frozen(Record):
    def changed(self, **changes: Any) -> Self:
        """A copy with some fields replaced. Unlike `but` it is quick, and trusts its caller."""
        return self.model_copy(update=changes)


class State(Frozen):
    """All that changes in a match, and nothing that the armies or the setup already say: every event
    stores one. Keep units in a `dict[UnitId, ...]`, never change it in place, and bound every number."""

    turn: Annotated[int, whole(0, 100_000)] = 0
    """Groups the log and the strength chart. 0 is before the first turn."""
    winner: Winner | None = None


class Action(Record):
    """A subclass narrows `do` to a literal, with that as its default, and adds its keys. A file's `dice`,
    `card` and `outcome` are no keys of an action: they reach the referee through `Dice`."""

    secret: ClassVar[bool] = False
    """Only its own side may take it or read it. Its lines are public, so they must give nothing away."""
    may_only_overkill: ClassVar[bool] = False
    """Its target can have nothing left to lose, so that it does damage and yet leaves no hit."""

    do: str
    out_of_turn: StrictBool = False

    def in_turn(self, condition: object, reason: str) -> None:
        """Requires something of the order of play, unless the players chose to override it."""
        if not condition and not self.out_of_turn:
            raise OutOfTurn(reason)


class Setup(Record):
    """What is agreed before play besides armies and rulings, such as a map. Every key has a default."""


@dataclass(frozen=True)
class Hit:
    """Damage for the report. `source` is None where no unit dealt it, as with terrain."""

    source: str | None
    target: str
    damage: int
    overkill: int = field(default=0, compare=False)
    """The further damage that the target had nothing left to take."""


StateT = TypeVar("StateT", bound=State)


@dataclass(frozen=True)
class Step(Generic[StateT]):
    state: StateT
    lines: tuple[str, ...]
    """Plain sentences with the arithmetic, at least one. The first says what was done."""
    hits: tuple[Hit, ...] = ()


@dataclass(frozen=True)
class Go:
    sides: tuple[Side, ...]
    """Who is to act: one side, or both."""
    text: str
    """What is to be done, without the side's name: "Activate a mech"."""


@dataclass(frozen=True)
class Value:
    """Something that the players may correct: a number from `low` to `high`, a flag, or one of `choices`."""

    path: str
    """Where it is in the state's JSON: `units.A1.armor.0`."""
    label: str
    high: int = 1
    low: int = 0
    unit: str | None = None
    choices: tuple[tuple[str | int | None, str], ...] = ()
    boxes: Boxes | None = None
    """For what a pencil would mark on the unit's record, so that it can be tapped."""


class Referee(ABC, Generic[UnitT, StateT]):
    """The rules of one match. It is kept between requests and shared by threads, so it holds only what
    never changes; `cached_property` suits what follows from the armies. A subclass narrows the
    annotations of `rulings` and `setup`, and raises `Refusal` from `start` if the setup cannot be played.
    """

    state_type: type[StateT]
    action_types: ClassVar[tuple[type[Action], ...]]
    setup_type: ClassVar[type[Setup]] = Setup
    turn_word: ClassVar[str] = "Turn"
    strength_word: ClassVar[str]
    """What `strength` counts, for the chart: "Armor and body boxes"."""

    def __init__(
        self, names: Mapping[Side, str], armies: Mapping[Side, Army[UnitT]], rulings: Rulings, setup: Setup
    ) -> None:
        self.names = names
        self.armies = armies
        self.rulings = rulings
        self.setup = setup
        self.units: dict[str, Copy[UnitT]] = {
            f"{side}{number}": copy for side in SIDES for number, copy in enumerate(armies[side].copies(), 1)
        }

    def ids(self, side: Side) -> list[str]:
        return [unit for unit in self.units if unit[0] == side]

    def unit(self, unit: str) -> UnitT:
        if unit not in self.units:
            raise Refusal(f"There is no unit {unit} in this match.")
        return self.units[unit].unit

    def label(self, unit: str) -> str:
        """A unit as the log names it. The id tells two sides' copies of one design apart."""
        self.unit(unit)
        return f"{self.units[unit].label} ({unit})"

    def _require_meant(self, named: str | None, implied: str, role: str) -> None:
        """An action whose unit follows from the state may name it, so that it never falls to another."""
        if named not in (None, implied):
            raise Refusal(f"That is for {self.label(named)}, but {self.label(implied)} {role}.")

    @abstractmethod
    def start(self) -> StateT: ...

    @abstractmethod
    def act(self, state: StateT, action: Any, dice: Dice) -> Step[StateT]:
        """Plays one of `action_types`, in a match that is not over, and sets `winner` when it decides it.

        Refuse before rolling. A choice made after seeing the dice is a second action, with the dice kept
        in the state meanwhile. The winner is announced by the caller.
        """

    @abstractmethod
    def go(self, state: StateT) -> Go: ...

    @abstractmethod
    def values(self, state: StateT) -> list[Value]:
        """Every value and box that can be corrected. Their bounds also guard states loaded from files."""

    @abstractmethod
    def settle(self, state: StateT) -> StateT:
        """After a correction, puts right what follows from it: wrecks, the unit to act, the winner."""

    @abstractmethod
    def check(self, state: StateT) -> None:
        """Raises `Refusal` at a state, from a file or a correction, that does not fit these armies: other
        units, lists of another length, an unknown unit to act. What passes must be safe to show and play."""

    @abstractmethod
    def strength(self, state: StateT, unit: str) -> int:
        """What the unit has left; 0 once it is destroyed."""

    @abstractmethod
    def condition(self, state: StateT, unit: str) -> str:
        """A few words for the report and `replay`: "12 armor, 9 body" or "destroyed"."""

    @abstractmethod
    def summary(self, state: StateT) -> dict[str, Any]:
        """What `replay --json` prints besides `winner`."""

    @abstractmethod
    def random_action(self, state: StateT, chance: Random) -> Action:
        """Any legal action, in a match that is not over. It leans to attacks, so that matches end."""

    def actor(self, state: StateT, action: Action) -> Side | None:
        """Whose action this is; None if either side may take it. The other seat has to insist on it."""
        owner = getattr(action, "side", None) or getattr(action, "unit", None)
        return side_of(owner) if owner else None

    def unplayable(self) -> str | None:
        """Why no new match should begin with this setup, though a file may hold one."""
        return None

    def spelled(self, action: Action) -> Action:
        """The action as the log keeps it, where its defaults follow from the setup."""
        return action

    def lacking(self, action: Action) -> str | None:
        """A key without which the action cannot be read under this setup, though it can under another."""
        return None

    def verdict(self, state: StateT) -> Winner | None:
        """The result if the players stop now without naming one, where the game has a rule for that."""
        return None

    def score(self, state: StateT) -> list[tuple[str, int, int]]:
        """What decides a match that stops with both sides standing: a name, A's count and B's count.
        Each breaks a tie in those before it."""
        return []

    def mend(self, before: StateT, state: StateT, given: Collection[str]) -> Step[StateT]:
        """`settle`, with anything else that goes with the corrected paths, and lines for what follows."""
        return Step(self.settle(state), ())

    def objection(self, state: StateT, path: str) -> str | None:
        """Why `mend` takes back the value at this path of a corrected state. None if the value did its work
        and was used up, as when the last unit is marked as having acted and the next round begins."""
        return "The rules would take that back at once."

    def turn_played(self, before: int | None, after: int, lines: Sequence[str]) -> int:
        """The turn that an action belongs to, from `State.turn` before it, if that is known, and after."""
        return after

    def sealed(self, state: StateT) -> tuple[Side, ...]:
        """The sides with a secret action in this state that the other side may not know yet."""
        return ()

    def withdrawn(self, state: StateT, side: Side) -> StateT:
        """The state exactly as if that side had not taken its secret action. Others get only this."""
        return state


AnyReferee = Referee[Any, Any]
