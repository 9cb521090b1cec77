"""The form that makes an attack: what each weapon needs, and the odds before the dice."""

from dataclasses import dataclass

from django.http import QueryDict

from builder.rules.figures import percent
from builder.rules.full_mech import combat
from builder.rules.full_mech.firepower import _range_steps
from builder.rules.full_mech.odds import attack_odds
from builder.rules.full_mech.weapons import ARCS
from games.boards.full_mech.picks import MatchView, exact_inches, picked
from games.referees.full_mech.actions import Attack
from games.referees.full_mech.aiming import (
    Range,
    idle_reason,
    need,
    range_of,
    target_obstacle,
    weapon_obstacle,
)


@dataclass(frozen=True)
class WeaponLine:
    number: int
    name: str
    ammo: int | None
    able: bool
    firing: bool
    says: str
    """Its dice or the number needed, or why it cannot fire."""


@dataclass(frozen=True)
class AttackForm:
    targets: list[str]
    distances: range
    tapped: int
    exact: str
    attack: Attack
    working: str
    weapons: list[WeaponLine]
    odds: dict[str, str]
    held_back: tuple[int, ...] = ()
    """Weapons that were unticked, and stay so while they cannot fire."""


def _distances(view: MatchView) -> range:
    """Every rule changes at a multiple of 6", so a tap on "up to" is as good as a measurement."""
    rulings = view.referee.rulings
    weapons = view.referee.unit(view.state.activation.unit).weapons
    farthest = _range_steps(weapons)[-1] + (rulings.band_step if rulings.height_extends_reach else 0)
    return range(combat.HIT_STEP_INCHES, farthest + 1, combat.HIT_STEP_INCHES)


def _why_not(view: MatchView, number: int, attack: Attack, span: Range) -> str | None:
    """The rules let a weapon fire in a band where it has no dice, but that only wastes its shot."""
    weapon = view.referee.unit(view.state.activation.unit).weapons[number - 1]
    if why := weapon_obstacle(view.referee, view.state, number, attack.arc, span):
        return why
    has_no_dice = weapon.fires_as_laser and not combat.laser_dice(weapon, span.effective)
    return "no dice at this range" if has_no_dice else None


def _held_back(fields: QueryDict) -> set[str]:
    return set(fields.getlist("offered")) - set(fields.getlist("weapons"))


def planned(view: MatchView, fields: QueryDict, target: str) -> Attack:
    """Everything that bears fires unless it was unticked, even if the screen had not caught up yet."""
    exact = exact_inches(fields)
    attack = Attack(
        target=target,
        distance=picked(fields, "distance", _distances(view), combat.BAND_INCHES) if exact is None else exact,
        arc=picked(fields, "arc", ARCS, "front"),
        cover=picked(fields, "cover", list(combat.COVER_MODIFIERS), "none"),
        higher="higher" in fields,
    )
    held, active = _held_back(fields), view.state.activation
    span = range_of(attack, active.ran, view.referee.rulings)
    numbers = range(1, len(view.referee.unit(active.unit).weapons) + 1)
    able = (number for number in numbers if not _why_not(view, number, attack, span))
    return attack.but(weapons=[number for number in able if str(number) not in held])


def nothing_to_fire(view: MatchView) -> str | None:
    referee, state = view.referee, view.state
    mech = state.units[state.activation.unit]
    if all(idle_reason(state, number) for number in range(1, len(mech.working) + 1)):
        return "It has no weapon left to fire."
    if not mech.fcs:
        return "It has no working FCS, so it cannot pick a target."
    if all(target_obstacle(referee, state, unit) for unit in referee.units):
        return "It can pick no further target."
    return None


def attack_form(view: MatchView) -> AttackForm:
    referee, state, picks = view.referee, view.state, view.picks
    design, mech = referee.unit(state.activation.unit), state.units[state.activation.unit]
    targets = [unit for unit in referee.units if not target_obstacle(referee, state, unit)]
    attack = planned(view, picks, picked(picks, "target", targets, targets[0]))
    span = range_of(attack, state.activation.ran, referee.rulings)
    lines = []
    for number, weapon in enumerate(design.weapons, 1):
        why = _why_not(view, number, attack, span)
        says = why or need(weapon, span.effective)
        lines.append(
            WeaponLine(number, weapon.label, mech.ammo[number - 1], not why, number in attack.weapons, says)
        )
    target = state.units[attack.target]
    firing = tuple(design.weapons[number - 1] for number in attack.weapons)
    odds = attack_odds(firing, span.distance, span.modifiers, target.armor, target.body, referee.rulings)
    return AttackForm(
        targets=targets,
        distances=_distances(view),
        tapped=picked(picks, "distance", _distances(view), combat.BAND_INCHES),
        exact=picks.get("exact", ""),
        attack=attack,
        working=span.working,
        weapons=lines,
        odds={
            "Expected": f"{odds.mean:.1f}",
            "Hits body": percent(odds.reach_body),
            "Destroys": percent(odds.destroy),
        },
        held_back=tuple(line.number for line in lines if str(line.number) in _held_back(picks)),
    )
