"""Who is asking, and what they may touch. Every view fetches through here."""

from collections.abc import Callable
from typing import TypeVar

from django.conf import settings
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponseBase
from django.shortcuts import get_object_or_404

from builder.models import Hangar, Item, Receipt, Refused
from builder.views._browser import browser_mark, seal_of

ItemT = TypeVar("ItemT", bound=Item)
COOKIE = "hangar"
# Browsers cap a cookie's life at 400 days, so each new item and each visit to the hangar renews it.
COOKIE_SECONDS = 400 * 24 * 60 * 60
# The keys of the hangars that this browser held before, latest first.
_ASIDE_COOKIE = "hangars_aside"
_MOST_ASIDE = 20
# Tells the next page's script to clear the live sheets that this device keeps.
_LEFT_COOKIE = "hangar_left"


def _hangar_of(receipt: Receipt) -> Hangar | None:
    """The hangar that its reply gave the browser, unless that has a new link or an account since."""
    hangar = Hangar.objects.filter(pk=receipt.hangar_number or 0).first()
    return hangar if seal_of(hangar) == receipt.hangar_seal else None


def _collect_new_key(request: HttpRequest, old_key: str) -> None:
    """If this browser replaced its own key and missed the reply, it is not locked out."""
    if sender := browser_mark(request, old_key):
        for receipt in Receipt.objects.filter(sender=sender, ended_key=True):
            if hangar := _hangar_of(receipt):
                use_hangar(request, hangar)


def current_hangar(request: HttpRequest) -> Hangar | None:
    if "_hangar" not in vars(request):
        key = request.COOKIES.get(COOKIE, "")
        vars(request)["_hangar"] = Hangar.objects.filter(key=key).first() if key.isalnum() else None
        if key and not vars(request)["_hangar"]:
            _collect_new_key(request, key)
    hangar: Hangar | None = vars(request)["_hangar"]
    return hangar


def _is_shut_out(request: HttpRequest) -> bool:
    """Whether the view looked for this browser's hangar, and its key opens none any more."""
    looked_in_vain = vars(request).get("_hangar", True) is None and not vars(request).get("_hangar_changed")
    return looked_in_vain and bool(request.COOKIES.get(COOKIE))


def _hangars_aside(request: HttpRequest) -> list[Hangar]:
    """Those with work and no account that this browser left for another. It may be their only way in."""
    keys = [key for key in request.COOKIES.get(_ASIDE_COOKIE, "").split(".")[:_MOST_ASIDE] if key.isalnum()]
    found = Hangar.objects.filter(key__in=keys, user=None)
    return sorted(found, key=lambda hangar: keys.index(hangar.key))


def _leave_hangar(request: HttpRequest) -> str:
    """Goes back to the hangar that was last set aside, or to none. Gives what to tell the player."""
    vars(request)["_hangar_left"] = True
    use_hangar(request, next(iter(_hangars_aside(request)), None))
    return " This browser has its earlier hangar again." if current_hangar(request) else ""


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
        if (hangar := current_hangar(request)) and hangar.key != key:
            return get_object_or_404(items, pk=item_id, hangar=hangar)
    raise Http404


def _set_cookie(response: HttpResponseBase, name: str, value: str) -> None:
    if value:
        secure = settings.SESSION_COOKIE_SECURE
        response.set_cookie(name, value, COOKIE_SECONDS, secure=secure, httponly=True, samesite="Lax")
    else:
        response.delete_cookie(name)


def _has_account(key: str) -> bool:
    return Hangar.objects.filter(key=key).exclude(user=None).exists()


def _hand_over(request: HttpRequest, response: HttpResponseBase) -> None:
    hangar, old_key = current_hangar(request), request.COOKIES.get(COOKIE, "")
    key, aside = hangar.key if hangar else "", _hangars_aside(request)
    _set_cookie(response, COOKIE, key)
    left_an_account = old_key != key and old_key.isalnum() and _has_account(old_key)
    if left_an_account or vars(request).get("_hangar_left"):
        response.set_cookie(
            _LEFT_COOKIE, "1", COOKIE_SECONDS, secure=settings.SESSION_COOKIE_SECURE, samesite="Lax"
        )
    if old_key != key and old_key.isalnum():
        aside[:0] = [left for left in Hangar.objects.filter(key=old_key, user=None) if left.has_work()]
    if aside or _ASIDE_COOKIE in request.COOKIES:
        keys = dict.fromkeys(each.key for each in aside if each.key != key)
        _set_cookie(response, _ASIDE_COOKIE, ".".join(list(keys)[:_MOST_ASIDE]))


def hangar_cookie_middleware(
    get_response: Callable[[HttpRequest], HttpResponseBase],
) -> Callable[[HttpRequest], HttpResponseBase]:
    def middleware(request: HttpRequest) -> HttpResponseBase:
        response = get_response(request)
        if vars(request).get("_hangar_changed"):
            _hand_over(request, response)
        return response

    return middleware
