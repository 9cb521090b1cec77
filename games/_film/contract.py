"""What a game provides to be animated and replayed. Every place is in the units of its drawing."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Generic, Literal, NamedTuple, TypeVar

from games.files._reasons import lines_of
from games.files.moments import Moment
from games.referees.contract import AnyReferee, StateT

RefereeT = TypeVar("RefereeT", bound=AnyReferee)
Look = Literal["laser", "missile", "shell"]


class Pose(NamedTuple):
    x: float
    y: float
    degrees: float
    left: float = 1
    """Its share of its strength, which is 0 only for a wreck."""
    is_hurt: bool = False


def rounded_share(share: float) -> float:
    return share and max(0.01, round(share, 2))


class Shot(NamedTuple):
    unit: str
    target: str
    look: Look
    hits: bool


Poses = Mapping[str, Pose | None]
"""By the `data-unit` of each piece. None for one that is not on the map."""


class Camera(ABC, Generic[RefereeT, StateT]):
    """It reads what was stored, and plays no rule again. A file's actions need not agree with its states."""

    template: ClassVar[str]
    """An `svg` with `.effects`. A piece has `data-unit`, and in it `.base`, `.turning` and `.gauge-left`."""
    stylesheets: ClassVar[tuple[str, ...]]
    unseen: ClassVar[tuple[str, ...]] = ("done",)
    """The `do` of actions that show nothing."""

    def __init__(self, referee: RefereeT) -> None:
        self.referee = referee

    @property
    def has_map(self) -> bool:
        return True

    @abstractmethod
    def context(self, state: StateT) -> dict[str, Any]:
        """For `template`, which draws that state with every piece that an earlier one had."""

    @abstractmethod
    def poses(self, state: StateT) -> Poses: ...

    @abstractmethod
    def way(self, before: StateT, after: StateT, moment: Moment) -> Sequence[Pose]:
        """The acting unit's pose at the start of its move and after each step, as far as the log has them."""

    @abstractmethod
    def shots(self, moment: Moment) -> Sequence[Shot]: ...

    def caption(self, moment: Moment) -> Sequence[str]:
        return lines_of(moment)


AnyCamera = Camera[Any, Any]
