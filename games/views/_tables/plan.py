"""Printing a table's set-up plan."""

from django.core.exceptions import ValidationError
from django.http import Http404, HttpRequest, HttpResponseBase
from django.urls import reverse
from django.views.decorators.http import require_safe

from builder.views.printing.flow import Printout, serve_printout
from builder.views.problems import problem
from games.boards.full_mech._chosen_table import ChosenTable
from games.boards.full_mech._setup_form import TableForm
from games.files.moments import state_of
from games.models import Event, Seat
from games.referees.full_mech._setup import MatchTable
from games.referees.full_mech.referee import FullMechReferee
from games.secrecy import state_for
from games.tabletop._arranging import CannotArrange
from games.views._tables.plan_map import Mech
from games.views._tables.plan_sheet import plan_document, title_of


def _serve(request: HttpRequest, table: MatchTable, mechs: list[Mech], back_url: str) -> HttpResponseBase:
    printout = Printout(
        title_of(table), lambda paper, _: plan_document(table, mechs, paper), back_url=back_url
    )
    return serve_printout(request, printout)


def of_a_table(request: HttpRequest) -> HttpResponseBase:
    code, typed_limit = request.GET.get("table", "proving-ground"), request.GET.get("turn_limit", "")
    try:
        table = ChosenTable.read(code).table(TableForm.base_fields["turn_limit"].clean(typed_limit))
    except CannotArrange as error:
        return problem(request, 400, "That address holds no table", str(error))
    except ValidationError as error:
        return problem(request, 400, "That is no turn limit", error.messages[0])
    return _serve(request, table, [], reverse("tables", query={"table": code, "turn_limit": typed_limit}))


@require_safe
def of_a_match(request: HttpRequest, seat: Seat) -> HttpResponseBase:
    """With the mechs where they stood before the first turn."""
    referee = seat.match.opening.referee
    if not isinstance(referee, FullMechReferee) or not referee.table:
        raise Http404
    placed = Event.of(seat.match).filter(turn=0).latest_moment()
    places = state_for(referee, state_of(referee, placed), None).on_table.places
    mechs = [
        Mech(unit, referee.units[unit].label, place) for unit in referee.units if (place := places[unit])
    ]
    return _serve(request, referee.table, mechs, seat.get_absolute_url())
