"""Initiative, activations and movement."""

from builder.rules._phrases import counted as counted
from games.referees.contract import SIDES, Step, other, side_of
from games.referees.dice import Dice, Figure
from games.referees.full_mech._forces import Forces
from games.referees.full_mech.actions import Activate, Initiative, Move, RollOff
from games.referees.full_mech.state import Activation, FullMechState
from games.referees.refusals import require


def allowance(move: Move, engine: int) -> tuple[int, int]:
    """The most inches and turn points together, and the most turn points among them."""
    return {"stand": (0, 0), "walk": (engine, engine), "run": (2 * engine, engine // 2)}[move]


def _next_turn(state: FullMechState, action: RollOff | Initiative) -> FullMechState:
    action.in_turn(state.to_act is None, "The turn is not over: some mechs have yet to finish acting.")
    units = {
        unit: mech.changed(status="skipped" if mech.skips_next else "ready", skips_next=False)
        for unit, mech in state.units.items()
    }
    return state.changed(turn=state.turn + 1, units=units, to_act=None, active=None, struck=None)


def roll_off(referee: Forces, state: FullMechState, action: RollOff, dice: Dice) -> Step[FullMechState]:
    require(state.chooser is None, "Initiative has been rolled. Its winner goes first or defers.")
    state = _next_turn(state, action)
    names = tuple(referee.names[side] for side in SIDES)
    lines: list[str] = []
    if told := dice.outcome(Figure("Who won the roll", 1, names=names)):
        winner = SIDES[told[0]]
    else:
        a = b = 0
        while a == b:
            a, b = dice.roll("Initiative, again after a tie" if lines else "Initiative", 6, 2, names)
            lines.append(f"{names[0]} rolls {a} and {names[1]} rolls {b}{': a tie' if a == b else ''}.")
        winner = "A" if a > b else "B"
    return Step(state.changed(chooser=winner), (f"{referee.names[winner]} wins the initiative.", *lines))


def initiative(referee: Forces, state: FullMechState, action: Initiative) -> Step[FullMechState]:
    line = f"{referee.names[action.first]} goes first."
    if state.chooser is None:
        state = _next_turn(state, action)
    elif state.chooser != action.first:
        line = f"{referee.names[state.chooser]} defers, so {line}"
    skipped = [
        f"{referee.label(unit)} has lost its Head and sits out this turn."
        for unit in referee.units
        if state.units[unit].status == "skipped" and not state.units[unit].destroyed
    ]
    return Step(state.changed(chooser=None).handed_to(action.first), (line, *skipped))


def _movement(name: str, engine: int, action: Activate) -> str:
    if action.move == "stand":
        require(not (action.inches or action.turns), "A mech that stands neither moves nor turns.")
        return f"{name} stands."
    most, most_turns = allowance(action.move, engine)
    spent = action.inches + action.turns
    bill = f'{action.inches:g}" + {counted(action.turns, "turn point")} = {spent:g}'
    bill = bill if action.turns else f'{action.inches:g}"'
    require(spent <= most, f"{name} can {action.move} {most} in inches and turn points together, not {bill}.")
    require(
        action.turns <= most_turns,
        f"Running, {name} can spend {counted(most_turns, 'turn point')}, not {action.turns}.",
    )
    return f"{name} {action.move}s: {bill} of {most}."


def _allowed_move(referee: Forces, state: FullMechState, action: Activate) -> str:
    name, mech = referee.label(action.unit), state.units[action.unit]
    require(not mech.destroyed, f"{name} is destroyed.")
    require(action.move != "run" or mech.shielding, f"{name} cannot run without its Reactor Shielding.")
    return _movement(name, mech.engine(referee.unit(action.unit)), action)


def activate(referee: Forces, state: FullMechState, action: Activate) -> Step[FullMechState]:
    name, side = referee.label(action.unit), side_of(action.unit)
    mech, line = state.units[action.unit], _allowed_move(referee, state, action)
    if state.active:
        action.in_turn(False, f"{referee.label(state.active.unit)} has not finished its activation.")
    action.in_turn(state.to_act, "Settle the initiative first.")
    action.in_turn(mech.status != "skipped", f"{name} has lost its Head and sits out this turn.")
    action.in_turn(mech.status != "acted", f"{name} has already acted this turn.")
    action.in_turn(state.to_act == side, f"It is {referee.names[other(side)]}'s go.")
    state = state.with_unit(action.unit, mech.changed(status="acted"))
    active = Activation(unit=action.unit, ran=action.move == "run")
    return Step(state.changed(active=active, to_act=side, chooser=None, struck=None), (line,))


def done(referee: Forces, state: FullMechState) -> Step[FullMechState]:
    unit = state.activation.unit
    state = state.changed(active=None).handed_to(other(side_of(unit)))
    lines = [f"{referee.label(unit)} is done."]
    if state.to_act is None:
        lines.append(f"That ends turn {state.turn}.")
    elif state.to_act == side_of(unit):
        lines.append(f"{referee.names[other(state.to_act)]} has no mech left to activate.")
    return Step(state, tuple(lines))
