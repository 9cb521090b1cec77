"""The hint for the newcomer's screen, from the log and from what is picked on the board."""

from games._hints.choosing import topic_of
from games._hints.first_battle import NEWCOMER
from games._hints.wording import Hint, hints
from games.boards.full_mech._table_shots import open_targets, shot_at
from games.boards.full_mech.picks import MatchView, picked
from games.files.moments import Moment, standing
from games.models import Event, Match

MOST_EVENTS = 400
"""A battle takes about 50. Past these it has no hint but its last."""


def _step(view: MatchView) -> str | None:
    state = view.state
    if not view.my_go:
        return None
    if state.placing:
        return "placing"
    if state.check:
        return "threshold"
    if state.active:
        return None if all(shot_at(view, target).why_not for target in open_targets(view)) else "firing"
    return "choice" if state.chooser else "moving" if state.to_act else "initiative"


def _topic(match: Match, head: Moment, view: MatchView) -> str | None:
    if view.state.winner:
        return "won" if view.state.winner == NEWCOMER else "not-won"
    if head.number > MOST_EVENTS:
        return None
    moments = list(Event.of(match)[: MOST_EVENTS + 1].moments(states=False))
    step = _step(view)
    topic = topic_of(view.referee, standing(moments), step)
    # The first move is explained in two parts, before and after a place is tapped.
    return "pace" if topic == "moving" and (view.picks.get("to") or step is None) else topic


def hint_for(match: Match, head: Moment, view: MatchView) -> Hint | None:
    referee, state = view.referee, view.state
    unit = picked(view.picks, "unit", referee.ids(NEWCOMER), referee.ids(NEWCOMER)[0])
    topic = _topic(match, head, view)
    return hints(referee, state.units[unit].engine(referee.unit(unit)))[topic] if topic else None
