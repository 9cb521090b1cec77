"""What each version changed, and why an army's total moved. Both are worked out when asked for."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import reduce
from operator import or_
from typing import Any

from django.db.models import Q
from pydantic import ValidationError

from builder.models.army import ArmyList
from builder.models.item import Item, Refused, Version
from builder.models.roster import Roster
from builder.rules.changes import changes
from builder.rules.records import Record

EDITS_LOOKED_AT = 60
MOVES_SHOWN = 8


@dataclass(frozen=True)
class Step:
    at: datetime
    changes: list[str]
    before: int | None
    after: int | None
    version: Version
    design: Item | None = None
    """Set when an army's total moved because this design was edited."""

    @property
    def gain(self) -> int:
        return 0 if self.before is None or self.after is None else self.after - self.before


def _readable(item: Item, content: Any) -> dict[str, Any]:
    """The content's JSON, with names in place of an army's pointers."""
    if not isinstance(item, ArmyList):
        return dict(content.as_json())
    names = {each: design.name for each, design in item.designs(content.design_ids).items()}
    units = [
        {
            "name": names.get(line.design, "a deleted design"),
            **line.as_json(),
            **line.details,
            "details": None,
            "design": None,
        }
        for line in content.lines
    ]
    kept = content.model_dump(include={"name", "notes", "points_limit", "rulings"})
    return {
        **content.options,
        **kept,
        "catalogue": names.get(content.catalogue),
        item.game.words.units: units,
    }


def _points(item: Item, content: Any) -> int | None:
    try:
        return item.report_on(item.spell_out(content) if isinstance(item, ArmyList) else content).points
    except (Refused, ValidationError):
        return None


def steps(item: Item, versions: Sequence[Version]) -> list[Step]:
    """For consecutive versions, newest first. An army's are all priced with its designs as they are now."""
    earlier = item.versions.filter(number__lt=versions[-1].number).order_by("-number")[:1] if versions else ()
    contents = [item.content_of(version) for version in (*versions, *earlier)]
    if isinstance(item, ArmyList):
        item.designs(set().union(*(content.design_ids for content in contents)))
    points = [*(_points(item, content) for content in contents), None]
    told = [_readable(item, content) for content in contents]
    return [
        Step(
            version.at,
            changes(told[n + 1], told[n]) if n + 1 < len(told) else [],
            points[n + 1],
            points[n],
            version,
        )
        for n, version in enumerate(versions)
    ]


def _with_predecessors(edits: list[Version]) -> dict[tuple[str, int], Version]:
    found = {(edit.item_id, edit.number): edit for edit in edits}
    if missing := {(edit.item_id, edit.number - 1) for edit in edits} - found.keys():
        wanted = reduce(or_, (Q(item=item_id, number=number) for item_id, number in missing))
        found.update(((each.item_id, each.number), each) for each in Version.objects.filter(wanted))
    return found


def moves(army: ArmyList) -> list[Step]:
    """The latest changes of the total, found by winding the army and its designs back together."""
    recent = army.versions.order_by("-number")[: EDITS_LOOKED_AT + 1]
    designs = army.designs(set().union(*(army.content_of(version).design_ids for version in recent)))
    edited = Version.objects.filter(item__in=[army.id, *designs], number__gt=1, at__gte=army.created)
    edits = list(edited.order_by("-at", "-number")[:EDITS_LOOKED_AT])
    versions = _with_predecessors(edits)
    contents: dict[str, Record] = {
        army.id: army.content,
        **{key: each.content for key, each in designs.items()},
    }

    def total() -> int | None:
        roster = contents[army.id]
        assert isinstance(roster, Roster)
        try:
            return roster.spelled_out(army.game, contents).check().points
        except (KeyError, ValidationError):
            return None

    found: list[Step] = []
    after = total()
    for edit in edits:
        if len(found) == MOVES_SHOWN or not (previous := versions.get((edit.item_id, edit.number - 1))):
            break
        item: Item = designs.get(edit.item_id, army)
        old, new = item.content_of(previous), item.content_of(edit)
        contents[item.id] = old
        if (before := total()) is None:
            break
        if before != after:
            told = changes(_readable(item, old), _readable(item, new))
            found.append(Step(edit.at, told, before, after, edit, designs.get(item.id)))
        after = before
    return found
