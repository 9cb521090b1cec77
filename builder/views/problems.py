"""Replies that say what went wrong and what to do next."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render


def problem(request: HttpRequest, status: int, title: str, advice: str) -> HttpResponse:
    """A whole page, or for a script one plain sentence to show beside the player's unsaved work."""
    if request.headers.get("HX-Request") or request.headers.get("Sec-Fetch-Dest") == "empty":
        response = HttpResponse(f"{title}. {advice}", "text/plain; charset=utf-8", status)
        response["HX-Reswap"] = "none"
    else:
        context = {"status": status, "title": title, "advice": advice}
        response = render(request, "errors/problem.html", context, status=status)
    response["Cache-Control"] = "no-store"
    return response
