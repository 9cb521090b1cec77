"""What the board lays over the map: units, and what the acting one can reach and fire on."""

from builder.drawing.epishell import shapes
from builder.drawing.epishell.shapes import centre, repeated
from builder.rules.epishell.hexes import FACINGS, Facing, neighbour
from games.boards.epishell.turn import Turn
from games.referees.epishell.field import Field
from games.referees.epishell.ground import Route
from games.referees.epishell.state import EpishellState

# The sides differ in shape, and not only in colour.
_BODIES = {"A": '<circle class="hx-body" r="17"/>', "B": '<path class="hx-body" d="M-15.5-15.5h31v31h-31z"/>'}
_CORNERS = ((-15, -26), (15, -26), (30, 0), (15, 26), (-15, 26), (-30, 0), (-15, -26))


def _path(css: str, data: str) -> str:
    return f'<path class="{css}" d="{data}"/>' if data else ""


def _boundary(hexes: set[str]) -> str:
    sides = []
    for name in sorted(hexes):
        x, y = centre(name)
        for facing, (a, b), (c, d) in zip(FACINGS, _CORNERS, _CORNERS[1:], strict=False):
            if neighbour(name, facing) not in hexes:
                sides.append(f"M{x + a} {y + b}L{x + c} {y + d}")
    return "".join(sides)


def _line_through(*hexes: str) -> str:
    return "M" + "L".join(f"{x} {y}" for x, y in map(centre, hexes))


def _cost(route: Route, marked: bool) -> str:
    """An objective's marker has the middle of its hex, so there the cost goes above it, on a tag."""
    x, y = centre(route.hex)
    text, css = (f"{route.points}!", ' class="hx-hurts"') if route.damage else (str(route.points), "")
    if not marked:
        return f'<text x="{x}" y="{y + 7}"{css}>{text}</text>'
    width = 11 * len(text) + 9
    tag = f'<rect class="hx-tag" x="{x - width / 2:g}" y="{y - 29}" width="{width}" height="22" rx="5"/>'
    return f'{tag}<text x="{x}" y="{y - 11}"{css}>{text}</text>'


def _costs(turn: Turn, objectives: set[str]) -> str:
    costs = "".join(_cost(route, name in objectives) for name, route in turn.reach.items())
    return f'<g class="hx-costs">{costs}</g>'


def _ghost(name: str, facing: Facing) -> str:
    """Where a unit would stand."""
    x, y = centre(name)
    return (
        f'<g class="hx-ghost" transform="translate({x} {y}) rotate({60 * FACINGS.index(facing)})">'
        f'<circle r="19"/><path d="M0-36l13 16h-26z"/></g>'
    )


def _choices(turn: Turn) -> str:
    parts = [
        _path("hx-reach", repeated(shapes.OUTLINE, turn.reach)),
        _path("hx-reach has-shot", repeated(shapes.OUTLINE, turn.firing_hexes)),
        _path("hx-arc", _boundary(turn.field_of_fire)),
        _path(
            "hx-route" if turn.risky and turn.risky.damage else "hx-route is-safe",
            _line_through(turn.piece.hex, *turn.risky.path) if turn.risky else "",
        ),
        _path("hx-acting", repeated(shapes.OUTLINE, [turn.piece.hex])),
    ]
    if turn.target and turn.target.best:
        parts.append(_path("hx-shot", _line_through(turn.piece.hex, turn.target.piece.hex)))
        parts.append(_path("hx-target", repeated(shapes.OUTLINE, [turn.target.piece.hex])))
    return "".join(parts)


def _counter(field: Field, state: EpishellState, unit: str) -> str:
    piece = state.units[unit]
    x, y = centre(piece.hex)
    left = 22 * piece.structure / field.profiles[unit].structure
    return (
        f'<g id="hx-{unit}" class="hx-unit hx-side-{unit[0]}{" is-done" * piece.done}" '
        f'transform="translate({x} {y})">'
        f'<g transform="rotate({60 * FACINGS.index(piece.facing)})">'
        f'<path class="hx-nose" d="M0-33l15 20h-30z"/>{_BODIES[unit[0]]}</g>'
        f'<text y="4" font-size="{(18, 14, 11)[len(unit) - 2]}">{unit}</text>'
        f'<path class="hx-lost" d="M-11 9h22"/><path class="hx-left" d="M-11 9h{left:.1f}"/></g>'
    )


def overlay(field: Field, state: EpishellState, turn: Turn | None) -> str:
    """SVG in the map's units. It holds no text of the players'."""
    held = "".join(
        f'<g class="hx-held hx-side-{holder}"><path d="M{x} {y}{shapes.DIAMOND}"/>'
        f'<text x="{x}" y="{y + 8}">{holder}</text></g>'
        for goal, holder in zip(field.ground.map.objectives, state.held, strict=True)
        for x, y in (centre(goal.hex),)
        if holder
    )
    counters = "".join(_counter(field, state, unit) for unit in field.profiles if state.units[unit].structure)
    if turn is None:
        return held + counters
    objectives = {goal.hex for goal in field.ground.map.objectives}
    ghost = _ghost(turn.risky.hex, turn.risky.facing) if turn.risky else ""
    return _choices(turn) + held + counters + _costs(turn, objectives) + ghost
