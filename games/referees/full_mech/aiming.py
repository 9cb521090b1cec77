"""Before the dice: what may be shot at, and what each weapon needs or why it cannot fire."""

from dataclasses import dataclass

from builder.rules._phrases import counted
from builder.rules.full_mech import combat
from builder.rules.full_mech.rulings import FullMechRulings
from builder.rules.full_mech.weapons import Weapon
from games.referees.full_mech._forces import Forces
from games.referees.full_mech.actions import Attack
from games.referees.full_mech.state import FullMechState


@dataclass(frozen=True)
class Range:
    distance: float
    modifiers: int
    effective: float
    working: str
    """The arithmetic, such as `14" + 12" (ran) = 26" effective`."""


def range_of(attack: Attack, ran: bool, rulings: FullMechRulings) -> Range:
    causes = (
        ("ran", combat.modifier(ran, "none", False)),
        (f"{attack.cover} cover", combat.modifier(False, attack.cover, False)),
        ("higher ground", combat.modifier(False, "none", attack.higher)),
    )
    modifiers = combat.modifier(ran, attack.cover, attack.higher)
    effective = combat.effective_distance(attack.distance, modifiers, rulings)
    terms = "".join(
        f' {"+" if steps < 0 else "−"} {abs(steps) * rulings.band_step}" ({cause})'
        for cause, steps in causes
        if steps
    )
    sign = "=" if effective else "→"
    working = f'{attack.distance:g}"' + (f'{terms} {sign} {effective:g}" effective' if terms else "")
    return Range(attack.distance, modifiers, effective, working)


def target_obstacle(referee: Forces, state: FullMechState, target: str) -> str | None:
    active, name = state.activation, referee.label(target)
    fcs = state.units[active.unit].fcs
    if target[0] == active.unit[0]:
        return f"{name} is on the same side."
    if state.units[target].destroyed:
        return f"{name} is already destroyed."
    if target in active.targets:
        return f"{name} has already been attacked in this activation."
    if len(active.targets) >= fcs:
        limit = f"has {fcs} working FCS, and has used {'it' if fcs == 1 else 'them all'}"
        return f"{referee.label(active.unit)} {limit if fcs else 'has no working FCS'}."
    return None


def idle_reason(state: FullMechState, number: int) -> str | None:
    """Why the active mech's weapon can fire at nothing at all."""
    mech = state.units[state.activation.unit]
    if not mech.working[number - 1]:
        return "lost"
    if number in state.activation.fired:
        return "already fired"
    return "out of ammunition" if mech.ammo[number - 1] == 0 else None


def weapon_obstacle(referee: Forces, state: FullMechState, number: int, arc: str, span: Range) -> str | None:
    weapon = referee.unit(state.activation.unit).weapons[number - 1]
    if reason := idle_reason(state, number):
        return reason
    if arc not in weapon.arcs:
        return f"no {arc} arc"
    if not combat.in_reach(weapon, span.distance, span.effective, referee.rulings):
        return f'out of reach ({combat.reach(weapon)}")'
    return None


def able_weapons(referee: Forces, state: FullMechState, attack: Attack) -> tuple[int, ...]:
    span = range_of(attack, state.activation.ran, referee.rulings)
    numbers = range(1, len(referee.unit(state.activation.unit).weapons) + 1)
    return tuple(n for n in numbers if not weapon_obstacle(referee, state, n, attack.arc, span))


def need(weapon: Weapon, effective: float) -> str:
    if weapon.fires_as_laser:
        return counted(combat.laser_dice(weapon, effective), "die")
    number = combat.number_to_hit(effective)
    return "automatic hit" if number == combat.AUTOMATIC else f"hits on {number}+"
