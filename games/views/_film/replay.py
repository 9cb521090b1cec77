"""The replay's part of the report. The page holds the final position, and fetches the frames as it plays."""

from itertools import groupby
from typing import Any

from django.template.loader import render_to_string

from games._film._table import camera_for
from games._film.frames import FRAMES_A_REEL, shown
from games.models import Match
from games.referees.contract import SIDES, State

_MOST_MARKS = 16


def _marks(turns: list[int]) -> list[tuple[int, str]]:
    """Where turns begin along the slider. In a long match, only those that have room for their number."""
    marks: list[tuple[int, str]] = []
    steps, last = len(turns) - 1, -len(turns)
    for turn, [(index, _), *_] in groupby(enumerate(turns), lambda each: each[1]):
        if turn and (index - last) * _MOST_MARKS >= steps:
            marks.append((turn, f"{100 * index / steps:.1f}%"))
            last = index
    return marks


def replay_context(match: Match, state: State) -> dict[str, Any] | None:
    camera = camera_for(match.opening)
    if camera is None:
        return None
    turns = [turn for _, turn in shown(camera, match)]
    return {
        "map": render_to_string(camera.template, camera.context(state)),
        "stylesheets": camera.stylesheets,
        "steps": len(turns) - 1,
        "frames_a_reel": FRAMES_A_REEL,
        "marks": _marks(turns) if turns[1:] else [],
        "turn_word": camera.referee.turn_word,
        "leads": len(match.opening.computers) == len(SIDES),
    }
