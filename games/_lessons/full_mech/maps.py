"""Full Mech's table as the board draws it, with moves, arcs and shots sketched on it."""

from math import cos, radians, sin

from builder.rules.full_mech.combat import BAND_INCHES
from games._lessons import sketch
from games._lessons.contract import Figure
from games._lessons.figures import drawn
from games._lessons.rehearsal import Beat
from games._lessons.words import inches
from games.boards.full_mech._table_map import map_context
from games.referees.full_mech._on_table import reach, sight_between
from games.referees.full_mech._placing import FACING_NAMES
from games.referees.full_mech._sight import FRONT_DEGREES, SIDE_DEGREES
from games.referees.full_mech.actions import Move
from games.referees.full_mech.referee import FullMechReferee
from games.referees.full_mech.state import FullMechState
from games.tabletop._drawing import outline_of
from games.tabletop._paths import Route, followed
from games.tabletop._places import FACING_DEGREES, Place, Point

Played = Beat[FullMechState]
Marks = tuple[str, str]
"""A sketch, and the same in words."""
_ARCS = {
    "left": (-SIDE_DEGREES, -FRONT_DEGREES),
    "front": (-FRONT_DEGREES, FRONT_DEGREES),
    "right": (FRONT_DEGREES, SIDE_DEGREES),
}
_MOVES: tuple[Move, ...] = ("run", "walk")
_TOKEN_SCALE = 1.05


def _flipped(referee: FullMechReferee, point: Point) -> Point:
    return point[0], referee.surface.table.depth - point[1]


def _out_from(referee: FullMechReferee, place: Place, degrees: float, length: float) -> Point:
    angle = radians(place.facing * FACING_DEGREES + degrees)
    return _flipped(referee, (place.x + length * sin(angle), place.y + length * cos(angle)))


def route_of(beat: Played) -> Route:
    return followed(beat.before.place(beat.action.unit), beat.action.path)


def move(referee: FullMechReferee, beat: Played) -> Marks:
    route, name = route_of(beat), referee.unit(beat.action.unit).name
    corners = [_flipped(referee, point) for point in route.corners]
    told = f"{name} goes {inches(route.inches)}, and ends facing {FACING_NAMES[route.end.facing]}."
    return sketch.arrow("move", *corners, short=_TOKEN_SCALE * 1.2), told


def shot(referee: FullMechReferee, state: FullMechState, unit: str, target: str) -> Marks:
    seen = sight_between(referee, state, unit, target)
    start, end = (_flipped(referee, state.place(each).point) for each in (unit, target))
    told = f"{referee.unit(target).name} is {inches(seen.distance)} from {referee.unit(unit).name}."
    return sketch.shot(start, end, inches(seen.distance), short=_TOKEN_SCALE * 1.4), told


def arcs(referee: FullMechReferee, state: FullMechState, unit: str, named_at: float = 0) -> Marks:
    """As far as the end of the first range band. Their names stand that many inches out, if at all."""
    place, wedges = state.place(unit), []
    for name, (start, end) in _ARCS.items():
        rim = (_out_from(referee, place, degrees, BAND_INCHES) for degrees in range(start, end + 1, 5))
        wedges.append(sketch.area(f"arc {name}", [_flipped(referee, place.point), *rim]))
        if named_at:
            wedges.append(sketch.label(_out_from(referee, place, end - 14, named_at), name, "aside"))
    return "".join(wedges), f"{referee.unit(unit).name}'s arcs fan out to the {FACING_NAMES[place.facing]}."


def reaches(referee: FullMechReferee, state: FullMechState, unit: str) -> Marks:
    place = state.place(unit)
    found = {each: reach(referee, state, unit, each) for each in _MOVES}
    areas = (
        f'<path class="sk-reach {each}" d="{outline_of(referee.surface.table, to.area())}"/>'
        for each, to in found.items()
    )
    names = (
        sketch.label(_out_from(referee, place, -12, to.most * 0.68), each, "aside")
        for each, to in found.items()
    )
    told = " ".join(
        f"A {each} reaches {inches(to.most)} ahead, and less to the sides." for each, to in found.items()
    )
    return "".join((*areas, *names)), told


def table(referee: FullMechReferee, state: FullMechState, caption: str, *marks: Marks) -> Figure:
    tabletop = {**map_context(referee, state)["tabletop"], "scale": _TOKEN_SCALE}
    if not state.placing:
        # The set-up's map comes first on the page, and defines the miniatures for all.
        tabletop["figures"] = []
    middle = referee.surface.table.depth / 2
    places = {referee.unit(unit).name: place for unit, place in state.standing_places().items()}
    names = "".join(
        sketch.label(
            _flipped(referee, (max(place.x, 2.8), place.y + (2.3 if place.y > middle else -2.4))), name
        )
        for name, place in places.items()
    )
    html = drawn(
        "full_mech/lesson_map", tabletop=tabletop, marks="".join(svg for svg, _ in marks), names=names
    )
    told = [words for _, words in marks] or [
        f"{name} is {inches(place.x)} from the west edge and {inches(place.y)} from the south."
        for name, place in places.items()
    ]
    return Figure(html, caption, f"The table from above. {' '.join(told)}")
