from django.http import HttpRequest
from django_htmx.middleware import HtmxDetails


def is_htmx(request: HttpRequest) -> bool:
    """A refusal can come before the middleware that sets `request.htmx`."""
    return bool(request.htmx if hasattr(request, "htmx") else HtmxDetails(request))
