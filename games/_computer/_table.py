"""What a live match needs to know of each game, beyond the referee, to seat the computer."""

from collections.abc import Sequence
from typing import Any, ClassVar

from builder.rules._by_game import ByGame
from games.boards.contract import View
from games.boards.full_mech._table_shots import open_targets, shot_at
from games.boards.full_mech.picks import MatchView
from games.boards.full_mech.shooting import nothing_to_fire
from games.files.opening import Opening
from games.players._table import OPPONENTS
from games.referees.contract import Action, AnyReferee, Side, side_of
from games.referees.epishell.referee import EpishellReferee
from games.referees.epishell.state import Allot, EpishellState
from games.referees.full_mech.actions import Attack, Done, Threshold
from games.referees.full_mech.referee import FullMechReferee
from games.referees.full_mech.state import FullMechState
from games.story import Told


class Seating:
    interruptions: ClassVar[tuple[str, ...]] = ()
    """The `do` of what a side does in the middle of the other's activation."""

    def need(self, referee: Any) -> str:
        """Where the computer can play this game, if it cannot in this match."""
        return ""

    def is_on_table(self, referee: Any) -> bool:
        """Whether the match is on the app's table, where the screen has its own way to give the news."""
        return False

    def seen_secret(self, state: Any, told: Sequence[Told]) -> str:
        """A notice, if an undo lets the person choose again after seeing the computer's secret choice."""
        return ""

    def due(self, referee: AnyReferee, state: Any) -> tuple[Side, ...]:
        """The sides whose own step this is. One that is neither's is left to a person."""
        return referee.go(state).sides

    def goes_on(self, referee: Any, before: Any, after: Any) -> bool:
        """Whether the activation or the placing that an action was part of is still under way."""
        return False

    def is_forced(self, before: View[Any, Any], do: str) -> bool:
        """Whether an action was no decision, as there was nothing else to do. An undo goes on past it."""
        return False

    def named(self, state: Any, action: Action) -> Action:
        """The action with its unit, where that may be left out. Advice needs it for its words."""
        return action

    def secret_in_words(self, referee: AnyReferee, action: Any) -> str:
        """For advice, since a board describes no secret."""
        return ""


class _FullMech(Seating):
    interruptions = ("threshold",)

    def need(self, referee: FullMechReferee) -> str:
        return "" if referee.table else "on the app's table"

    def is_on_table(self, referee: FullMechReferee) -> bool:
        return bool(referee.table)

    def due(self, referee: AnyReferee, state: FullMechState) -> tuple[Side, ...]:
        if state.check:
            return (side_of(state.check.unit),)
        is_between_turns = not (state.placing or state.active or state.chooser or state.to_act)
        return () if is_between_turns else super().due(referee, state)

    def goes_on(self, referee: FullMechReferee, before: FullMechState, after: FullMechState) -> bool:
        return bool(after.placing or after.active)

    def is_forced(self, before: MatchView, do: str) -> bool:
        if not (do == "done" and before.state.active):
            return False
        shots = (shot_at(before, target) for target in open_targets(before))
        return bool(nothing_to_fire(before)) or all(shot.why_not for shot in shots)

    def named(self, state: FullMechState, action: Action) -> Action:
        owner = state.check or state.active
        if owner and isinstance(action, Attack | Done | Threshold):
            return action.model_copy(update={"unit": owner.unit})
        return action


class _Epishell(Seating):
    def seen_secret(self, state: EpishellState, told: Sequence[Told]) -> str:
        undone = (each for each in told if each.undone and each.turn == state.turn)
        # Only the second allotment of a Circuit has more to say, as it shows both.
        was_shown = any(each.moment.action["do"] == "allot" and each.lines[1:] for each in undone)
        if state.counting or not was_shown:
            return ""
        return (
            "You have seen the computer's allotment for this Circuit. In the same position it does the same."
        )

    def goes_on(self, referee: EpishellReferee, before: EpishellState, after: EpishellState) -> bool:
        acting = referee.field.acting(after)
        return not after.turn or (acting is not None and acting == referee.field.acting(before))

    def secret_in_words(self, referee: AnyReferee, action: Allot) -> str:
        orders = {"FIRE": action.fire, "MOVE": action.move}
        given = (
            f"{word} to {', '.join(map(referee.label, units))}" for word, units in orders.items() if units
        )
        return "; ".join(given)


SEATINGS: ByGame[Seating] = ByGame(
    full_mech=_FullMech(), mechstorm=Seating(), delayed_damage=Seating(), epishell=_Epishell()
)


def why_not(opening: Opening) -> str:
    """Why the computer cannot play this match, as a clause. Empty if it can."""
    title = opening.game.title
    if OPPONENTS[opening.game] is None:
        return f"the computer does not play {title}"
    need = SEATINGS[opening.game].need(opening.referee)
    return need and f"the computer plays {title} only {need}"


def side_to_play(opening: Opening, state: Any) -> Side | None:
    """The side that the computer is to play now. A match with no person in it is only watched."""
    if state.winner or len(opening.computers) != 1:
        return None
    due = SEATINGS[opening.game].due(opening.referee, state)
    return next((side for side in due if side in opening.computers), None)
