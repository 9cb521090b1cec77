"""A form applies once, however often it is sent.

Each form carries a random `once`. A post that ends in a redirect leaves a receipt, and the same post again
gets that redirect, and the hangar that came with it, without reaching the view.
"""

import time
from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta

from django.contrib import messages
from django.db import Error
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect
from django.utils import timezone
from django_htmx.http import HttpResponseClientRedirect

from builder.models import Hangar, Receipt
from builder.views._browser import browser_mark, digest, seal_of
from builder.views._htmx import is_htmx
from builder.views._storage_faults import reply_to
from builder.views.access import COOKIE, _hangar_of, current_hangar, use_hangar
from builder.views.problems import problem

KEPT_FOR = timedelta(days=7)
PATIENCE_SECONDS = 15


def _sending(request: HttpRequest) -> str | None:
    if request.method != "POST":
        return None
    # An editor's autosave posts its form's field too, but goes by its revision.
    once = request.headers.get("X-Once") if is_htmx(request) else request.POST.get("once")
    fields = sorted(pair for pair in request.POST.lists() if pair[0] not in ("csrfmiddlewaretoken", "once"))
    return digest(once, request.get_full_path(), fields) if once else None


def _marks(request: HttpRequest) -> dict[str, str]:
    key = request.COOKIES.get(COOKIE, "")
    return {"sender": browser_mark(request, key), "sender_key": key and digest(key)}


def _again(request: HttpRequest, receipt: Receipt) -> HttpResponse:
    if any(mark and mark == getattr(receipt, column) for column, mark in _marks(request).items()):
        hangar = _hangar_of(receipt)
        if receipt.hangar_seal == seal_of(hangar):
            use_hangar(request, hangar)
    messages.info(request, "That had gone through already, so it was not done twice.")
    if is_htmx(request):
        return HttpResponseClientRedirect(receipt.location)
    return redirect(receipt.location)


def _settle(request: HttpRequest, sending: str, response: HttpResponseBase) -> None:
    receipts = Receipt.objects.filter(sending=sending)
    location = response.get("Location") or response.get("HX-Redirect")
    if not location:
        receipts.delete()
        return
    hangar, old_key = current_hangar(request), request.COOKIES.get(COOKIE, "")
    is_new = (hangar.key if hangar else "") != old_key
    receipts.update(
        location=location,
        hangar_number=hangar.pk if hangar and is_new else None,
        hangar_seal=seal_of(hangar) if is_new else "",
        ended_key=is_new and old_key.isalnum() and not Hangar.objects.filter(key=old_key).exists(),
    )
    Receipt.objects.filter(at__lt=timezone.now() - KEPT_FOR).delete()


def _claim(request: HttpRequest, sending: str) -> HttpResponse | None:
    """None for the first of its kind, and otherwise the reply.

    No transaction spans the view, since SQLite would stand still while a password is hashed or a file read.
    """
    deadline = time.monotonic() + PATIENCE_SECONDS
    while True:
        receipt, is_first = Receipt.objects.get_or_create(sending=sending, defaults=_marks(request))
        if is_first:
            return None
        if receipt.location:
            return _again(request, receipt)
        if time.monotonic() > deadline:
            advice = (
                "It is still being done, or was cut short. See whether it was done before you do it again."
            )
            return problem(request, 409, "That was sent already", advice)
        time.sleep(0.1)


def once_middleware(
    get_response: Callable[[HttpRequest], HttpResponseBase],
) -> Callable[[HttpRequest], HttpResponseBase]:
    def middleware(request: HttpRequest) -> HttpResponseBase:
        if not (sending := _sending(request)):
            return get_response(request)
        try:
            if reply := _claim(request, sending):
                return reply
        except Error as error:
            if reply := reply_to(request, error):
                return reply
            raise
        response = get_response(request)
        # The view's reply is true even if its receipt cannot be written.
        with suppress(Error):
            _settle(request, sending, response)
        return response

    return middleware
