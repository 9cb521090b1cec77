"""The Epishell Wars' map, structure and held dice."""

import re

from builder.drawing.epishell import shapes
from builder.drawing.epishell.hexmap import Window, layers, whole
from builder.rules._phrases import counted
from builder.rules.epishell.hexes import FACING_NAMES, distance, in_arc
from games._lessons import sketch
from games._lessons.contract import Figure
from games._lessons.figures import Die, Throw, drawn, records_figure
from games._lessons.rehearsal import Beat
from games.boards.epishell.counters import overlay
from games.referees.epishell.field import Aim
from games.referees.epishell.ground import Route
from games.referees.epishell.referee import EpishellReferee
from games.referees.epishell.state import EpishellState, Fire
from games.tabletop._places import Point

Played = Beat[EpishellState]
# A sketch is drawn for a table in inches, and a hex is too large an inch for it.
_SCALE = 20
_MARGIN_ACROSS, _MARGIN_DOWN = 3 * shapes.COLUMN, shapes.INCH


def route_of(referee: EpishellReferee, beat: Played) -> Route:
    return referee.field.routes(beat.before, beat.action.unit)[beat.action.to, beat.action.facing]


def aim_of(referee: EpishellReferee, beat: Played) -> Aim:
    aims = referee.field.aims(beat.before, beat.action.unit, beat.action.target)
    return aims[int(beat.action.weapon) - 1]


def _point(name: str) -> Point:
    x, y = shapes.centre(name)
    return x / _SCALE, y / _SCALE


def _action(referee: EpishellReferee, beat: Played) -> tuple[list[str], str, str]:
    """The hexes that it takes in, its arrow, and the same in words."""
    start, name = beat.before.units[beat.action.unit].hex, referee.label(beat.action.unit)
    if isinstance(beat.action, Fire):
        end, away = beat.before.units[beat.action.target].hex, counted(aim_of(referee, beat).distance, "hex")
        shot = sketch.shot(_point(start), _point(end), away, short=1.3)
        return [start, end], shot, f"{name} fires at {referee.label(beat.action.target)}, {away} away."
    hexes = [start, *route_of(referee, beat).path]
    moved = sketch.arrow("move", *map(_point, hexes), short=1)
    return hexes, moved, f"{name} moves from hex {start} to {hexes[-1]}."


def _field_of_fire(referee: EpishellReferee, beat: Played) -> str:
    piece, reach = beat.before.units[beat.action.unit], aim_of(referee, beat).weapon.range
    hexes = (
        name
        for name in referee.field.ground.map.hexes()
        if 0 < distance(piece.hex, name) <= reach and in_arc(piece.hex, piece.facing, name)
    )
    return f'<path class="sk-area" d="{shapes.repeated(shapes.OUTLINE, hexes)}"/>'


def _around(hexes: list[str], limits: Window) -> Window:
    across, down = zip(*map(shapes.centre, hexes), strict=True)
    right = min(max(across) + _MARGIN_ACROSS, limits.x + limits.width)
    left = min(min(across) - _MARGIN_ACROSS, right - 10 * shapes.COLUMN)
    top = min(down) - _MARGIN_DOWN
    return Window(left, top, right - left, max(down) + _MARGIN_DOWN - top)


def hex_map(referee: EpishellReferee, state: EpishellState, caption: str, *beats: Played) -> Figure:
    """The whole map, or the part of it where those actions happen."""
    hexmap, actions = referee.field.ground.map, [_action(referee, beat) for beat in beats]
    window = (
        _around([name for passed, _, _ in actions for name in passed], whole(hexmap))
        if beats
        else whole(hexmap)
    )
    areas = "".join(_field_of_fire(referee, beat) for beat in beats if isinstance(beat.action, Fire))
    # The set-up's map comes first on the page, and the others show parts of it.
    hexes = '<use href="#lesson-hexes"/>' if beats else f'<g id="lesson-hexes">{layers(hexmap)}</g>'
    ground = f'<svg class="hx-map" viewBox="{window}">{hexes}{areas}</svg>'
    names = (
        sketch.label((x - 1.4, y), referee.unit(unit).name, "before")
        for unit, piece in state.units.items()
        for x, y in (_point(piece.hex),)
    )
    sketched = sketch.over(ground, "".join((*(arrows for _, arrows, _ in actions), *names)), _SCALE)
    # A board has one map, so its counters have ids. This page has several.
    counters = re.sub(r' id="[^"]*"', "", overlay(referee.field, state, None))
    svg = f"{sketched.removesuffix('</svg>')}{counters}</svg>"
    places = (
        f"{referee.label(unit)} is in hex {piece.hex}, facing {FACING_NAMES[piece.facing]}."
        for unit, piece in state.units.items()
    )
    told = " ".join([words for _, _, words in actions] or places)
    return Figure(svg, caption, f"The map of {hexmap.name}. {told}")


def legend(referee: EpishellReferee, caption: str) -> Figure:
    return Figure(drawn("epishell/lesson_legend", hexmap=referee.field.ground.map), caption)


def held_dice(referee: EpishellReferee, beat: Played) -> list[Throw]:
    (batch,), shot = beat.batches, aim_of(referee, beat).shot
    total, held = shot.total(batch.faces), map(shot.modifier.limit, batch.faces)
    verdict = f"{total} against {shot.defense}: {'a hit' if shot.hits(total) else 'a miss'}"
    pairs = list(zip(batch.faces, held, strict=True))
    return [
        Throw("As they fell", [Die(batch.sides, face, False) for face, _ in pairs], str(sum(batch.faces))),
        Throw(
            f"Held between {shot.modifier.low} and {shot.modifier.high}",
            [Die(batch.sides, kept, kept != face) for face, kept in pairs],
            verdict,
        ),
    ]


def structure(referee: EpishellReferee, beat: Played, caption: str) -> Figure:
    unit = beat.action.target
    full, name = referee.field.profiles[unit].structure, referee.unit(unit).name
    records = {
        f"{name}, {when}: {left} structure": drawn(
            "epishell/lesson_structure", boxes=[box < left for box in range(full)]
        )
        for when, state in (("before", beat.before), ("after", beat.after))
        for left in (state.units[unit].structure,)
    }
    return records_figure(records, caption)
