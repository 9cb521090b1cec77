"""What a weapon line or a unit type of a set of house rules does on average, beside a standard one."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from django import template

from builder.forms._house_rules.full_mech import LineForm
from builder.forms._house_rules.mechstorm import TypeForm
from builder.rules.full_mech._figures import STANDARD, Line
from builder.rules.full_mech._house_rules import FullMechHouseRules, figures_of
from builder.rules.full_mech.combat import reach
from builder.rules.full_mech.firepower import _range_steps, mean_damage
from builder.rules.full_mech.weapons import Weapon
from builder.rules.mechstorm._house_rules import MechstormHouseRules, profiles_of
from builder.rules.mechstorm.combat import number_needed
from builder.rules.mechstorm.profiles import PROFILES, Profile
from builder.views.odds.ranges import damage_by_range

register = template.Library()


@dataclass(frozen=True)
class Cell:
    own: str
    standard: str
    """Empty where it is the same."""


def _cell(means: Sequence[float], shares: Sequence[int] = (1, 1), places: int = 2) -> Cell:
    own, standard = (
        f"{mean / share:.{places}f}" if mean and share else "free" if mean else "0"
        for mean, share in zip(means, shares, strict=True)
    )
    return Cell(own, "" if own == standard else standard)


@lru_cache(maxsize=256)
def _curve(line: Line, steps: tuple[int, ...]) -> tuple[float, ...]:
    weapon = Weapon.of(line)
    return tuple(float(mean_damage(weapon, step)) for step in steps)


def _nearest(line: Line) -> Line:
    """Of the standard lines that fire as it does, the most alike in reach, and then in damage."""
    steps = _range_steps([Weapon.of(line)])

    def gap(other: Line) -> tuple[int, float]:
        pairs = zip(_curve(line, steps), _curve(other, steps), strict=True)
        return abs(other.bands - line.bands), sum(abs(own - its) for own, its in pairs)

    return min((each for each in STANDARD.lines.values() if bool(each.dice) == bool(line.dice)), key=gap)


@register.inclusion_tag("builder/house_rules/line_damage.html")
def line_damage(line: Line) -> dict[str, Any]:
    standard = STANDARD.lines.get(line.key) or _nearest(line)
    weapons = [Weapon.of(each, arcs=("front",)) for each in (line, standard)]
    steps = tuple(step for step in _range_steps(weapons) if step <= max(map(reach, weapons)))
    own, usual = _curve(line, steps), _curve(standard, steps)
    against = f"Standard {standard.in_a_sentence}"
    curves = {"As it is here": own, against: usual} if line != standard else {against: usual}
    chart = damage_by_range("Mean damage of one attack", steps, curves)
    points, masses = [each.points for each in weapons], [each.mass for each in weapons]
    rows = [
        (label, [_cell(means), _cell(means, points, 3), _cell(means, masses)])
        for label, *means in zip(chart.labels, own, usual, strict=True)
    ]
    return {"chart": chart, "rows": rows, "weapons": weapons, "against": against if line != standard else ""}


def _volley_mean(shooter: Profile, target: Profile) -> float:
    """The mean of `odds.volley`, whose whole distribution is too slow to work out at each keystroke."""
    shots = shooter.shots.dice * (shooter.shots.sides + 1) / 2 or 1
    return shooter.figures * shots * (7 - number_needed(shooter, target)) / 6


@register.inclusion_tag("builder/house_rules/type_damage.html")
def type_damage(profile: Profile) -> dict[str, Any]:
    standard = PROFILES[profile.kind]
    pair, costs = (profile, standard), (profile.cost, standard.cost)
    means = {target: [_volley_mean(each, target) for each in pair] for target in PROFILES.values()}
    longest = max(map(max, means.values()))
    rows = [
        (target.title, [f"{100 * mean / longest:.1f}%" for mean in both], [_cell(both), _cell(both, costs)])
        for target, both in means.items()
    ]
    toughness = [each.toughness for each in pair]
    return {
        "rows": rows,
        "toughness": [_cell(toughness, places=0), _cell(toughness, costs)],
        "against": standard.title.lower() if profile != standard else "",
    }


@register.filter
def own_lines(house_rules: FullMechHouseRules) -> list[tuple[Line, list[str]]]:
    return [(line, LineForm.facts_of(line)) for line in figures_of(house_rules).own_lines.values()]


@register.filter
def own_types(house_rules: MechstormHouseRules) -> list[tuple[Profile, list[str]]]:
    own = (each for each in profiles_of(house_rules).values() if each != PROFILES[each.kind])
    return [(profile, TypeForm.facts_of(profile)) for profile in own]
