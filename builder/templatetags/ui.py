"""Tags that every template has without loading them."""

from datetime import datetime
from functools import cache
from typing import Any

from django import template
from django.template.defaulttags import CsrfTokenNode
from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString, mark_safe
from django.utils.timesince import timesince

from builder._pacing import give_way
from builder.drawing.qr import qr_svg
from builder.models.hangar import HOUSE_RULES_KINDS, new_token
from builder.models.kinds import KINDS
from builder.rules._house_rules import HouseRules
from builder.rules.game import Game
from builder.rules.table import GAMES
from builder.templatetags import _photos, fields
from builder.views import links
from builder.views._army_query import army_query
from builder.views._unit_details import Allowance
from builder.views.access import _is_shut_out
from builder.views.subject import Subject

register = template.Library()
register.filter(links.reach)
register.filter("is_shut_out", _is_shut_out)
register.simple_tag(fields.icon)
for _tag in (fields.field, fields.notes, fields.live):
    register.simple_tag(_tag, takes_context=True)
register.simple_tag(fields.control)
register.simple_tag(fields.stepper)
register.simple_tag(_photos.photo)
register.filter(_photos.cover_photo)
register.filter(_photos.line_up)
register.simple_tag(_photos.photo_field, takes_context=True)

# Each section's title, its address, and the other starts of addresses that belong to it.
# Five fit across a phone.
_SECTIONS = (
    ("Design", "/games/{}/", ("/games/",)),
    ("Hangar", "/hangar/", (*(f"/{kind}/" for kind in KINDS), "/account/", "/live/", "/trials/")),
    ("Matches", "/matches/", ("/m/",)),
    ("Leagues", "/leagues/", ("/l/",)),
    ("Rules", "/rules/{}/", ("/rules/", "/odds/", "/compare/")),
)


def _game_key(context: template.Context, path: str) -> str:
    """The game that the page is about, or else the first."""
    holders = (context.get("subject"), context.get("match"))
    games = (context.get("game"), *(getattr(holder, "game", None) for holder in holders))
    keys = (*(game.key for game in games if isinstance(game, Game)), *path.split("/"), *GAMES)
    return next(key for key in keys if key in GAMES)


@register.simple_tag(takes_context=True)
def main_links(context: template.Context) -> SafeString:
    path = getattr(context.get("request"), "path", "")
    key = _game_key(context, path)
    sections = [(url.format(key), title, path.startswith((url, *others))) for title, url, others in _SECTIONS]
    return render_to_string("builder/parts/links.html", {"links": sections, "current": "true"})


@register.simple_tag
def item_tabs(subject: Subject, current: str) -> SafeString:
    """A design that was opened from an army stays so from tab to tab."""
    query = army_query(subject.request.GET.get("army", "")) if subject.item else ""
    tabs = {
        "": "Edit" if subject.item else "View",
        "print": "Print",
        "share": "Share",
        "export": "Export",
        "prices": "Prices",
        "try": mark_safe('Try<span class="wide-only"> my list</span>'),
        "history": "History",
    }
    left_out = ("share", "history") * (not subject.item) + ("print",) * (not subject.model.PRINTS)
    left_out += ("prices",) * (not isinstance(subject.record, HouseRules))
    left_out += ("try",) * (not (subject.item and subject.is_army and subject.game.has_computer))
    shown = [
        (subject.url(route) + query, tabs[route], route == current) for route in tabs if route not in left_out
    ]
    return render_to_string("builder/parts/links.html", {"links": shown, "current": "page"})


@cache
def _optional_template(game: Game, name: str) -> template.Template | None:
    try:
        return template.Engine.get_default().get_template(f"builder/{game.slug}/{name}.html")
    except template.TemplateDoesNotExist:
        return None


@register.simple_tag(takes_context=True)
def game_part(context: template.Context, game: Game, name: str, **extra: Any) -> str:
    """Includes `builder/<game>/<name>.html` if the game has one."""
    if found := _optional_template(game, name):
        with context.push(game=game, **extra):
            return found.render(context)
    return ""


@register.simple_tag(takes_context=True)
def picture(context: template.Context, game: Game, kind: str, record: Any) -> str:
    return game_part(context, game, f"{kind}_picture", record=record)


@register.simple_tag(takes_context=True, name="csrf_token")
def _csrf_token(context: template.Context) -> SafeString:
    """It comes with a `once`, so that no form can be left out. See `views/_once.py`."""
    once = format_html('<input type="hidden" name="once" value="{}">', new_token())
    return mark_safe(CsrfTokenNode().render(context) + once)


@register.simple_tag
def moment(when: datetime) -> SafeString:
    """In UTC, until a script puts it in the reader's own time."""
    return format_html(
        '<time datetime="{}">{}</time>', when.isoformat(), f"{when.day} {when:%b %Y, %H:%M} UTC"
    )


@register.filter("new_one")
def _new_one(kind: str) -> str:
    return "house rules" if kind in HOUSE_RULES_KINDS else kind


@register.filter
def ago(when: datetime) -> str:
    return "Just now" if (timezone.now() - when).total_seconds() < 60 else f"{timesince(when, depth=1)} ago"


@register.filter
def facts(summary: str) -> SafeString:
    """A line of facts that breaks only after the dots between them."""
    dotted = summary.replace(" · ", " ·\n").split("\n")
    return format_html_join(" ", '<span class="fact">{}</span>', ((fact,) for fact in dotted))


@register.filter("spending", is_safe=True)
def _spending(html: str, allowance: Allowance) -> str:
    give_way()
    allowance.spend(html)
    return html


@register.filter
def qr(address: str) -> SafeString:
    return mark_safe(qr_svg(address))


@register.filter
def at(subject: Subject, route: str) -> str:
    """`{{ subject|at:"print" }}` is the address of one of the subject's routes."""
    return subject.url(route)


@register.simple_tag
def gauge(used: int, limit: int) -> SafeString:
    """A bar of something spent against its limit. Give the figures as text beside it."""
    scale = 100 / max(used, limit, 1)
    return render_to_string("builder/parts/gauge.html", {"used": used * scale, "limit": limit * scale})
