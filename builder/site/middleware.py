import logging
from collections.abc import Callable
from typing import Any

from django.http import HttpRequest, HttpResponseBase
from django.middleware.gzip import GZipMiddleware

from builder.site._middleware import HealthCheck, PrivateByDefault, RefuseMalformed, TrustProxy
from builder.views._storage_faults import StorageFaults

logger = logging.getLogger(__name__)
_WORTH_COMPRESSING = ("text/", "application/json", "application/manifest+json", "image/svg")


class CompressText(GZipMiddleware):
    """PDFs, pictures and archives are packed already."""

    def process_response(self, request: HttpRequest, response: HttpResponseBase) -> HttpResponseBase:
        if response.get("Content-Type", "").startswith(_WORTH_COMPRESSING):
            return super().process_response(request, response)
        return response


class Gate(HealthCheck):
    """For a host's own settings that name it: the middleware that ours list one by one."""

    process_view = RefuseMalformed.process_view
    process_exception = StorageFaults.process_exception

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        inner: Any = get_response
        for middleware in (StorageFaults, RefuseMalformed, PrivateByDefault, TrustProxy):
            inner = middleware(inner)
        super().__init__(inner)
