from collections.abc import Sequence
from math import atan2, degrees
from typing import Any

from builder.drawing.epishell.hexmap import layers, whole
from builder.drawing.epishell.shapes import DIAMOND, centre
from builder.rules.epishell.hexes import FACINGS
from games._film.contract import Camera, Pose, Poses, Shot, rounded_share
from games.files.moments import Moment
from games.referees.contract import SIDES
from games.referees.epishell.referee import EpishellReferee
from games.referees.epishell.state import EpishellState, Piece


def _pose(piece: Piece, left: float = 1) -> Pose:
    return Pose(*centre(piece.hex), 60 * FACINGS.index(piece.facing), left)


class EpishellCamera(Camera[EpishellReferee, EpishellState]):
    """It reads only places, structure and objectives, so no allotment can show."""

    template = "games/report/epishell_map.html"
    stylesheets = ("builder/epishell/map.css", "games/tabletop/hex-pieces.css")
    unseen = ("done", "ready", "allot")

    def _flags(self, state: EpishellState) -> Poses:
        """Each objective has a flag for each side, which is on the map while that side holds it."""
        goals = zip(self.referee.field.ground.map.objectives, state.held, strict=True)
        return {
            f"{side}-holds-{number}": Pose(*centre(goal.hex), 0) if holder == side else None
            for number, (goal, holder) in enumerate(goals, 1)
            for side in SIDES
        }

    def _counters(self, state: EpishellState) -> Poses:
        profiles = self.referee.field.profiles
        return {
            unit: _pose(piece, rounded_share(piece.structure / profiles[unit].structure))
            for unit, piece in state.units.items()
        }

    def context(self, state: EpishellState) -> dict[str, Any]:
        hexmap = self.referee.field.ground.map
        return {
            "view_box": whole(hexmap),
            "ground": layers(hexmap),
            "diamond": DIAMOND,
            "flags": self._flags(state).items(),
            "counters": self._counters(state).items(),
        }

    def poses(self, state: EpishellState) -> Poses:
        return {**self._counters(state), **self._flags(state)}

    def way(self, before: EpishellState, after: EpishellState, moment: Moment) -> Sequence[Pose]:
        """The log keeps where a move ended, and not the hexes between, so it is shown as a straight line."""
        start, end = (_pose(state.units[moment.action["unit"]]) for state in (before, after))
        if start[:2] == end[:2] or moment.action["do"] != "move":
            return start, end
        heading = round(degrees(atan2(end.x - start.x, start.y - end.y)))
        return start, start._replace(degrees=heading), end._replace(degrees=heading), end

    def shots(self, moment: Moment) -> Sequence[Shot]:
        action = moment.action
        if action["do"] != "fire":
            return ()
        return (Shot(action["unit"], action["target"], "shell", bool(moment.hits)),)
