"""The one place where a mech's mass, points, rows and problems are worked out."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from builder.rules._house_rules import in_a_sentence
from builder.rules.full_mech import frame
from builder.rules.full_mech.advice import warnings
from builder.rules.full_mech.mech import MOST_MASS, Mech
from builder.rules.full_mech.rulings import DEFAULT_RULINGS, FullMechRulings
from builder.rules.problems import Fix, Problem, is_legal


@dataclass(frozen=True)
class BillLine:
    part: str
    """chassis, body, armor, engine, fcs or weapons."""
    label: str
    mass: int
    points: int


@dataclass(frozen=True)
class Build:
    mech: Mech
    weight_class: str
    bill: tuple[BillLine, ...]
    mass_used: int
    points: int
    armor_layers: tuple[int, ...]
    body_rows: tuple[int, ...]
    problems: tuple[Problem, ...]

    @property
    def legal(self) -> bool:
        return is_legal(self.problems)

    @property
    def spare_mass(self) -> int:
        return self.mech.mass - self.mass_used

    @property
    def walk(self) -> int:
        return self.mech.engine

    @property
    def run(self) -> int:
        return 2 * self.mech.engine

    @property
    def run_turns(self) -> int:
        return self.mech.engine // 2

    @property
    def summary(self) -> str:
        mech = self.mech
        return (
            f'{mech.mass} t {self.weight_class} · walk {self.walk}" · armor {mech.armor} · body {mech.body}'
        )

    @property
    def loadout(self) -> str:
        counts = Counter(weapon.line.in_a_sentence for weapon in self.mech.weapons)
        return ", ".join(name if count == 1 else f"{count}× {name}" for name, count in counts.items())


def _larger_chassis(mech: Mech, without_engine: int, rulings: FullMechRulings) -> Fix | None:
    """The least that carries it all. Adding the excess is not enough: the engine grows with it."""
    for mass in range(mech.mass + 1, MOST_MASS + 1):
        if without_engine + frame.engine_mass(mass, mech.engine, rulings) <= mass:
            return Fix(f"Make it {mass} t", mass)
    return None


def _missing_weapons(mech: Mech) -> Iterator[Problem]:
    where = in_a_sentence(mech.house_rules)
    remedy = "bring it back in those house rules" if mech.house_rules else "choose rules that have it"
    for index, weapon in enumerate(mech.weapons):
        if weapon.missing:
            message = f"Weapon {index + 1}, a {weapon.size} “{weapon.type}”, is not in {where}."
            message += f" Remove it, or {remedy}."
            yield Problem("error", "missing-weapon", message, f"weapons.{index}.type")


def build(mech: Mech, rulings: FullMechRulings = DEFAULT_RULINGS) -> Build:
    engine, prices = frame.engine_mass(mech.mass, mech.engine, rulings), mech.figures.prices
    bill = (
        BillLine("chassis", f"Chassis, {mech.mass} t", 0, prices.chassis * mech.mass),
        BillLine("body", "Body", mech.body, prices.body * mech.body),
        BillLine("armor", "Armor", mech.armor, prices.armor * mech.armor),
        BillLine("engine", f"Engine, rating {mech.engine}", engine, prices.engine * engine),
        BillLine("fcs", f"Fire control × {mech.fcs}", mech.fcs - 1, prices.fcs * (mech.fcs - 1)),
        *(BillLine("weapons", weapon.name, weapon.mass, weapon.points) for weapon in mech.weapons),
    )
    used = sum(line.mass for line in bill)
    errors = list(_missing_weapons(mech))
    if used > mech.mass:
        message = f"{used - mech.mass} t over: the parts weigh {used} t and the chassis carries {mech.mass}."
        errors.append(
            Problem("error", "over-mass", message, "mass", _larger_chassis(mech, used - engine, rulings))
        )
    return Build(
        mech=mech,
        weight_class=frame.weight_class(mech.mass),
        bill=bill,
        mass_used=used,
        points=sum(line.points for line in bill),
        armor_layers=frame.armor_layers(mech.mass, mech.armor),
        body_rows=frame.body_rows(mech.body, rulings),
        problems=(*errors, *warnings(mech)),
    )
