from django.db import Error
from django.http import HttpRequest, JsonResponse

from builder.models import Hangar


def health(request: HttpRequest) -> JsonResponse:
    """For a monitor or a load balancer: does this process reach its data?"""
    try:
        Hangar.objects.exists()
    except Error:
        headers = {"Cache-Control": "no-store", "Retry-After": "5"}
        return JsonResponse({"status": "no database"}, status=503, headers=headers)
    return JsonResponse({"status": "ok"}, headers={"Cache-Control": "no-store"})
