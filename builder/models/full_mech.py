from collections.abc import Collection, Iterable
from functools import lru_cache
from typing import Any, Self

from django.db import models
from django.utils.functional import cached_property  # Prefetching would set off the standard library's.

from builder._pacing import give_way
from builder.models._blueprint import Blueprint
from builder.models._house_rules import MechRulesDesign
from builder.models.design import Design
from builder.models.hangar import Hangar
from builder.rules import limits
from builder.rules.army import UnitReport
from builder.rules.full_mech.army import report_on
from builder.rules.full_mech.mech import Mech
from builder.rules.full_mech.weapons import _Mounting
from builder.rules.game import Game
from builder.rules.records import Record

_COLUMNS = ("mass", "body", "armor", "engine", "fcs", "shape", "photo", "notes")


@lru_cache(maxsize=2**14)
def _weapon(kind: str, size: str, arcs: str, ammo_mass: int, nickname: str) -> _Mounting:
    """Few differ. Shared, they spare the garbage collector, which stops every request."""
    return _Mounting.model_validate(
        {"type": kind, "size": size, "arcs": arcs.split(), "ammo_mass": ammo_mass, "nickname": nickname}
    )


def _as_content(mech: Mech | Blueprint, hangar: Hangar, game: Game) -> Mech | Blueprint:
    """A record that carries its set whole comes to point at the hangar's copy, which is made if need be."""
    if not (isinstance(mech, Mech) and mech.house_rules):
        return mech
    namesakes = MechRulesDesign.objects.filter(hangar=hangar, deleted=None, name=mech.house_rules.name)
    held = next((each for each in namesakes if each.content == mech.house_rules), None)
    return Blueprint.of(mech, (held or MechRulesDesign.create(hangar, game, mech.house_rules)).id)


class MechDesign(Design):
    """Its content is a `Mech`, or under house rules a `Blueprint`."""

    KIND = "mech"
    GAME = "full-mech"
    CONTENT = Mech
    IS_UNIT = True

    mass = models.PositiveSmallIntegerField()
    body = models.PositiveSmallIntegerField()
    armor = models.PositiveSmallIntegerField()
    engine = models.PositiveSmallIntegerField()
    fcs = models.PositiveSmallIntegerField()
    shape = models.CharField(max_length=16, blank=True)
    photo = models.CharField(max_length=32, blank=True)
    notes = models.TextField(blank=True)
    house_rules = models.ForeignKey(
        MechRulesDesign, models.RESTRICT, null=True, blank=True, related_name="mechs"
    )

    @classmethod
    def loaded(cls) -> models.QuerySet[Self]:
        return super().loaded().prefetch_related(models.Prefetch("mounts", to_attr="mounted"))

    @classmethod
    def preload_designs(cls, items: Iterable[Any], /) -> None:
        models.prefetch_related_objects([each for each in items if each.house_rules_id], "house_rules")

    @classmethod
    def content_type(cls, stored: dict[str, Any]) -> type[Record]:
        return Blueprint if stored.get("house_rules") else Mech

    @classmethod
    def create(cls, hangar: Hangar, game: Game, content: Any, note: str = "Created", pk: str = "") -> Self:
        return super().create(hangar, game, _as_content(content, hangar, game), note, pk)

    def commit(self, content: Any, revision: int, note: str = "", **options: Any) -> None:
        if isinstance(content, Mech) and content.house_rules:
            is_own = self.house_rules and self.house_rules.content == content.house_rules
            content = (
                Blueprint.of(content, self.house_rules_id)
                if is_own
                else _as_content(content, self.hangar, self.game)
            )
        super().commit(content, revision, note, **options)

    def _load(self, ids: Collection[str]) -> dict[str, MechRulesDesign]:
        if self.house_rules and set(ids) == {self.house_rules_id}:
            return {self.house_rules.id: self.house_rules}
        # On its way into a hangar, it may point at a set that is there already.
        mine = {} if self.hangar.is_staging else {"hangar": self.hangar}
        return MechRulesDesign.objects.filter(**mine).in_bulk(ids)

    @cached_property
    def mounted(self) -> list["Mount"]:
        return list(self.mounts.all())

    @classmethod
    def report_on(cls, record: Mech) -> UnitReport:
        return report_on(record)

    def _read_content(self) -> Mech | Blueprint:
        weapons = [_weapon(m.type, m.size, m.arcs, m.ammo_mass, m.nickname) for m in self.mounted]
        # The rows point back at this mech. Left in that cycle, they would wait for the garbage collector.
        del self.mounted
        columns = {column: getattr(self, column) for column in _COLUMNS} | {"shape": self.shape or None}
        keys = {"name": self.name, **columns, "house_rules": self.house_rules_id, "weapons": weapons}
        return (Blueprint if self.house_rules_id else Mech).model_validate(keys)

    def _columns(self, content: Mech | Blueprint) -> dict[str, Any]:
        plain = {column: getattr(content, column) for column in _COLUMNS}
        return plain | {"shape": content.shape or "", "house_rules_id": content.house_rules}

    def _store_rows(self, content: Mech | Blueprint, before: Mech | Blueprint | None = None) -> None:
        self._hold(content, before)
        if before:
            if before.weapons == content.weapons:
                return
            Mount.objects.filter(mech=self).delete()
        vars(self).pop("mounted", None)
        Mount.objects.bulk_create(
            Mount(
                mech=self,
                position=position,
                type=weapon.type,
                size=weapon.size,
                arcs=" ".join(weapon.arcs),
                ammo_mass=weapon.ammo_mass,
                nickname=weapon.nickname,
            )
            for position, weapon in enumerate(content.weapons)
        )


class Mount(models.Model):
    mech = models.ForeignKey(MechDesign, models.CASCADE, related_name="mounts")
    position = models.PositiveSmallIntegerField()
    type = models.CharField(max_length=limits.NAME_LENGTH)
    size = models.CharField(max_length=8)
    arcs = models.CharField(max_length=20, help_text="Separated by spaces.")
    ammo_mass = models.PositiveSmallIntegerField()
    nickname = models.CharField(max_length=limits.NICKNAME_LENGTH, blank=True)

    class Meta:
        ordering = ["position"]

    def __str__(self) -> str:
        return f"{self.size} {self.type}"

    @classmethod
    def from_db(cls, *args: Any, **options: Any) -> Self:
        # The largest army is 40,000 of these.
        give_way()
        return super().from_db(*args, **options)
