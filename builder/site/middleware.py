import logging
from collections.abc import Callable
from typing import Any

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.middleware.gzip import GZipMiddleware

from builder.site._middleware import HealthCheck, PrivateByDefault, RefuseMalformed, TrustProxy
from builder.views._storage_faults import StorageFaults, reply_to

logger = logging.getLogger(__name__)
_WORTH_COMPRESSING = ("text/", "application/json", "application/manifest+json", "image/svg")


class CompressText(GZipMiddleware):
    """PDFs, pictures and archives are packed already."""

    def process_response(self, request: HttpRequest, response: HttpResponseBase) -> HttpResponseBase:
        if response.get("Content-Type", "").startswith(_WORTH_COMPRESSING):
            return super().process_response(request, response)
        return response


class Gate:
    """For a host's own settings that name it: the middleware that ours list one by one."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        self.get_response: Any = get_response
        for middleware in (StorageFaults, RefuseMalformed, PrivateByDefault, TrustProxy, HealthCheck):
            self.get_response = middleware(self.get_response)

    def __call__(self, request: HttpRequest) -> Any:
        return self.get_response(request)

    def process_view(self, request: HttpRequest, *_: object) -> None:
        RefuseMalformed.process_view(request)

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        return reply_to(request, error)
