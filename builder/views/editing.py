"""The one view behind every editor: it saves what is typed, and answers with what that changed."""

import json
from dataclasses import dataclass
from typing import Literal

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_http_methods

from builder.forms.editor import Editor, editors_of
from builder.models import Item, Refused, Stale
from builder.views.subject import Subject

# Operations of the page as a whole. Any other is the editor's own.
_TYPING = ("", "save")
_STEPS = {"undo": Item.undo, "redo": Item.redo}


@dataclass
class Outcome:
    editor: Editor
    revision: int
    """The revision that the page is built on."""
    state: Literal["saved", "invalid", "conflict"] = "saved"
    refusal: str = ""
    redraw: bool = True
    """Whether the inputs themselves are sent again."""


def _as_stored(item: Item) -> Outcome:
    return Outcome(editors_of(item.game)[item.kind](item), item.revision)


def _save(editor: Editor, op: str, revision: int) -> Outcome:
    item, outcome = editor.item, Outcome(editor, revision, redraw=op not in _TYPING)
    try:
        if op == "overwrite":
            revision = item.revision
        elif op not in _TYPING:
            editor.operate(op)
    except Refused as error:
        outcome.refusal = str(error)
    if editor.content is None:
        outcome.state = "invalid"
        return outcome
    try:
        # Equal content needs no write, which also lets a retried save succeed.
        if editor.content != item.content:
            item.commit(editor.content, revision)
        outcome.revision = item.revision
    except Stale:
        outcome.state = "conflict"
    except Refused as error:
        outcome.state, outcome.refusal = "invalid", str(error)
    return outcome


def _handle(request: HttpRequest, item: Item) -> Outcome:
    op, claimed = request.POST.get("op", ""), request.POST.get("revision", "")
    revision = int(claimed) if claimed.isdecimal() and len(claimed) < 10 else 0
    editor = editors_of(item.game)[item.kind](item, request.POST)
    if op == "reload" or (op == "refresh" and revision != item.revision):
        return _as_stored(item)
    if op == "refresh":
        return Outcome(editor, revision, "saved" if editor.content else "invalid", redraw=False)
    if op not in _STEPS:
        return _save(editor, op, revision)
    # With something on the page that cannot be saved, the first step back is to what is stored.
    if editor.content is not None:
        try:
            # What was typed a moment ago is a step too, so that redo can bring it back.
            if editor.has_changes:
                item.commit(editor.content, revision)
                revision = item.revision
            _STEPS[op](item, revision)
        except Stale:
            return Outcome(editor, revision, "conflict")
        except Refused as error:
            return Outcome(editor, revision, refusal=str(error))
    return _as_stored(item)


@require_http_methods(["GET", "HEAD", "POST"])
def edit(request: HttpRequest, item: Item) -> HttpResponse:
    opened_at = item.revision
    outcome = _handle(request, item) if request.method == "POST" else _as_stored(item)
    outcome.editor.place_problems()
    in_place = request.method == "POST" and bool(request.headers.get("HX-Request"))
    context = {
        "item": item,
        "game": item.game,
        "editor": outcome.editor,
        "outcome": outcome,
        "only_live_parts": in_place and not outcome.redraw,
        "fields_template": f"builder/{item.game.slug}/{item.kind}_editor.html",
    }
    if not in_place:
        return render(request, "builder/editor/page.html", {**context, "subject": Subject.of(request, item)})
    response = render(request, context["fields_template"], context)  # type: ignore[arg-type]
    response["HX-Reswap"] = "innerHTML" if outcome.redraw else "none"
    if item.revision != opened_at:
        response["HX-Trigger-After-Swap"] = json.dumps({"saved": {"target": "body"}})
    return response
