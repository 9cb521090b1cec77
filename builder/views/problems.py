"""Replies that say what went wrong and what to do next."""

import logging

from django.conf import settings
from django.core.exceptions import RequestDataTooBig, TooManyFieldsSent, TooManyFilesSent
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django_htmx.http import reswap

from builder.rules import limits
from builder.views._htmx import is_htmx
from builder.views.access import _is_shut_out

logger = logging.getLogger(__name__)


def _sentence(status: int, title: str, advice: str) -> HttpResponse:
    headers = {"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff"}
    return reswap(
        HttpResponse(f"{title}. {advice}", "text/plain; charset=utf-8", status, headers=headers), "none"
    )


def _is_from_a_script(request: HttpRequest) -> bool:
    headers = request.headers
    # A page that comes through the service worker has no destination either, but asks for HTML.
    is_fetch = headers.get("Sec-Fetch-Dest") == "empty" and "text/html" not in headers.get("Accept", "")
    return is_fetch or is_htmx(request)


def problem(request: HttpRequest, status: int, title: str, advice: str, **extra: object) -> HttpResponse:
    """A whole page, or for a script one plain sentence to show beside the player's unsaved work."""
    if _is_from_a_script(request):
        return _sentence(status, title, advice)
    may_retry = status == 429 or status >= 500
    context = {"status": status, "title": title, "advice": advice, "may_retry": may_retry, **extra}
    try:
        page = render_to_string("errors/problem.html", context, request)
    except Exception:
        # Whatever broke the request may break the site's frame too.
        logger.exception("The error page could not be drawn")
        return _sentence(status, title, advice)
    return HttpResponse(page, status=status, headers={"Cache-Control": "no-store"})


def unknown_host() -> HttpResponse:
    """Bare text, since a page would be built from the address that we distrust."""
    advice = f"Go to {settings.PUBLIC_URL}/ instead."
    if not settings.PUBLIC_URL:
        advice = "If you run it, start it with --lan for your own network, or set MECHWRIGHT_URL."
    return _sentence(400, "This Mechwright does not answer to that address", advice)


def too_large(request: HttpRequest) -> HttpResponse:
    advice = f"The limit is {limits.FILE_BYTES // 2**20} MB. Nothing was changed. Go back and send less."
    return problem(request, 413, "That is too large", advice)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, RequestDataTooBig):
        return too_large(request)
    if isinstance(exception, TooManyFieldsSent | TooManyFilesSent):
        return problem(
            request, 400, "That is too much at once", "Nothing was changed. Go back and send less."
        )
    advice = "Nothing was changed. Go back, reload the page and try again."
    return problem(request, 400, "That request could not be read", advice)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    advice = str(exception) or "Only its owner can. If that is you, open your private link or sign in."
    return problem(request, 403, "You cannot do that from here", advice, offer_sign_in=True)


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    if reason.startswith(("Origin checking", "Referer checking")):
        advice = (
            "It came from another address than this site's own, so nothing was changed. "
            "If you host this site, set MECHWRIGHT_URL to the address in your browser."
        )
    elif settings.CSRF_COOKIE_NAME not in request.COOKIES:
        advice = "Nothing was changed. Allow cookies for this site, then reload the page and try again."
    else:
        advice = "The page was out of date, so nothing was changed. Reload it and try again."
    return problem(request, 403, "That form was not accepted", advice)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    was_live = request.path.endswith("/live/")
    if request.path.startswith(("/s/", "/m/", "/f/", "/l/")):
        advice = "It was mistyped, or its owner has withdrawn it. Ask them for a new one."
        return problem(request, 404, "This link leads nowhere", advice, offer_live_games=was_live)
    if request.path.startswith("/hangar/open/"):
        advice = (
            "It was mistyped or replaced, or its work has moved into an account. "
            "Sign in, or copy the link again from a device where your hangar is open."
        )
        return problem(request, 404, "This private link opens no hangar", advice, offer_sign_in=True)
    if _is_shut_out(request):
        advice = "It was replaced, or its hangar moved or deleted. Open the new link here, or sign in."
        title = "This device's private link no longer works"
        return problem(request, 404, title, advice, offer_sign_in=True, explains_key=True)
    advice = (
        "It may have been deleted, or belong to another hangar. If it is yours, open your private link "
        "or sign in. If it is a friend's, ask them for its share link."
    )
    return problem(
        request, 404, "There is nothing here", advice, offer_sign_in=True, offer_live_games=was_live
    )


def server_error(request: HttpRequest) -> HttpResponse:
    advice = (
        "The fault is ours, and all that you had saved is safe. Try again. "
        "If it keeps happening, tell whoever runs this site: their log has the details."
    )
    return problem(request, 500, "Something broke", advice)
