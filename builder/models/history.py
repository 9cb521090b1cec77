"""What each version changed, and why an army's total moved. Both are worked out when asked for."""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import reduce
from operator import or_
from typing import Any

from django.db.models import Q
from pydantic import ValidationError

from builder.models._pointing import Pointing, ids_in
from builder.models.army import ArmyList
from builder.models.item import Item, Version
from builder.models.roster import Line, Roster
from builder.rules._house_rules import STANDARD_NAME, HouseRules
from builder.rules._table import RULES
from builder.rules._wording import whole_wording
from builder.rules.changes import changes
from builder.rules.game import Game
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
    incomplete: bool = False
    """It holds a design that is gone without a copy, which its total leaves out."""

    @property
    def gain(self) -> int:
        return 0 if self.before is None or self.after is None else self.after - self.before


def _changes(game: Game, old: dict[str, Any], new: dict[str, Any]) -> list[str]:
    return changes(old, new, whole_wording(game, RULES[game].wording))


def _designs_in(item: Item, contents: Iterable[Any]) -> dict[str, Any]:
    """The records that an item's versions point at, by id. Those deleted for good are as they last were."""
    ids = set().union(*map(ids_in, contents))
    found = {key: design.content for key, design in item.designs(ids).items()}
    if gone := ids - found.keys():
        found.update(
            (each.design_id, each.to_record()) for each in item.deleted_designs.filter(design_id__in=gone)
        )
    return found


def _readable(item: Item, content: Any, designs: Mapping[str, Any]) -> dict[str, Any]:
    """The content's JSON, with names in place of its pointers."""

    def name(key: str | None) -> str | None:
        return key and (designs[key].name if key in designs else "a design deleted for good")

    house_rules = {"house_rules": name(getattr(content, "house_rules", None)) or STANDARD_NAME}
    if not isinstance(item, ArmyList):
        return {**content.as_json(), **house_rules}
    units = [
        {
            "name": name(line.design),
            "count": line.count,
            "call_signs": list(line.call_signs),
            "personal": line.personal.as_json(),
            **line.details,
        }
        for line in content.lines
    ]
    return {
        **content.options,
        **content.model_dump(include={"name", "notes", "points_limit", "colours"}),
        "rulings": item.game.rulings().as_json() | content.rulings,
        "catalogue": name(content.catalogue),
        **house_rules,
        "units": units,
    }


def _told(item: Item, old: Any, new: Any, designs: Mapping[str, Any]) -> list[str]:
    if isinstance(new, HouseRules):
        before, after = (each.model_dump(include=set(HouseRules.model_fields)) for each in (old, new))
        return [*_changes(item.game, before, after), *map(str, new.differences(old))]
    return _changes(item.game, _readable(item, old, designs), _readable(item, new, designs))


class _Till:
    """Totals many versions of one army, pricing each unit once however many of them it stands in."""

    def __init__(self, game: Game) -> None:
        self.game = game
        # Keeping each design alive keeps its id its own.
        self._prices: dict[tuple[int, int, str], tuple[int, Record | None, Record | None]] = {}

    def _price(self, roster: Roster, line: Line, designs: Mapping[str, Record]) -> int:
        design = designs[line.design] if line.design else None
        house_rules = designs[roster.house_rules] if roster.house_rules else None
        key = (id(design), id(house_rules), json.dumps([roster.rulings, roster.options, line.details]))
        if key not in self._prices:
            alone = roster.model_copy(update={"lines": (line,)}).spelled_out(self.game, designs)
            self._prices[key] = (alone.check().units[0].points or 0, design, house_rules)
        return self._prices[key][0]

    def total(self, roster: Roster, designs: Mapping[str, Record]) -> int | None:
        if not self.game.has_points:
            return None
        # A design of which no copy was kept counts for nothing, as it does when the version is restored.
        lines = (line for line in roster.lines if line.design is None or line.design in designs)
        try:
            return sum(line.count * self._price(roster, line, designs) for line in lines)
        except (KeyError, ValidationError):
            return None


def _points(item: Item, contents: list[Any], designs: Mapping[str, Record]) -> list[int | None]:
    if not isinstance(item, ArmyList):
        whole = (
            content.spelled_out(item.game, designs)
            if ids_in(content) and not _lacks(content, designs)
            else content
            for content in contents
        )
        return [None if isinstance(each, Pointing) else item.report_on(each).points for each in whole]
    till = _Till(item.game)
    return [till.total(content, designs) for content in contents]


def _lacks(content: Any, designs: Mapping[str, Record]) -> bool:
    return not ids_in(content) <= designs.keys()


def steps(item: Item, versions: Sequence[Version]) -> list[Step]:
    """For consecutive versions, newest first. An army's are all priced with its designs as they are now."""
    earlier = item.versions.filter(number__lt=versions[-1].number).order_by("-number")[:1] if versions else ()
    contents = [item.content_of(version) for version in (*versions, *earlier)]
    designs = _designs_in(item, contents)
    points = [*_points(item, contents, designs), None]
    return [
        Step(
            version.at,
            _told(item, contents[n + 1], contents[n], designs) if n + 1 < len(contents) else [],
            points[n + 1],
            points[n],
            version,
            incomplete=_lacks(contents[n], designs),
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
    records = _designs_in(army, map(army.content_of, recent))
    designs = army.designs(records)
    edited = Version.objects.filter(item__in=[army.id, *designs], number__gt=1, at__gte=army.created)
    edits = list(edited.order_by("-at", "-number")[:EDITS_LOOKED_AT])
    versions = _with_predecessors(edits)
    contents: dict[str, Any] = {army.id: army.content, **records}
    till = _Till(army.game)
    found: list[Step] = []
    after = till.total(army.content, contents)
    for edit in edits:
        if len(found) == MOVES_SHOWN or not (previous := versions.get((edit.item_id, edit.number - 1))):
            break
        item: Item = designs.get(edit.item_id, army)
        old, new = item.content_of(previous), item.content_of(edit)
        incomplete = _lacks(contents[army.id], records) or _lacks(old, records)
        contents[item.id] = old
        if (before := till.total(contents[army.id], contents)) is None:
            break
        if before != after:
            told = _told(item, old, new, records)
            found.append(Step(edit.at, told, before, after, edit, designs.get(item.id), incomplete))
        after = before
    return found
