from functools import lru_cache
from typing import Any, Self

from django.db import models
from django.utils.functional import cached_property  # Prefetching would set off the standard library's.

from builder._pacing import give_way
from builder.models.design import Design
from builder.rules import limits
from builder.rules.army import UnitReport
from builder.rules.full_mech.army import report_on
from builder.rules.full_mech.mech import Mech
from builder.rules.full_mech.weapons import Weapon

_COLUMNS = ("mass", "body", "armor", "engine", "fcs", "shape", "photo", "notes")


@lru_cache(maxsize=2**14)
def _weapon(kind: str, size: str, arcs: str, ammo_mass: int, nickname: str) -> Weapon:
    """Few differ. Shared, they spare the garbage collector, which stops every request."""
    return Weapon.model_validate(
        {"type": kind, "size": size, "arcs": arcs.split(), "ammo_mass": ammo_mass, "nickname": nickname}
    )


class MechDesign(Design):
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

    @classmethod
    def loaded(cls) -> models.QuerySet[Self]:
        return super().loaded().prefetch_related(models.Prefetch("mounts", to_attr="mounted"))

    @cached_property
    def mounted(self) -> list["Mount"]:
        return list(self.mounts.all())

    @classmethod
    def report_on(cls, record: Mech) -> UnitReport:
        return report_on(record)

    def _read_content(self) -> Mech:
        weapons = [_weapon(m.type, m.size, m.arcs, m.ammo_mass, m.nickname) for m in self.mounted]
        # The rows point back at this mech. Left in that cycle, they would wait for the garbage collector.
        del self.mounted
        columns = {column: getattr(self, column) for column in _COLUMNS} | {"shape": self.shape or None}
        return Mech.model_validate({"name": self.name, **columns, "weapons": weapons})

    def _columns(self, content: Mech) -> dict[str, Any]:
        return {column: getattr(content, column) for column in _COLUMNS} | {"shape": content.shape or ""}

    def _store_rows(self, content: Mech, before: Mech | None = None) -> None:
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
    type = models.CharField(max_length=16)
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
