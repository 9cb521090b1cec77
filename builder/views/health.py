from django.db import Error
from django.http import HttpRequest, JsonResponse

from builder.models import Hangar


def health(request: HttpRequest) -> JsonResponse:
    """For a monitor or a load balancer: does this process reach its data?"""
    try:
        Hangar.objects.exists()
        response = JsonResponse({"status": "ok"})
    except Error:
        response = JsonResponse({"status": "no database"}, status=503, headers={"Retry-After": "5"})
    response["Cache-Control"] = "no-store"
    response["Content-Length"] = len(response.content)
    return response
