"""What a game provides to be played in the browser. docs/matches.md says how to write its template."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar, Generic, TypeVar

from django import forms
from django.http import QueryDict

from builder.models import Hangar
from games.boards.fields import action_keys
from games.referees.contract import Action, AnyReferee, Go, Setup, Side, StateT, other

RefereeT = TypeVar("RefereeT", bound=AnyReferee)


@dataclass(frozen=True)
class View(Generic[RefereeT, StateT]):
    """A moment of a match as one screen may see it."""

    referee: RefereeT
    state: StateT
    """Without the secrets of any side but this seat's own. One shared device gets neither side's."""
    sides: tuple[Side, ...]
    """Those played on this screen. None for a spectator, an earlier moment or an ended match."""
    go: Go | None
    """None once the match has ended."""
    sealed: tuple[Side, ...]
    """The sides whose secret action is made, though `state` may not show it."""
    picks: QueryDict
    """What is chosen on this screen so far. It may be stale or nonsense: fall back to a default."""
    earlier: Callable[[], StateT]

    @cached_property
    def before(self) -> StateT:
        """The state before the latest action that stands, to mark fresh damage. It costs a query."""
        return self.earlier()

    @property
    def my_go(self) -> bool:
        return self.go is not None and any(side in self.sides for side in self.go.sides)

    @property
    def own_side_first(self) -> tuple[Side, Side]:
        first = self.sides[0] if self.sides else "A"
        return first, other(first)


class SetupForm(forms.Form):
    """A game's own fields on the page that starts a match. Every field needs a usable initial value."""

    template: ClassVar[str] = "games/parts/setup_fields.html"

    def __init__(self, *args: Any, hangar: Hangar | None, alone: bool = False, **kwargs: Any) -> None:
        """`alone` is for a match against the computer, which needs a table or map that the app holds."""
        super().__init__(*args, **kwargs)
        self.hangar = hangar
        self.alone = alone

    def setup(self) -> Setup:
        """Called once the form is valid."""
        return Setup()


class Board(Generic[RefereeT, StateT]):
    template: ClassVar[str] = "board.html"
    """In `templates/games/<slug>/`."""
    stylesheets: ClassVar[tuple[str, ...]] = ()
    scripts: ClassVar[tuple[str, ...]] = ()
    """Static paths. Scripts are loaded as modules."""
    setup_form: ClassVar[type[SetupForm]] = SetupForm
    draws_cards: ClassVar[bool] = False
    """Offers the switch between the app's deck and a real one."""
    simultaneous: ClassVar[tuple[str, ...]] = ()
    """The `do` of the actions that both sides take at once, each for itself."""

    def under(self, setup: Setup) -> "Board[RefereeT, StateT]":
        """The board for one match, where a game has more than one way to be played."""
        return self

    def context(self, view: View[RefereeT, StateT]) -> dict[str, Any]:
        """For the board's template, which also gets `view`."""
        raise NotImplementedError

    def read(self, view: View[RefereeT, StateT], fields: QueryDict) -> dict[str, Any]:
        """A posted form as the keys of one of the game's actions; may raise `Refusal`.

        Text becomes what the action's type asks for: a number, a flag, or a list from a repeated field.
        Other fields are ignored. Override this for a form whose fields are not simply the action's keys.
        """
        return action_keys(type(view.referee), fields)

    def step(self, referee: RefereeT, state: StateT) -> object:
        """What is being decided, as plain values. It changes when a half-filled form would come to mean
        something else, and not with the correction of a figure. It must give no secret away."""
        return state.turn, referee.go(state).text

    def independent(self, one: Action, another: Action) -> bool:
        """Whether two of the game's actions each mean the same, whichever is logged first."""
        return False

    def describe(self, referee: RefereeT, action: Action) -> str:
        """One of the game's actions before it is logged: "Bulwark (A1) stands". It tells no secret."""
        return action.do

    def picks_for(self, view: View[RefereeT, StateT], action: Action) -> Mapping[str, str | list[str]]:
        """The picks that lay an action out on the screen, ready to be confirmed."""
        return {}

    def describe_setup(self, setup: Any) -> str:
        """One line for an invitation and the report: "A 6 × 4 ft table"."""
        return ""
