"""Delayed Damage's table, dials and attack rolls."""

from math import dist

from builder.drawing.delayed_damage.emblem import emblem
from games._lessons import sketch
from games._lessons.contract import Figure
from games._lessons.delayed_damage.script import ENDS, STARTS, TABLE
from games._lessons.figures import Throw, dice_of, drawn, records_figure
from games._lessons.rehearsal import Beat, expect
from games._lessons.words import inches
from games.referees.delayed_damage.actions import Move
from games.referees.delayed_damage.attacks import shot_of
from games.referees.delayed_damage.forces import Forces
from games.referees.delayed_damage.state import DelayedDamageState
from games.tabletop._drawing import ground

Played = Beat[DelayedDamageState]


def _order(forces: Forces, beat: Played) -> tuple[str, str]:
    """Its arrow, and the same in words."""
    unit, card = beat.action.unit, forces.unit(beat.action.unit)
    if isinstance(beat.action, Move):
        length = dist(STARTS[unit], ENDS[unit])
        expect(length <= forces.stands(beat.before, unit).figures.speed, f"{card.name} can move that far")
        arrow = sketch.arrow("move", STARTS[unit], ENDS[unit], short=sketch.BEHIND_A_TOKEN)
        return arrow, f"{card.name} moves {inches(length)}."
    target = beat.action.target
    length = dist(ENDS[unit], ENDS[target])
    expect(length <= card.range, f"{card.name} is in range")
    told = f"{card.name} attacks {forces.unit(target).name}, {inches(length)} away."
    return sketch.shot(ENDS[unit], ENDS[target], inches(length)), told


def table(forces: Forces, state: DelayedDamageState, caption: str, *beats: Played) -> Figure:
    orders, places = [_order(forces, beat) for beat in beats], ENDS if beats else STARTS
    tokens = (
        sketch.token(
            places[unit],
            unit[0],
            emblem(forces.unit(unit), now.clicks, now.pending),
            forces.unit(unit).name,
            now.tokens,
        )
        for unit, now in state.units.items()
    )
    cloth = f'<svg viewBox="0 0 {TABLE.width:g} {TABLE.depth:g}">{ground(TABLE)}</svg>'
    svg = sketch.over(cloth, "".join((*(arrows for arrows, _ in orders), *tokens)))
    told = (
        " ".join(words for _, words in orders) or "The forces face each other from the south and the north."
    )
    return Figure(f'<div class="sk-dials">{svg}</div>', caption, f"The table from above. {told}")


def dials(forces: Forces, shown: dict[str, tuple[DelayedDamageState, str]], caption: str) -> Figure:
    """`shown` is a state and a unit, by their heading."""
    records = {
        title: drawn("delayed_damage/lesson_dial", unit=forces.stands(state, unit))
        for title, (state, unit) in shown.items()
    }
    return records_figure(records, caption)


def attack_roll(forces: Forces, beat: Played) -> Throw:
    """With the sum as far as the heat, which is chosen afterwards."""
    (batch,), shot = beat.batches, shot_of(forces, beat.before, beat.action.unit, beat.action.target)
    roll = sum(batch.faces)
    working = f"{roll} + {shot.attack} attack + {shot.damage} damage − {shot.defense} defense"
    label = f"{forces.unit(beat.action.unit).name} at {forces.unit(beat.action.target).name}"
    return Throw(label, dice_of(batch), f"{working} = {shot.margin(roll)}")
