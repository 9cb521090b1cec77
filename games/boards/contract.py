"""What a game provides to be played in the browser.

Each has a `Board`, and `templates/games/<slug>/board.html`. The shell around it does the rest: whose go it
is, dice, refusals, undo, corrections, notes, ending, the log, and following other screens. In the template:

- `<form method="post">` is an action. Its fields, with the pressed button, are the action's keys: `do`,
  `unit`, ... It needs no address and no CSRF token. Give it an `id`, and what was typed in it outlasts news
  from other screens, refusals, reloads and lost connections, until it is accepted or the `step` changes.
  The page then scrolls up to the result, unless the form has `data-stay`. A hidden `insist=seat` says that
  this seat means to enter the other side's action, and `by_app=dice` or `by_app=deck` skips the pad.
  A button with `data-ask="..."` puts that question first.
- `<a href="?unit=A1" data-pick>` draws the board again with those `picks`, and stores nothing. With
  `data-pick="add"` they join the present ones.
- `<form data-live>` does so with its fields whenever one changes, to show what the action would do.
- Picks last for one `step`, and an accepted action ends them, except those named in its form's
  `data-carry="unit target"`. A form with `data-aside` stands apart from the steps: it ends no picks, and what
  is typed in it waits until it is sent.
- Drawing again patches the page in place. An element with `data-keep="viewBox class"` keeps those
  attributes as a script left them, and `document` gets a `board:drawn` event each time.
"""

from collections.abc import Callable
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

    def __init__(self, *args: Any, hangar: Hangar | None, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.hangar = hangar

    def setup(self) -> Setup:
        """Called once the form is valid."""
        return Setup()


class Board(Generic[RefereeT, StateT]):
    stylesheets: ClassVar[tuple[str, ...]] = ()
    scripts: ClassVar[tuple[str, ...]] = ()
    """Static paths. Scripts are loaded as modules."""
    setup_form: ClassVar[type[SetupForm]] = SetupForm
    draws_cards: ClassVar[bool] = False
    """Offers the switch between the app's deck and a real one."""
    simultaneous: ClassVar[tuple[str, ...]] = ()
    """The `do` of the actions that both sides take at once, each for itself."""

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

    def describe_setup(self, setup: Any) -> str:
        """One line for an invitation and the report: "A 6 × 4 ft table"."""
        return ""
