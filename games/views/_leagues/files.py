"""A league as a file, for its organisers."""

from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from builder.exchange.documents import as_bytes
from builder.exchange.reading import Unreadable, check_size
from builder.views.downloads import download
from builder.views.problems import problem
from builder.views.throttle import throttled
from games._seasons import files
from games.views._leagues.visit import Visit


@require_safe
@throttled("export")
def as_file(request: HttpRequest, visit: Visit) -> HttpResponse:
    if (document := files.export(visit.league)) is None:
        raise Http404
    content = as_bytes(document)
    try:
        check_size(len(content))
    except Unreadable as error:
        advice = f"No site could import it, since {error}. A backup of this whole site still holds it."
        return problem(request, 409, "This league is too large for a file", advice)
    return download(content, "application/json", f"{visit.league.name} league", "json")
