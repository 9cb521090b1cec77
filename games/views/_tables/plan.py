from django.http import Http404, HttpRequest, HttpResponse

from games.models import Seat


def of_a_match(request: HttpRequest, seat: Seat) -> HttpResponse:
    raise Http404
