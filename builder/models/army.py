from collections.abc import Collection, Iterable
from itertools import zip_longest
from typing import Any, Self

from django.db import models

from builder.models._holder import Holder
from builder.models._writing import batches
from builder.models.design import Design
from builder.models.designs import _house_rules_design_of, designs_of
from builder.models.item import Item
from builder.models.roster import Line, Roster
from builder.rules._names import name_key
from builder.rules.army import Army, UnitReport
from builder.rules.game import Game
from builder.rules.table import GAMES


def load_designs(game: Game, ids: Iterable[str], hangar_id: int) -> dict[str, Design]:
    found: dict[str, Design] = {}
    wanted = set(ids)
    for model in designs_of(game):
        for some in batches(wanted - found.keys(), len):
            designs = model.loaded().filter(pk__in=some, hangar_id=hangar_id)
            model.preload_designs(designs)
            for design in designs:
                _ = design.content  # Lets go of its rows before the next are read.
                found[design.id] = design
    return found


class ArmyList(Holder, Item):
    KIND = "army"
    CONTENT = Roster

    notes = models.TextField(blank=True)
    points_limit = models.PositiveIntegerField(null=True, blank=True)
    rulings = models.JSONField(default=dict)
    colours = models.JSONField(null=True, blank=True)
    options = models.JSONField(default=dict)
    catalogue = models.ForeignKey(Item, models.RESTRICT, null=True, blank=True, related_name="squads")
    house_rules = models.ForeignKey(Item, models.RESTRICT, null=True, blank=True, related_name="armies_under")

    @classmethod
    def loaded(cls) -> models.QuerySet[Self]:
        return super().loaded().prefetch_related("entries")

    @classmethod
    def using(cls, design: Item) -> list[Self]:
        """The armies, outside the bin, that an edit to this design changes."""
        uses = models.Q(pk__in=Entry.objects.filter(design=design.id).values("army"))
        uses |= models.Q(catalogue=design.id) | models.Q(house_rules=design.id)
        armies = cls.loaded().filter(uses, hangar_id=design.hangar_id, deleted=None)
        return sorted(armies, key=lambda army: name_key(army.name))

    @classmethod
    def preload_designs(cls, armies: Iterable["ArmyList"]) -> None:
        """Spares each of one hangar's armies its own queries."""
        by_game: dict[str, list[ArmyList]] = {}
        for army in armies:
            by_game.setdefault(army.game_key, []).append(army)
        for alike in by_game.values():
            ids = set().union(*(army.content.design_ids for army in alike))
            designs = load_designs(alike[0].game, ids, alike[0].hangar_id)
            for army in alike:
                army._known.update(designs)

    @property
    def noun(self) -> str:
        return self.game.words.army

    def designs(self, ids: Iterable[str]) -> dict[str, Design]:
        return super().designs(ids)

    def spell_out(self, roster: Roster) -> Army[Any]:
        army: Army[Any] = super().spell_out(roster)
        return army

    def _load(self, ids: Collection[str]) -> dict[str, Design]:
        found = load_designs(self.game, ids, self.hangar_id)
        # On its way into a hangar, it may point at a set that is there already.
        if (model := _house_rules_design_of(self.game)) and len(found) < len(ids) and self.hangar.is_staging:
            found |= model.loaded().in_bulk(ids)
        return found

    @classmethod
    def report_on(cls, record: Army[Any]) -> UnitReport:
        report, words = record.check(), GAMES[record.game].words
        errors = (each for unit in report.units for each in unit.problems if each.level == "error")
        return UnitReport(
            record.name,
            report.points,
            (*report.problems, *errors),
            f"{record.size} {words.unit if record.size == 1 else words.units}",
            ", ".join(
                unit.name if unit.count == 1 else f"{unit.count}× {unit.name}" for unit in record.units
            ),
        )

    def _read_content(self) -> Roster:
        return Roster(
            name=self.name,
            notes=self.notes,
            points_limit=self.points_limit,
            rulings=self.rulings,
            colours=self.colours,
            options=self.options,
            catalogue=self.catalogue_id,
            house_rules=self.house_rules_id,
            lines=tuple(
                Line(
                    design=each.design_id,
                    count=each.count,
                    call_signs=each.call_signs,
                    details=each.details,
                    personal=each.personal,
                )
                for each in self.entries.all()
            ),
        )

    def _columns(self, content: Roster) -> dict[str, Any]:
        return {
            "notes": content.notes,
            "points_limit": content.points_limit,
            "rulings": content.rulings,
            "colours": content.colours.as_json() if content.colours else None,
            "options": content.options,
            "catalogue_id": content.catalogue,
            "house_rules_id": content.house_rules,
        }

    def _store_rows(self, content: Roster, before: Roster | None = None) -> None:
        self._hold(content, before)
        pairs = enumerate(zip_longest(before.lines if before else (), content.lines))
        changed = {position for position, (old, new) in pairs if old != new}
        if before:
            Entry.objects.filter(army=self, position__in=changed).delete()
        Entry.objects.bulk_create(
            Entry(
                army=self,
                position=position,
                design_id=line.design,
                count=line.count,
                call_signs=list(line.call_signs),
                details=line.details,
                personal=line.personal.as_json(),
            )
            for position, line in enumerate(content.lines)
            if position in changed
        )


class Entry(models.Model):
    army = models.ForeignKey(ArmyList, models.CASCADE, related_name="entries")
    position = models.PositiveSmallIntegerField()
    design = models.ForeignKey(Item, models.RESTRICT, null=True, blank=True, related_name="uses")
    count = models.PositiveSmallIntegerField()
    call_signs = models.JSONField(default=list)
    details = models.JSONField(default=dict)
    personal = models.JSONField(default=dict)

    class Meta:
        ordering = ["position"]

    def __str__(self) -> str:
        return f"Entry {self.position + 1}"
