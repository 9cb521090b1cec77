"""What a follower is shown before taking a change: what differs, and what that does to their lists."""

from dataclasses import dataclass
from typing import Any

from django.db.models import Count

from builder._pacing import paced
from builder.models._effects import Effect, _record_with, effect_on, users_of
from builder.models.army import ArmyList
from builder.models.design import Design
from builder.models.item import Item
from builder.models.kinds import load_items
from builder.rules._house_rules import Change, Difference
from builder.rules.epishell._differences import catalogue_differences, shell_difference
from builder.rules.epishell.catalogue import Catalogue

# A design counts as one, and an army as one more than its lines.
LINES_A_PAGE = 300


@dataclass(frozen=True)
class Edit:
    """From one content of a set or a catalogue to another."""

    earlier: Any
    later: Any

    @property
    def differences(self) -> list[Difference]:
        names = Change("", self.earlier.name, self.later.name)
        renamed = [Difference("Name", "changed", (names,))] if names.before != names.after else []
        if isinstance(self.later, Catalogue):
            return [*renamed, *catalogue_differences(self.earlier, self.later)]
        return [*renamed, *self.later.differences(self.earlier)]

    @property
    def changes_notes(self) -> bool:
        return bool(self.earlier.notes != self.later.notes)


@dataclass(frozen=True)
class Outcome:
    effect: Effect
    faults: list[str]
    """The new ones. In an army, those of a unit have its name."""
    units: list[Difference]
    """Those of an army that change."""

    @property
    def changes(self) -> bool:
        return self.effect.changes or bool(self.faults or self.units)


def _repriced(unit: Effect) -> Difference:
    change = Change("points", str(unit.before.points), str(unit.after.points))
    return Difference(unit.after.name, "changed", (change,) if unit.gain else ())


def _outcome(item: Item, copy: Design, edit: Edit) -> Outcome:
    effect = effect_on(item, copy, edit.earlier, edit.later)
    if not isinstance(item, ArmyList):
        return Outcome(effect, effect.faults, [])
    before, after = (_record_with(item, copy, each) for each in (edit.earlier, edit.later))
    units = [Effect(item, *pair) for pair in zip(before.check().units, after.check().units, strict=True)]
    named = [(fault, f"{unit.after.name}: {fault}") for unit in units for fault in unit.faults]
    faults = [each for each in effect.faults if each not in dict(named)] + [each for _, each in named]
    if isinstance(edit.later, Catalogue):
        changed = [shell_difference(shell, edit.earlier, edit.later) for shell in paced(before.units)]
    else:
        changed = [_repriced(unit) for unit in units]
    return Outcome(effect, faults, [each for each in changed if each.changes])


def pages_of_users(copy: Design) -> list[list[tuple[str, str]]]:
    """The id and kind of all that uses it, armies first. Each page is about as much work as the next."""
    users = users_of(copy).annotate(lines=Count("armylist__entries")).order_by("kind", "name_key", "created")
    pages: list[list[tuple[str, str]]] = [[]]
    used = 0
    for pk, kind, lines in users.values_list("pk", "kind", "lines"):
        if used + 1 + lines > LINES_A_PAGE:
            pages.append([])
            used = 0
        pages[-1].append((pk, kind))
        used += 1 + lines
    return pages


def outcomes(copy: Design, offered: Any, users: list[tuple[str, str]]) -> list[Outcome]:
    """What would become illegal comes first."""
    found = [_outcome(item, copy, Edit(copy.content, offered)) for item in paced(load_items(users))]
    return sorted(found, key=lambda each: not each.effect.becomes_illegal)
