"""A Circuit's beginning and end: allotment, the Circuit limit and the winner."""

from games.referees.contract import SIDES, Side, Step, Winner, other, side_of
from games.referees.epishell.field import Field, counted
from games.referees.epishell.state import Allot, Allotment, EpishellState, Hold
from games.referees.refusals import require

_LAST_CIRCUIT = 100_000


def check_allotment(field: Field, side: Side, allotment: Allotment) -> None:
    seen = set()
    for unit in (*allotment.move, *allotment.fire):
        label = field.label(unit)
        require(side_of(unit) == side, f"{label} is not one of {field.names[side]}'s units.")
        require(unit not in seen, f"{label} can have only one action in a Circuit.")
        seen.add(unit)


def _worded(field: Field, side: Side, allotment: Allotment) -> str:
    parts = [
        f"{word} to {', '.join(map(field.label, units))}"
        for word, units in (("MOVE", allotment.move), ("FIRE", allotment.fire))
        if units
    ]
    return f"{field.names[side]} gave {'; '.join(parts) or 'no actions'}."


def _revealed(field: Field, state: EpishellState, allotments: dict[Side, Allotment]) -> EpishellState:
    units = dict(state.units)
    for allotment in allotments.values():
        for unit in allotment.move:
            units[unit] = units[unit].changed(order="move", points=field.profiles[unit].move_points)
        for unit in allotment.fire:
            units[unit] = units[unit].changed(order="fire", points=field.profiles[unit].fire_points)
    return state.changed(units=units, sealed={}, counting=True)


def allot(field: Field, state: EpishellState, action: Allot) -> Step[EpishellState]:
    name, allotment = field.names[action.side], Allotment(move=action.move, fire=action.fire)
    require(state.turn, "Both sides deploy before they allot.")
    require(not state.counting, "The countdown has to finish before the next allotment.")
    require(action.side not in state.sealed, f"{name} has already allotted for this Circuit.")
    check_allotment(field, action.side, allotment)
    most = field.actions_each(state, action.side)
    for word, units in (("MOVE", action.move), ("FIRE", action.fire)):
        require(len(units) <= most, f"{name} has {counted(most, f'{word} action')}, not {len(units)}.")
        for unit in units:
            field.piece(state, unit)
    allotments = {**state.sealed, action.side: allotment}
    lines = [f"{name} allots for Circuit {state.turn}."]
    if other(action.side) not in allotments:
        return Step(state.changed(sealed=allotments), tuple(lines))
    state = _revealed(field, state, allotments)
    lines += [_worded(field, side, allotments[side]) for side in SIDES]
    if order := field.countdown(state):
        lines.append(
            f"Countdown: {', '.join(f'{unit} at {field.profiles[unit].countdown}' for unit in order)}."
        )
    return Step(state, tuple(lines))


def hold(field: Field, state: EpishellState, action: Hold) -> Step[EpishellState]:
    goals, index = field.ground.map.objectives, action.objective - 1
    require(index < len(goals), f"This map has {counted(len(goals), 'objective')}.")
    held = (*state.held[:index], action.holder, *state.held[index + 1 :])
    holder = field.names[action.holder] if action.holder else "Nobody"
    return Step(state.changed(held=held), (f"{holder} holds {goals[index].name}.",))


def _at_the_limit(field: Field, state: EpishellState) -> tuple[Winner, str]:
    counts = field.score(state)
    first, second = zip(*counts.values(), strict=True)
    tally = " ".join(
        f"{what}: {field.names['A']} {a}, {field.names['B']} {b}." for what, (a, b) in counts.items()
    )
    return "draw" if first == second else "A" if first > second else "B", tally


def carried_on(field: Field, state: EpishellState) -> tuple[EpishellState, tuple[str, ...]]:
    """What follows from any change: a side wiped out, the end of the Circuit, the Circuit limit."""
    left = [side for side in SIDES if state.standing(side)]
    if len(left) < 2:
        return state.changed(winner=left[0] if left else "draw"), ()
    if not state.counting or field.acting(state):
        return state, ()
    rested = {
        unit: piece.changed(order=None, points=0, fired=False, done=False)
        for unit, piece in state.units.items()
    }
    state = state.changed(units=rested, counting=False)
    if state.turn >= (field.ground.map.circuit_limit or _LAST_CIRCUIT):
        winner, tally = _at_the_limit(field, state)
        return state.changed(winner=winner), (f"Circuit {state.turn} was the last. {tally}",)
    return state.changed(turn=state.turn + 1), (f"Circuit {state.turn + 1} begins.",)
