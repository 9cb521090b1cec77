from django.db import Error
from django.http import HttpRequest, JsonResponse

from builder._storage.file_watch import is_database_in_place
from builder.models import Hangar
from builder.views._storage_faults import MOVED, fault_in, present_fault


def _status() -> str:
    if not is_database_in_place():
        return MOVED.name
    try:
        Hangar.objects.exists()
    except Error as error:
        return fault.name if (fault := fault_in(error)) else "no database"
    return fault.name if (fault := present_fault()) else "ok"


def health(request: HttpRequest) -> JsonResponse:
    """For a monitor or a load balancer: can this process read and write its data?"""
    response = JsonResponse({"status": (status := _status())})
    if status != "ok":
        response.status_code, response["Retry-After"] = 503, "5"
    response["Cache-Control"] = "no-store"
    response["Content-Length"] = len(response.content)
    return response
