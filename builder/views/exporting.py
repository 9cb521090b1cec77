"""A design, an army or the whole hangar as files and text."""

from collections.abc import Callable
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.cache import cache_control, never_cache
from django.views.decorators.http import require_safe

from builder.exchange._chat.parts import MESSAGE_LENGTH, in_parts, length_of
from builder.exchange._export import Export
from builder.exchange._leagues import league_files
from builder.exchange._matches import match_files
from builder.exchange.archive import split_into_parts as split_into_parts
from builder.exchange.archive import write_archive
from builder.exchange.documents import army_schema, as_bytes, design_schema, document_of
from builder.exchange.spreadsheets.armies import has_sheets, write_csv, write_xlsx
from builder.exchange.text import STYLES, Style, _set_as_text, as_text
from builder.rules._house_rules import HouseRules
from builder.rules.army import Army
from builder.views._browser import digest
from builder.views._share_links import LINK_GONE, NO_LINK, link_options, links_of
from builder.views.access import current_hangar
from builder.views.downloads import download
from builder.views.subject import Subject
from builder.views.throttle import throttled

_LONGEST_IN_PARTS = 100_000
_XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
_SCHEMAS: dict[str, Callable[[], dict[str, Any]]] = {
    "army": army_schema,
    "design": design_schema,
    "match": lambda: match_files().schema(),
    "league": lambda: league_files().schema(),
}


def _about_text(text: str, style: Style) -> dict[str, Any]:
    length = length_of(text)
    parts = in_parts(text, style.around_list) if MESSAGE_LENGTH < length <= _LONGEST_IN_PARTS else []
    return {
        "length": f"{length:,}",
        "is_one_message": length <= MESSAGE_LENGTH,
        "parts": [(part, f"{length_of(part):,}") for part in parts],
    }


def _text_of(subject: Subject, style: Style) -> str | None:
    if isinstance(subject.record, HouseRules):
        return _set_as_text(subject.game, subject.record, style)
    return as_text(subject.army, style) if subject.army else None


@require_safe
def options(request: HttpRequest, subject: Subject) -> HttpResponse:
    style = request.GET.get("as", "")
    style = style if style in STYLES else "plain"
    links, wanted = links_of(subject), request.GET.get("link", NO_LINK)
    link = links.get(wanted)
    text = _text_of(link.shown if link else subject, STYLES[style])
    text = text and text + (f"\n{link.promise}: {link.address}\n" if link else "")
    context = {
        "subject": subject,
        "link": link,
        "link_key": wanted if link else NO_LINK,
        "links": link_options(links) if links else {},
        "link_refusal": "" if link or wanted == NO_LINK else LINK_GONE,
        "style": style,
        "styles": {key: each.title for key, each in STYLES.items()},
        "text": text,
        **(_about_text(text, STYLES[style]) if text else {}),
        "has_sheets": subject.army and has_sheets(subject.game),
    }
    return render(request, "builder/exchange/export.html", context)


@require_safe
def as_json(request: HttpRequest, subject: Subject) -> HttpResponse:
    content = as_bytes(document_of(subject.record), indent=1)
    if "download" in request.GET:
        return download(content, "application/json", subject.name, "json")
    return HttpResponse(content, "application/json")


def _rows_of(subject: Subject) -> Army[Any]:
    if not (subject.army and has_sheets(subject.game)):
        raise Http404
    return subject.army


@require_safe
def as_csv(request: HttpRequest, subject: Subject) -> HttpResponse:
    return download(write_csv(_rows_of(subject)), "text/csv; charset=utf-8", subject.name, "csv")


@require_safe
@throttled("export")
def as_xlsx(request: HttpRequest, subject: Subject) -> HttpResponse:
    return download(write_xlsx(_rows_of(subject)), _XLSX, subject.name, "xlsx")


@require_safe
@never_cache
@throttled("export")
def whole_hangar(request: HttpRequest) -> HttpResponse:
    if not (hangar := current_hangar(request)):
        return redirect("hangar-link")
    return _archive(
        request,
        Export(hangar),
        "hangar",
        lambda **about: render(request, "builder/exchange/parts.html", about),
    )


def _archive(
    request: HttpRequest, export: Export, what: str, list_parts: Callable[..., HttpResponse]
) -> HttpResponse:
    """The archive, or the part that is asked for, or else the page that lists its parts."""
    name = f"mechwright {what} {timezone.now():%Y-%m-%d}"
    parts = {str(number): part for number, part in enumerate(export.parts, 1)}
    wanted, plan = request.GET.get("part", ""), digest(export.parts)[:12]
    if len(parts) == 1:
        return download(write_archive(export.members(parts["1"])), "application/zip", name, "zip")
    # Parts of two different plans could leave something out between them.
    has_changed = request.GET.get("plan", plan) != plan
    if wanted not in parts or has_changed:
        return list_parts(numbers=list(parts), plan=plan, has_changed=has_changed)
    content = write_archive(export.members(parts[wanted]))
    return download(content, "application/zip", f"{name} part {wanted}", "zip")


@require_safe
@cache_control(max_age=3600)
@throttled("export")
def schema(request: HttpRequest, name: str) -> HttpResponse:
    if name not in _SCHEMAS:
        raise Http404
    return HttpResponse(as_bytes(_SCHEMAS[name](), indent=1), "application/schema+json")
