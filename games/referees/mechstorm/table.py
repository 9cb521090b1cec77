"""The battlefield, the roll-off for its edges, and its objectives."""

from builder.rules.mechstorm.army import Unit
from games.referees.contract import SIDES, Referee, Side, Step, other
from games.referees.dice import Dice, Figure
from games.referees.mechstorm.actions import MarkObjective, PickEdge, SetTable
from games.referees.mechstorm.state import OPPOSITE, StormState, Table
from games.referees.refusals import require

Match = Referee[Unit, StormState]


def set_table(state: StormState, action: SetTable) -> Step[StormState]:
    table = Table(width=action.width, depth=action.depth, seed=action.seed)
    require(table != state.table, "That is the battlefield already.")
    layout = "as the players set it out" if table.seed is None else f"layout {table.seed}"
    lines = [f"The battlefield is {table.width}' × {table.depth}', {layout}."]
    if table.square_names != state.table.square_names:
        if any(state.objectives):
            lines.append("No objective is held any more.")
        state = state.changed(objectives=(None,) * len(table.square_names))
    return Step(state.changed(table=table), tuple(lines))


def roll_off(match: Match, state: StormState, dice: Dice) -> Step[StormState]:
    require(state.roll_off is None, "The roll-off has been decided.")
    names = [match.names[side] for side in SIDES]
    winner: Side
    if told := dice.outcome(Figure("Winner of the roll-off", 1, names=tuple(names))):
        winner, rolled = SIDES[told[0]], ""
    else:
        rolls = [dice.roll("Roll-off", 6, 2, names)]
        while rolls[-1][0] == rolls[-1][1]:
            rolls.append(dice.roll("A tie: roll off again", 6, 2, names))
        winner = "A" if rolls[-1][0] > rolls[-1][1] else "B"
        rolled = ", " + ", then ".join(f"{pair[winner == 'B']} to {pair[winner == 'A']}" for pair in rolls)
    return Step(state.changed(roll_off=winner), (f"{match.names[winner]} wins the roll-off{rolled}.",))


def pick_edge(match: Match, state: StormState, action: PickEdge) -> Step[StormState]:
    require(state.home is None, "The home edges have been picked.")
    action.in_turn(state.roll_off == action.side, "The winner of the roll-off picks the edge.")
    edge, opposite = action.edge, OPPOSITE[action.edge]
    picker, rival = match.names[action.side], match.names[other(action.side)]
    line = f"{picker} picks the {edge} edge, which leaves {rival} the {opposite}."
    return Step(state.changed(home=edge if action.side == "A" else opposite), (line,))


def mark_objective(match: Match, state: StormState, action: MarkObjective) -> Step[StormState]:
    names = state.table.square_names
    require(action.square in names, f"There is no such square: they run from {names[0]} to {names[-1]}.")
    index = names.index(action.square)
    holder = match.names[action.holder] if action.holder else "Nobody"
    require(state.objectives[index] != action.holder, f"{holder} holds {action.square} as it is.")
    state = state.changed(
        objectives=(*state.objectives[:index], action.holder, *state.objectives[index + 1 :])
    )
    tally = ", ".join(f"{match.names[side]} {state.held(side)}" for side in SIDES)
    return Step(state, (f"{holder} holds objective {action.square} ({tally}).",))
