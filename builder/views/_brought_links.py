"""What a link that is pasted into Import shows. It is looked up here, and never fetched."""

import re
from urllib.parse import unquote, urlsplit

from django.conf import settings
from django.http import HttpRequest

from builder.exchange.reading import Unreadable, shown
from builder.models import Share
from builder.models.kinds import KINDS
from builder.rules._samples import StockAddress
from builder.rules.records import Record
from builder.views.links import reach

_LONGEST = 10_000
_LINK = re.compile(
    r"(?P<host>(?<![\w.-])[\w.-]+(?::[0-9]{1,5})?|\[[0-9a-f:]+\](?::[0-9]{1,5})?)?/(?:"
    r"s/(?P<token>[a-z0-9]+)"
    r"|games/(?P<key>[a-z-]+)/samples/(?P<group>[a-z]+)/(?P<number>[0-9]{1,6})"
    r"|(?P<way_in>hangar/open|m)/[a-z0-9]{8,40}"
    rf"|(?P<kind>{'|'.join(KINDS)})/[a-z0-9]{{12}}"
    r")(?![a-z0-9])"
)
_ANY_LINK = re.compile(r"https?://([^\s/<>]+)")


def _name_of(host: str) -> str:
    return re.sub(r"^www\.|:[0-9]+$", "", host.lower())


def _is_this_site(request: HttpRequest, host: str) -> bool:
    ours = (
        request.get_host(),
        *(urlsplit(url or "").netloc for url in (settings.PUBLIC_URL, settings.LAN_URL)),
    )
    return not host or _name_of(host) in map(_name_of, (*ours, *settings.ALLOWED_HOSTS))


def _may_be_this_site(request: HttpRequest, host: str) -> bool:
    """A computer at home has many addresses, and they change."""
    try:
        return _is_this_site(request, host) or reach(f"//{host}") != "anywhere"
    except ValueError:
        return False


def _elsewhere(host: str) -> Unreadable:
    return Unreadable(
        f"That link is to another site, {shown(host)}, and nothing is fetched from there. "
        "Open it, and bring the JSON file or the text from its Export tab."
    )


def _record_at(request: HttpRequest, link: re.Match[str]) -> Record:
    host = link["host"] or ""
    if not _may_be_this_site(request, host):
        raise _elsewhere(host)
    if link["way_in"]:
        raise Unreadable(
            "That link opens a hangar or a match, and is no share link. Open it in your browser."
        )
    if link["kind"]:
        raise Unreadable("That address works only for its owner. Ask them for a link from its Share tab.")
    record: Record | None
    if link["token"]:
        share = Share.objects.select_related("item").filter(token=link["token"][:40]).first()
        record, cause = share.to_record() if share else None, "It has been revoked, or is cut short"
    else:
        record = StockAddress(link["key"], link["group"], int(link["number"])).record
        cause = "The stock has nothing at that address"
    if isinstance(record, Record):
        return record
    if not _is_this_site(request, host):
        raise _elsewhere(host)
    raise Unreadable(f"That link leads nowhere. {cause}.")


def record_linked_in(request: HttpRequest, text: str) -> Record | None:
    """None if the text has no link. A mail program may have wrapped it in one of its own."""
    plain = unquote(text[:_LONGEST]).lower()
    links = {found[0].partition("/")[2]: found for found in _LINK.finditer(plain)}
    if len(links) > 1:
        raise Unreadable(f"There are {len(links)} different links. Paste one at a time.")
    if links:
        return _record_at(request, *links.values())
    if not (other := _ANY_LINK.search(plain)):
        return None
    if not _is_this_site(request, other[1]):
        raise _elsewhere(other[1])
    raise Unreadable("That link is to no design or army. A share link has /s/ in it.")
