from django.http import Http404, HttpRequest, HttpResponse


def tables(request: HttpRequest) -> HttpResponse:
    raise Http404
