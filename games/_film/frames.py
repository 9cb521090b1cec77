"""Frames: what each standing event changed on the map. The live board and the replay both show these."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from django.utils.text import Truncator

from games._film.contract import AnyCamera, Poses
from games.files._reasons import lines_of, reason_in
from games.files.moments import Moment, state_of
from games.models import Event, Match
from games.story import turn_title

FRAMES_A_REEL = 50
MOST_BEHIND = 16
"""A screen that has missed more events than this just shows where things stand."""
MOST_SHOTS = 8
MOST_LINES = 4
LONGEST_LINE = 300
BLANK: dict[str, Any] = {"poses": {}, "frames": []}


@dataclass(frozen=True)
class _Scene:
    moment: Moment
    state: Any
    poses: Poses


def _scenes(camera: AnyCamera, match: Match, numbers: Sequence[int]) -> Iterator[_Scene]:
    for moment in Event.of(match).filter(number__in=numbers).moments():
        state = state_of(camera.referee, moment)
        yield _Scene(moment, state, camera.poses(state))


def _move(camera: AnyCamera, before: _Scene, after: _Scene) -> dict[str, Any] | None:
    unit = after.moment.action.get("unit", "")
    start, end = before.poses.get(unit), after.poses.get(unit)
    if not (start and end) or start[:3] == end[:3]:
        return None
    way = [pose[:3] for pose in camera.way(before.state, after.state, after.moment)]
    agrees = way and way[-1][:2] == end[:2] and not (way[-1][2] - end.degrees) % 360
    return {"unit": unit, "way": way if agrees else [start[:3], end[:3]]}


def _frame(camera: AnyCamera, before: _Scene, after: _Scene) -> dict[str, Any]:
    moment, was = after.moment, before.poses
    shots = [shot for shot in camera.shots(moment) if was.get(shot.unit) and was.get(shot.target)]
    turn = camera.referee.turn_played(before.moment.turn, moment.turn, lines_of(moment))
    lines = camera.caption(moment)
    if len(lines) > MOST_LINES:
        lines = [*lines[: MOST_LINES - 1], lines[-1]]
    return {
        "number": moment.number,
        "turn": turn_title(camera.referee, turn),
        "is_setup": not turn,
        "lines": [Truncator(line).chars(LONGEST_LINE) for line in lines],
        "reason": Truncator(reason_in(moment)).chars(LONGEST_LINE),
        "changes": {unit: pose for unit, pose in after.poses.items() if pose != was[unit]},
        "move": _move(camera, before, after),
        "shots": [shot._asdict() for shot in shots[:MOST_SHOTS]],
        "damage": [[target, damage] for _, target, damage in moment.hits if damage],
    }


def _film(camera: AnyCamera, match: Match, numbers: Sequence[int]) -> dict[str, Any]:
    """The poses at the first of these events, and a frame for each of the others."""
    scenes = _scenes(camera, match, numbers)
    start = before = next(scenes)
    frames = []
    for scene in scenes:
        frames.append(_frame(camera, before, scene))
        before = scene
    return {"poses": start.poses, "frames": frames}


def shown(camera: AnyCamera, match: Match) -> list[tuple[int, int]]:
    """The number and turn of the start, of each standing event that shows something, and of the last."""
    stack: list[tuple[int, int, str]] = []
    for number, depth, turn, do in Event.of(match).values_list("number", "depth", "turn", "action__do"):
        if do == "undo":
            del stack[depth + 1 :]
        else:
            stack.append((number, turn, do))
    return [each[:2] for each in stack if each[2] not in camera.unseen or each is stack[-1]]


def reel(camera: AnyCamera, match: Match, index: int) -> dict[str, Any] | None:
    """One part of the replay, so that no request reads more than a few states. None past the end."""
    first = index * FRAMES_A_REEL
    numbers = [number for number, _ in shown(camera, match)[first : first + FRAMES_A_REEL + 1]]
    return _film(camera, match, numbers) if numbers else None


def since(camera: AnyCamera, match: Match, number: int) -> dict[str, Any]:
    """What followed that event. There is nothing to show across an undo, or from far behind."""
    numbers = range(number, match.head + 1)
    if 0 <= match.head - number <= MOST_BEHIND:
        depths = Event.of(match).filter(number__gte=number).values_list("depth", flat=True)
        if all(earlier < later for earlier, later in pairwise(depths)):
            return _film(camera, match, numbers)
    return BLANK
