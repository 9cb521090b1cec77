"""The form that activates a mech. It offers only the moves that the engine allows."""

from dataclasses import dataclass

from games.boards.full_mech.picks import MatchView, exact_inches, picked
from games.referees.full_mech.actions import Move
from games.referees.full_mech.turns import allowance


@dataclass(frozen=True)
class MoveForm:
    units: list[str]
    unit: str
    out_of_turn: bool
    moves: dict[Move, str]
    """Those open to the mech, each with its allowance in words."""
    move: Move
    turn_options: range
    turns: int
    inch_options: range
    inches: int
    exact: str
    spent: float
    most: int


def _movers(view: MatchView) -> tuple[list[str], bool]:
    """The mechs on offer, and whether that is one that the player asked for out of turn."""
    state, insisted = view.state, view.picks.get("instead", "")
    if insisted in state.units and not state.units[insisted].destroyed:
        return [insisted], True
    return state.ready(state.to_act) if state.to_act and not state.active else [], False


def move_form(view: MatchView) -> MoveForm | None:
    state, picks = view.state, view.picks
    units, out_of_turn = _movers(view)
    if not units:
        return None
    unit = picked(picks, "unit", units, units[0])
    engine = state.units[unit].engine(view.referee.unit(unit))
    moves: dict[Move, str] = {"stand": "no move" if engine else "no engine"}
    if engine:
        moves["walk"] = f'to {engine}"'
        if state.units[unit].shielding:
            moves["run"] = f'to {2 * engine}", −1'
    move: Move = picked(picks, "move", list(moves), "stand")
    most, most_turns = allowance(move, engine)
    turn_options = range(most_turns + 1)
    turns = picked(picks, "turns", turn_options, 0)
    inch_options = range(most - turns + 1)
    inches, exact = picked(picks, "inches", inch_options, inch_options[-1]), exact_inches(picks)
    return MoveForm(
        units=units,
        unit=unit,
        out_of_turn=out_of_turn,
        moves=moves,
        move=move,
        turn_options=turn_options,
        turns=turns,
        inch_options=inch_options,
        inches=inches,
        exact=picks.get("exact", ""),
        spent=turns + (inches if exact is None else exact),
        most=most,
    )
