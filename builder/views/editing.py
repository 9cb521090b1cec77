"""The one view behind every editor: it saves what is typed, and answers with what that changed.

A page sends a request again, unchanged, until it gets the answer. So none may do anything twice.
"""

from dataclasses import dataclass, replace
from typing import Literal

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.views.decorators.http import require_http_methods
from django_htmx.http import reswap, trigger_client_event

from builder.forms._carrying import carried_over
from builder.forms._table import EDITORS
from builder.forms.editor import Editor
from builder.models import Item, Refused, Stale
from builder.views._army_query import army_query, in_army
from builder.views._htmx import is_htmx
from builder.views._undoing import Aside, take_step
from builder.views.access import owned
from builder.views.subject import Subject

_TYPING = ("", "save")
_State = Literal["saved", "invalid", "conflict"]


@dataclass
class Outcome:
    editor: Editor
    revision: int
    """The revision that the page is built on."""
    state: _State = "saved"
    refusal: str = ""
    redraw: bool = True
    """Whether the inputs themselves are sent again."""
    aside: Aside | None = None


def _number(posted: QueryDict, name: str) -> int:
    text = posted.get(name, "")
    return int(text) if text.isdecimal() and len(text) < 10 else 0


def _save(editor: Editor, op: str, revision: int, began: int) -> Outcome:
    item = editor.item
    if op == "overwrite":
        revision = began = item.revision
    outcome = Outcome(editor, revision, redraw=op not in _TYPING)
    try:
        if op not in (*_TYPING, "overwrite"):
            editor.operate(op)
    except Refused as error:
        outcome.refusal = str(error)
    if editor.content is None:
        outcome.state = "invalid" if revision == item.revision else "conflict"
        return outcome
    try:
        # Equal content needs no write, which also lets a retried save succeed.
        if editor.content != item.content:
            item.commit(editor.content, revision, neighbours=(began, None) if 0 < began < revision else None)
        outcome.revision = item.revision
    except Stale:
        outcome.state = "conflict"
    except Refused as error:
        outcome.state, outcome.refusal = "invalid", str(error)
    return outcome


def _step(editor: Editor, op: str, revision: int, began: int, aside: Aside | None) -> Outcome:
    item = editor.item
    if op == "redo" and editor.content is None:
        return replace(_save(editor, "", revision, began), refusal="There is nothing to redo.")
    if op == "redo" and aside and not aside.steps_before:
        return replace(_save(type(editor)(item, QueryDict(aside.typed)), "", revision, 0), redraw=True)
    try:
        aside = take_step(editor, op, revision, began, aside)
    except Stale:
        return Outcome(editor, revision, "conflict")
    except Refused as error:
        state: _State = "saved" if editor.content else "invalid"
        return Outcome(editor, item.revision, state, str(error), aside=aside)
    return Outcome(carried_over(editor), item.revision, aside=aside)


def _has_only_looked(editor: Editor, revision: int) -> bool:
    """A search or the like has changed nothing that the player could want to keep over newer work."""
    item = editor.item
    base = item.versions.filter(number=revision).first() if editor._SETTINGS else None
    return bool(base and editor.content == item.content_of(base))


def _handle(posted: QueryDict, item: Item) -> Outcome:
    op, revision, began = posted.get("op", ""), _number(posted, "revision"), _number(posted, "began")
    editor, aside = EDITORS[item.game][item.kind](item, posted), Aside.read(posted.get("aside", ""))
    if op == "reload" or (op == "refresh" and revision != item.revision):
        return Outcome(carried_over(editor), item.revision)
    if op == "refresh":
        return Outcome(editor, revision, "saved" if editor.content else "invalid", redraw=False, aside=aside)
    if op in ("undo", "redo"):
        return _step(editor, op, revision, began, aside)
    outcome = _save(editor, op, revision, began)
    if outcome.state == "conflict" and _has_only_looked(editor, revision):
        return Outcome(carried_over(editor), item.revision, refusal=outcome.refusal)
    if (outcome.state, outcome.revision) == ("saved", revision):
        outcome.aside = aside
    return outcome


@require_http_methods(["GET", "HEAD", "POST"])
def edit(request: HttpRequest, item: Item) -> HttpResponse:
    opened_at = item.revision
    if request.method == "POST":
        outcome = _handle(request.POST, item)
        # What overtook this request a moment ago may have been its own first sending.
        if outcome.state == "conflict" and outcome.revision == opened_at:
            item = owned(request, type(item), item.id)
            outcome = _handle(request.POST, item)
        outcome.redraw |= "redraw" in request.POST
    else:
        editor = EDITORS[item.game][item.kind](item)
        editor.typed.update({name: request.GET[name] for name in editor._IN_ADDRESS if name in request.GET})
        outcome = Outcome(editor, item.revision)
    outcome.editor.in_army = in_army(request, item)
    outcome.editor.place_problems()
    in_place = request.method == "POST" and is_htmx(request)
    context = {
        "item": item,
        "game": item.game,
        "editor": outcome.editor,
        "outcome": outcome,
        "army_query": army_query(request.GET.get("army", "")),
        "only_live_parts": in_place and not outcome.redraw,
        "fields_template": f"builder/{item.game.slug}/{item.kind}_editor.html",
    }
    if not in_place:
        return render(request, "builder/editor/page.html", {**context, "subject": Subject.of(request, item)})
    response = render(request, context["fields_template"], context)  # type: ignore[arg-type]
    if item.revision != opened_at:
        trigger_client_event(response, "saved", {"target": "body"}, after="swap")
    return reswap(response, "innerHTML" if outcome.redraw else "none")
