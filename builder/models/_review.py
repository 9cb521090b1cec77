"""What a follower is shown before taking a change: what differs, and what that does to their lists."""

from dataclasses import dataclass
from typing import Any

from django.db.models import Count

from builder._pacing import paced
from builder.models._effects import Effect, effect_on, users_of
from builder.models.army import ArmyList
from builder.models.design import Design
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
    units: list[Difference]
    """Those of an army that change."""

    @property
    def changes(self) -> bool:
        return self.effect.changes or bool(self.units)


def _units(before: Any, after: Any) -> list[Difference]:
    """Those of an army whose points change, or in a squad their figures."""
    if catalogue := getattr(after, "catalogue", None):
        found = (shell_difference(shell, before.catalogue, catalogue) for shell in paced(after.units))
        return [each for each in found if each.changes]
    return [
        Difference(old.name, "changed", (Change("points", str(old.points), str(new.points)),))
        for old, new in zip(before.check().units, after.check().units, strict=True)
        if old.points != new.points
    ]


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
    effects = (effect_on(item, copy, copy.content, offered) for item in paced(load_items(users)))
    found = [
        Outcome(each, _units(*each.records) if isinstance(each.item, ArmyList) else []) for each in effects
    ]
    return sorted(found, key=lambda each: not each.effect.becomes_illegal)
