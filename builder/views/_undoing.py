"""Undo and Redo in an editor. Each is taken once, however often it is sent, and loses nothing typed."""

from copy import copy
from dataclasses import dataclass, replace

from django.http import QueryDict

from builder.forms.editor import Editor
from builder.models import Stale


@dataclass(frozen=True)
class Aside:
    """What Undo took off a page that could not be saved. The page keeps it, as the last step of Redo."""

    typed: str
    steps_before: int = 0

    def __str__(self) -> str:
        return f"{self.steps_before}:{self.typed}"

    @classmethod
    def read(cls, text: str) -> "Aside | None":
        steps, _, typed = text.partition(":")
        return cls(typed, int(steps)) if typed and steps.isdecimal() and len(steps) < 10 else None

    @classmethod
    def of(cls, typed: QueryDict) -> "Aside":
        kept = typed.copy()
        for name in ("aside", "csrfmiddlewaretoken"):
            kept.pop(name, None)
        return cls(kept.urlencode())


def _is_taken(page: Editor, op: str, revision: int) -> bool:
    """Whether the latest version is this very step, from what this page shows."""
    item = page.item
    if item.head.note != op.capitalize() or item.revision - revision not in (1, 2):
        return False
    if page.content is None:
        return item.revision == revision + 1
    before = copy(item)
    vars(before)["content"] = item.content_of(item.versions.get(number=item.revision - 1))
    return not type(page)(before, page.typed).has_changes


def take_step(page: Editor, op: str, revision: int, began: int, aside: Aside | None) -> Aside | None:
    """Gives what is set aside afterwards. `began` is the revision before the typing in hand."""
    item = page.item
    if revision != item.revision:
        if not _is_taken(page, op, revision):
            raise Stale
    elif page.content is None:
        # On the way to what cannot be saved, half-typed values were.
        if item.head.undo_to == began:
            item.undo(revision)
    else:
        # What was typed a moment ago is a step too, so that redo can bring it back.
        if page.has_changes:
            item.commit(page.content, revision)
        (item.undo if op == "undo" else item.redo)(item.revision)
    if page.content is None:
        return Aside.of(page.typed)
    return aside and replace(aside, steps_before=aside.steps_before + (1 if op == "undo" else -1))
