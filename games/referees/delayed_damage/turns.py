"""The start of a turn, its phases, and the damage that lands at its end."""

from builder.rules.delayed_damage.combat import COMMAND_NEEDS, DIE_SIDES
from games.referees.contract import SIDES, Side, Step, other
from games.referees.delayed_damage.forces import Forces, counted
from games.referees.delayed_damage.state import DelayedDamageState
from games.referees.dice import Dice, Figure
from games.referees.refusals import require


def commanders(forces: Forces, state: DelayedDamageState) -> dict[Side, list[str]]:
    return {side: [unit for unit in forces.alive(state, side) if forces.unit(unit).command] for side in SIDES}


def venting(forces: Forces, state: DelayedDamageState, unit: str) -> int:
    """The heat that the unit would shed if a turn started now."""
    stands = forces.stands(state, unit)
    return min(stands.heat, stands.card.vent) if stands.clicks_left and not state.units[unit].tokens else 0


def _command(forces: Forces, state: DelayedDamageState, dice: Dice) -> tuple[dict[Side, int], list[str]]:
    """Each side's extra orders, and the lines that tell of the dice."""
    rolling = {side: units for side, units in commanders(forces, state).items() if units}
    if not rolling:
        return {}, []
    figures = [
        Figure(f"Extra orders for {forces.names[side]}", len(units)) for side, units in rolling.items()
    ]
    if (told := dice.outcome(*figures)) is not None:
        return dict(zip(rolling, told, strict=True)), []
    units = [unit for side in rolling for unit in rolling[side]]
    labels = [forces.label(unit) for unit in units]
    rolled = dice.roll(f"Command: an extra order on {COMMAND_NEEDS}+", DIE_SIDES, len(units), each=labels)
    won = {unit for unit, die in zip(units, rolled, strict=True) if die >= COMMAND_NEEDS}
    lines = [
        f"{label} rolls {die} for Command: {'an' if unit in won else 'no'} extra order."
        for unit, label, die in zip(units, labels, rolled, strict=True)
    ]
    return {side: len(won.intersection(rolling[side])) for side in rolling}, lines


def start(forces: Forces, state: DelayedDamageState, dice: Dice) -> Step[DelayedDamageState]:
    require(not state.phase, f"Turn {state.turn} is not over: end its phases first.")
    extra, command_lines = _command(forces, state, dice)
    lines = [f"Turn {state.turn + 1} starts, with {forces.names[state.first]} as first player."]
    units = {}
    for unit in forces.units:
        was = state.units[unit]
        if vented := venting(forces, state, unit):
            lines.append(f"{forces.label(unit)} vents: heat {was.heat} → {was.heat - vented}.")
        units[unit] = was.changed(heat=was.heat - vented, tokens=max(0, was.tokens - 1), ordered=False)
    if any(state.units[unit].tokens for side in SIDES for unit in forces.alive(state, side)):
        lines.append("Every unit loses a token.")
    orders = {side: forces.usual_orders(side) + extra.get(side, 0) for side in SIDES}
    pools = (
        f"{forces.names[side]} has "
        + (f"{forces.usual_orders(side)} + {extra[side]} = " if extra.get(side) else "")
        + counted(orders[side], "order")
        for side in SIDES
    )
    lines += [*command_lines, f"{'; '.join(pools)}."]
    return Step(state.changed(turn=state.turn + 1, phase=1, orders=orders, units=units), tuple(lines))


def _land_damage(forces: Forces, state: DelayedDamageState) -> tuple[DelayedDamageState, list[str]]:
    units, lines = dict(state.units), []
    for unit in forces.units:
        stands = forces.stands(state, unit)
        if not stands.pending:
            continue
        length = len(stands.card.dial)
        clicks = min(length, stands.clicks + stands.pending)
        units[unit] = units[unit].changed(clicks=clicks, pending=0)
        fate = "it is eliminated" if clicks == length else f"{counted(length - clicks, 'click')} left"
        lines.append(f"{forces.label(unit)} takes {stands.pending} damage: {fate}.")
    return state.changed(units=units), lines or ["No damage was pending."]


def end_phase(forces: Forces, state: DelayedDamageState) -> Step[DelayedDamageState]:
    phase = forces.phase(state)
    require(phase, "The turn has not been started.")
    assert phase is not None
    ended = f"{forces.names[phase.side]} ends the {phase.order} phase"
    rested = {unit: was.changed(ordered=False) if was.ordered else was for unit, was in state.units.items()}
    state = state.changed(units=rested)
    if state.phase < len(forces.phases(state)):
        return Step(state.changed(phase=state.phase + 1), (f"{ended}.",))
    state, lines = _land_damage(forces, state)
    first = other(state.first) if forces.rulings.sequence == "short" else state.first
    state = state.changed(phase=0, first=first, winner=forces.winner(state))
    return Step(state, (f"{ended}, and turn {state.turn} is over.", *lines))
