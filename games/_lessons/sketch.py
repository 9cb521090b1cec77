"""What a lesson draws over a map, in inches with y running down. `games/lesson.css` colours it."""

from collections.abc import Iterable
from html import escape
from math import atan2, degrees, dist

from games.tabletop._places import Point

_TOKEN_RADIUS = 1.7
BEHIND_A_TOKEN = 3.3
"""Where a move's arrow stops, clear of the name."""


def _spelt(point: Point) -> str:
    return f"{point[0]:.2f},{point[1]:.2f}"


def between(start: Point, end: Point, share: float = 0.5) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def label(point: Point, text: str, kind: str = "") -> str:
    # Browsers set tiny type badly, so it is set large and scaled down.
    placed = f'transform="translate({_spelt(point)}) scale(.1)" dy=".35em"'
    return f'<text class="sk-label {kind}" {placed}>{escape(text)}</text>'


def area(kind: str, points: Iterable[Point]) -> str:
    return f'<polygon class="sk-{kind}" points="{" ".join(map(_spelt, points))}"/>'


def arrow(kind: str, *points: Point, short: float = 0) -> str:
    """`kind` is "move" or "shot". It stops `short` of its last point, to leave room for what stands there."""
    *passed, end = points
    length = dist(passed[-1], end)
    tip, neck = (between(passed[-1], end, max(0, 1 - back / length)) for back in (short, short + 0.6))
    angle = degrees(atan2(end[1] - passed[-1][1], end[0] - passed[-1][0]))
    return (
        f'<g class="sk-{kind}"><polyline points="{" ".join(map(_spelt, (*passed, neck)))}"/>'
        f'<path d="M0,0l-.9,.42v-.84z" transform="translate({_spelt(tip)}) rotate({angle:.0f})"/></g>'
    )


def shot(start: Point, end: Point, text: str, short: float = _TOKEN_RADIUS + 0.2) -> str:
    return arrow("shot", start, end, short=short) + label(between(start, end, 0.44), text)


def token(point: Point, side: str, icon: str, name: str, counters: int = 0) -> str:
    """A unit on a real table, with its name behind it. The sides differ in shape, and not only in colour."""
    r, inner = _TOKEN_RADIUS, round(0.8 * _TOKEN_RADIUS, 2)
    parts = (
        f'<rect x="{-r}" y="{-r}" width="{2 * r}" height="{2 * r}" rx="{r if side == "A" else 0.3}"/>',
        f'<svg x="{-inner}" y="{-inner}" width="{2 * inner}" height="{2 * inner}">{icon}</svg>',
        *(f'<circle class="sk-counter" cx="{r}" cy="{n - r + 0.2:g}" r=".5"/>' for n in range(counters)),
        label((0, r + 0.8 if side == "A" else -r - 0.8), name),
    )
    return f'<g class="sk-token sk-{side}" transform="translate({_spelt(point)})">{"".join(parts)}</g>'


def over(svg: str, sketch: str, scale: float = 1) -> str:
    """The map with the sketch on top. `scale` is the map's units to an inch."""
    below, end, rest = svg.rpartition("</svg>")
    return f'{below}<g class="sketch" transform="scale({scale:g})">{sketch}</g>{end}{rest}'
