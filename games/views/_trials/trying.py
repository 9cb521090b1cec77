from django.http import Http404, HttpRequest, HttpResponse

from builder.models import Item


def try_my_list(request: HttpRequest, item: Item) -> HttpResponse:
    raise Http404
