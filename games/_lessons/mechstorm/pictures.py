"""Mechstorm's table, cards and shield tracks, as the board draws them."""

import re
from math import dist

from builder.drawing.mechstorm.icons import unit_icon
from builder.drawing.mechstorm.table_map import table_map
from builder.rules.mechstorm.battlefield import FOOT, Battlefield
from builder.rules.mechstorm.cards import Card
from games._lessons import sketch
from games._lessons.contract import Figure
from games._lessons.figures import drawn, records_figure
from games._lessons.mechstorm.script import PLACES
from games._lessons.rehearsal import Beat, expect
from games._lessons.words import inches
from games.boards.mechstorm.units import shown_units
from games.referees.mechstorm.actions import Jump, Shoot
from games.referees.mechstorm.referee import MechstormReferee
from games.referees.mechstorm.state import StormState
from games.referees.mechstorm.words import COLOURS, standing

_UNITS_AN_INCH = 10


def layout_of(state: StormState) -> Battlefield:
    assert state.table.layout
    return state.table.layout


def allowance(referee: MechstormReferee, beat: Beat[StormState]) -> int:
    """The inches of that move or jump, which a profile has only in the words of its actions."""
    verb = "Jump" if isinstance(beat.action, Jump) else "Move"
    words = next(each for each in referee.unit(beat.action.unit).profile.actions if each.startswith(verb))
    return int(re.findall(r"\d+", words)[0])


def shot_length(beat: Beat[StormState]) -> float:
    return dist(PLACES[beat.action.unit], PLACES[beat.action.target])


def stands_in(state: StormState, unit: str) -> str | None:
    x, y = PLACES[unit]
    for piece in (square.terrain for square in layout_of(state).squares):
        if 2 * abs(x - piece.centre[0]) <= piece.width and 2 * abs(y - piece.centre[1]) <= piece.depth:
            return piece.kind
    return None


def _activation(referee: MechstormReferee, beat: Beat[StormState]) -> tuple[str, str]:
    """Its arrows, and the same in words."""
    unit, name = beat.action.unit, referee.unit(beat.action.unit).name
    home, end = beat.after.home_of(unit[0]), PLACES[unit]
    start = (end[0], beat.after.table.depth * FOOT if home == "south" else 0)
    expect(dist(start, end) <= allowance(referee, beat), f"{name} can move that far")
    moved = sketch.arrow("move", start, end, short=sketch.BEHIND_A_TOKEN)
    told = f"{name}: {inches(dist(start, end))} in from the {home} edge"
    if not isinstance(beat.action, Shoot):
        return moved, f"{told}."
    expect(shot_length(beat) <= referee.unit(unit).profile.range, f"{name} is in range")
    away, target = inches(shot_length(beat)), beat.action.target
    shot = sketch.shot(end, PLACES[target], away)
    told += f", shooting at {referee.unit(target).name} {away} away."
    return moved + shot, told


def battlefield(
    referee: MechstormReferee, state: StormState, caption: str, *beats: Beat[StormState]
) -> Figure:
    layout, activations = layout_of(state), [_activation(referee, beat) for beat in beats]
    units = [unit for unit, now in state.units.items() if not now.in_reserve]
    tokens = (
        sketch.token(
            PLACES[unit],
            unit[0],
            unit_icon(referee.unit(unit).profile.kind),
            referee.unit(unit).name,
            state.units[unit].activated,
        )
        for unit in units
    )
    across, rows = (layout.width - 0.9) * FOOT, {"north": 1.0, "south": layout.depth * FOOT - 1.0}
    edges = (
        sketch.label((across, rows[str(state.home_of(side))]), f"{name}'s edge")
        for side, name in referee.names.items()
        if not units
    )
    marks = "".join((*(arrows for arrows, _ in activations), *tokens, *edges))
    svg = sketch.over(table_map(layout.width, layout.depth, layout.squares, False), marks, _UNITS_AN_INCH)
    squares = "; ".join(f"{square.name} has {square.terrain.kind}" for square in layout.squares)
    told = " ".join(words for _, words in activations) or f"Each square has an objective. {squares}."
    return Figure(f'<div class="sk-storm">{svg}</div>', caption, f"The table from above. {told}")


def card_figure(state: StormState, caption: str) -> Figure:
    showing = Card(str(state.card))
    colour = COLOURS[showing.side or "A"]
    card = drawn("mechstorm/card", card=showing, card_colour=colour, cards_left=len(state.deck))
    return Figure(f'<div class="lesson-card">{card}</div>', caption)


def tracks(referee: MechstormReferee, unit: str, states: dict[str, StormState], caption: str) -> Figure:
    """The unit's boxes in each of the states, with what it lost since the one before struck through."""
    earlier = [*list(states.values())[:1], *states.values()]
    records = {
        f"{title}: {standing(state.units[unit])}": drawn(
            "mechstorm/pips", unit=shown_units(referee, state, before)[unit]
        )
        for (title, state), before in zip(states.items(), earlier, strict=False)
    }
    return records_figure(records, caption)
