from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin

from builder.models import Refused, Stale
from builder.views.problems import problem


class RefusalMiddleware(MiddlewareMixin):
    """Turns a refusal that no view handled into a page that gives its reason."""

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        if isinstance(exception, Refused):
            return problem(request, 409, "That cannot be done", str(exception))
        if isinstance(exception, Stale):
            return problem(request, 409, "It has just been changed elsewhere", "Go back and try again.")
        return None
