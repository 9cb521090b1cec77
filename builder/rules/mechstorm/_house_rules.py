"""Mechstorm's house rules as a file spells them, and the profiles that result."""

from collections.abc import Hashable, Mapping
from dataclasses import replace
from functools import cached_property
from typing import Annotated, Literal, Self

from pydantic import field_validator, model_validator

from builder.rules._causes import fault, shown
from builder.rules._house_rules import Described, HouseRules, Price, check_entries, told_apart
from builder.rules._personal import unwritten
from builder.rules.mechstorm.profiles import PROFILES, TYPES, Profile, Shots, UnitType
from builder.rules.records import Name, Record, whole

SHOTS = {
    str(each): each for each in (Shots(), Shots(1, 3), Shots(1, 6), Shots(2, 3), Shots(2, 6), Shots(3, 6))
}
_PLAIN_FIGURES = ("figures", "shields", "range", "cost")
_Needed = Annotated[int, whole(2, 6)]


class NeedChanges(Record):
    pup: _Needed | None = unwritten(None)
    dog: _Needed | None = unwritten(None)
    wolf: _Needed | None = unwritten(None)
    titan: _Needed | None = unwritten(None)
    fighter: _Needed | None = unwritten(None)
    bomber: _Needed | None = unwritten(None)


class TypeChanges(Record):
    """What differs in a standard type, or in a new one from the standard type that it is like."""

    type: Name
    like: UnitType | None = unwritten(None)
    title: Name | None = unwritten(None)
    figures: Annotated[int, whole(1, 20)] | None = unwritten(None)
    shields: Annotated[int, whole(0, 40)] | None = unwritten(None)
    range: Annotated[int, whole(1, 120)] | None = unwritten(None)
    shots: Literal["1", "D3", "D6", "2D3", "2D6", "3D6"] | None = unwritten(None)
    needs: NeedChanges = unwritten(NeedChanges())
    cost: Price | None = unwritten(None)

    @field_validator("shots", mode="before")
    @classmethod
    def _is_text(cls, shots: object) -> object:
        if type(shots) is int:
            raise ValueError(f'must be text in quotes, such as "1" or "D6", not {shown(shots)}')
        return shots

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if self.type in TYPES and self.like:
            raise fault(("like",), "cannot stand in a standard type")
        for key in () if self.type in TYPES else ("like", "title"):
            if getattr(self, key) is None:
                raise fault((key,), "is needed in a new type")
        return self

    @property
    def profile(self) -> Profile:
        start = profiles_of(None)[self.like or self.type]
        needs = dict(start.against) | self.needs.model_dump()
        return replace(
            start,
            **self.model_dump(include={"type", "like", *_PLAIN_FIGURES}),
            own_title=self.title or "",
            role=f"Like {start.plural}" if self.like else start.role,
            shots=SHOTS[self.shots] if self.shots else start.shots,
            needs=tuple(needs.values()),  # type: ignore[arg-type]
        )

    @classmethod
    def between(cls, profile: Profile) -> Self:
        """The least that gives this profile."""
        start = PROFILES[profile.kind]
        keys = {
            key: getattr(profile, key)
            for key in _PLAIN_FIGURES
            if getattr(profile, key) != getattr(start, key)
        }
        return cls.model_validate(
            {
                "type": profile.type,
                "like": profile.like,
                "title": profile.own_title or None,
                **keys,
                "shots": None if profile.shots == start.shots else str(profile.shots),
                "needs": dict(set(profile.against) - set(start.against)),
            }
        )


def describe(profile: Profile) -> Described:
    return Described(
        profile.own_title or PROFILES[profile.kind].title,
        {
            **({"like": profile.like} if profile.like else {}),
            "cost": str(profile.cost),
            "figures": str(profile.figures),
            "shields": str(profile.shields),
            "range": f'{profile.range}"',
            "shots": str(profile.shots),
            **{f"vs {target}": f"{needed}+" for target, needed in profile.against},
        },
    )


class MechstormHouseRules(HouseRules):
    types: tuple[TypeChanges, ...] = unwritten(())

    @model_validator(mode="after")
    def _each_type_once(self) -> Self:
        check_entries("types", (each.type for each in self.types), lambda kind: kind not in TYPES, "type")
        return self

    @cached_property
    def _profiles(self) -> dict[str, Profile]:
        profiles = {**profiles_of(None), **{each.type: each.profile for each in self.types}}
        titles = told_apart([profile.title for profile in profiles.values()], list(profiles))
        return {
            kind: replace(profile, own_title=title) if profile.own_title else profile
            for (kind, profile), title in zip(profiles.items(), titles, strict=True)
        }

    def described(self) -> dict[Hashable, Described]:
        return {kind: describe(profile) for kind, profile in self._profiles.items()}


_STANDARD = {profile.type: profile for profile in PROFILES.values()}


def profiles_of(house_rules: MechstormHouseRules | None) -> Mapping[str, Profile]:
    """By type: the standard six, and then the new ones."""
    return house_rules._profiles if house_rules else _STANDARD


def missing_profile(kind: str) -> Profile:
    """Stands in for a type that has gone from its set: it costs nothing, and reaches nothing."""
    return Profile(kind, kind, "", 1, 0, 0, Shots(), (6,) * 6, 0, like="wolf", own_title=f"{kind} (missing)")
