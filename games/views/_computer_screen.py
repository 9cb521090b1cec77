"""What the computer and the app's table add to a seat's screen."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from django.http import HttpRequest
from django.template.loader import render_to_string

from games._computer import table_news
from games._computer._table import SEATINGS, why_not
from games._computer.account import account, damage_in
from games._verdict import explanation
from games.boards.contract import View
from games.files.moments import Moment, standing
from games.files.opening import Opening
from games.models import Event, Seat
from games.players._contract import LEVELS, Level
from games.referees.contract import Go, State
from games.story import Told


def go_in(opening: Opening, state: State) -> Go:
    """A step that either side may take is the owner's against the computer, or else the person's."""
    go = opening.referee.go(state)
    if len(opening.computers) != 1:
        return go
    people = tuple(side for side in go.sides if side not in opening.computers)
    return replace(go, sides=SEATINGS[opening.game].due(opening.referee, state) or people)


def _rematch(request: HttpRequest, seat: Seat, level: Level) -> str:
    """Apart from the screen, which is drawn without the request and so has no CSRF token."""
    context = {"seat": seat, "level": level, "other_levels": [each for each in LEVELS if each != level]}
    return render_to_string("games/computer/rematch.html", context, request)


def _table_context(seat: Seat, view: View[Any, Any], told: Sequence[Told]) -> dict[str, Any]:
    news = table_news.since_deciding(told, seat.confidant)
    damage = damage_in(view.referee, view.state, news)
    brief_damage = [table_news.by_ids(view.referee, phrase) for phrase in damage]
    return {
        "news": [table_news.in_full(view.referee, each) for each in news],
        "headlines": table_news.in_brief(view.referee, news, brief_damage),
        "damage": damage,
        "awaited": "" if view.my_go else table_news.awaited(view.state),
    }


def _why_it_ended(seat: Seat, view: View[Any, Any], head: Moment) -> str:
    stands = standing(Event.of(seat.match).filter(number__lte=head.number).moments(states=False))
    return " ".join(explanation(view.referee, view.state, stands)) if stands[-1].number else ""


def computer_context(
    request: HttpRequest, seat: Seat, view: View[Any, Any], told: Sequence[Told]
) -> dict[str, Any]:
    opening = seat.match.opening
    context: dict[str, Any] = {"may_be_advised": bool(seat.sides) and not why_not(opening)}
    seating = SEATINGS[opening.game]
    is_on_table = seating.is_on_table(view.referee)
    if is_on_table:
        context |= _table_context(seat, view, told)
    if view.state.winner and (is_on_table or opening.computers):
        context["why_it_ended"] = _why_it_ended(seat, view, told[-1].moment)
    if len(opening.computers) != 1:
        return context
    if not is_on_table:
        news = account(opening, told)
        context |= {"account": news, "damage": damage_in(view.referee, view.state, news)}
    (level,) = opening.computers.values()
    own = [each for each in told if each.moment.number and each.moment.seat not in opening.computers]
    is_whole_log = not told[0].moment.number
    return context | {
        "level": level,
        "rematch_html": _rematch(request, seat, level) if view.state.winner and seat.sides else "",
        "computers_go": view.go and any(side in opening.computers for side in view.go.sides),
        "seen_secret": seating.seen_secret(view.state, told) if view.my_go else "",
        "nothing_to_undo": is_whole_log and all(each.undone or each.moment.is_undo for each in own),
    }
