"""Who is asking, and what they may touch. Every view fetches through here."""

from collections.abc import Callable
from typing import TypeVar

from django.conf import settings
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponseBase

from builder.models import Hangar, Item, Refused

ItemT = TypeVar("ItemT", bound=Item)
COOKIE = "hangar"
# Browsers cap a cookie's life at 400 days, so each new item and each visit to the hangar renews it.
COOKIE_SECONDS = 400 * 24 * 60 * 60


def current_hangar(request: HttpRequest) -> Hangar | None:
    if "_hangar" not in vars(request):
        key = request.COOKIES.get(COOKIE, "")
        vars(request)["_hangar"] = Hangar.objects.filter(key=key).first() if key.isalnum() else None
    hangar: Hangar | None = vars(request)["_hangar"]
    return hangar


def use_hangar(request: HttpRequest, hangar: Hangar | None) -> None:
    """Gives this browser the hangar, or with None takes it away."""
    vars(request).update(_hangar=hangar, _hangar_changed=True)


def hangar_for_writing(request: HttpRequest) -> Hangar:
    """The visitor's hangar, made at their first write. Never call it on a GET."""
    hangar = current_hangar(request)
    if hangar is None:
        if settings.CLOSED:
            raise Refused("This site is closed to new hangars. Sign in, or ask its host for a private link.")
        hangar = Hangar.objects.create()
    use_hangar(request, hangar)
    return hangar


def owned(request: HttpRequest, model: type[ItemT], item_id: str) -> ItemT:
    """The visitor's own item, in the bin or not. Anyone else's is as good as missing."""
    key = request.COOKIES.get(COOKIE, "")
    if key.isalnum() and item_id.isalnum():
        items: QuerySet[ItemT] = QuerySet(model)
        for item in items.filter(pk=item_id, hangar__key=key):
            return item
    raise Http404


def hangar_cookie_middleware(
    get_response: Callable[[HttpRequest], HttpResponseBase],
) -> Callable[[HttpRequest], HttpResponseBase]:
    def middleware(request: HttpRequest) -> HttpResponseBase:
        response = get_response(request)
        if vars(request).get("_hangar_changed"):
            if hangar := current_hangar(request):
                secure = settings.SESSION_COOKIE_SECURE
                response.set_cookie(
                    COOKIE, hangar.key, COOKIE_SECONDS, secure=secure, httponly=True, samesite="Lax"
                )
            else:
                response.delete_cookie(COOKIE)
        return response

    return middleware
