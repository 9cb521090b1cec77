"""An attack: its dice, where the damage lands, and the check that it calls for."""

from collections.abc import Sequence
from itertools import zip_longest

from builder.rules.full_mech import combat
from builder.rules.full_mech.weapons import Weapon
from games.referees.contract import Hit, Step
from games.referees.dice import Dice, Figure  # noqa: F401  (1.0 had it here)
from games.referees.full_mech._forces import Forces
from games.referees.full_mech._outcome import damage_told
from games.referees.full_mech.actions import Attack
from games.referees.full_mech.aiming import Range, need, range_of, target_obstacle, weapon_obstacle
from games.referees.full_mech.state import Check, FullMechState, MechState, Struck
from games.referees.full_mech.turns import counted
from games.referees.refusals import Refusal, require


def _chosen(referee: Forces, state: FullMechState, action: Attack, span: Range) -> list[Weapon]:
    unit = state.activation.unit
    weapons = referee.unit(unit).weapons
    require(action.weapons, "Choose at least one weapon.")
    require(len(set(action.weapons)) == len(action.weapons), "A weapon fires only once an activation.")
    for number in action.weapons:
        require(number <= len(weapons), f"{referee.label(unit)} has no weapon {number}.")
        if why := weapon_obstacle(referee, state, number, action.arc, span):
            raise Refusal(f"Weapon {number}, {weapons[number - 1].line.in_a_sentence}, cannot fire: {why}.")
    return [weapons[number - 1] for number in action.weapons]


def _spelt(by_depth: Sequence[int]) -> str:
    """`2 damage`, or with rerolls `2 + 2 + 1 damage, each a row deeper`."""
    last = max((depth for depth, damage in enumerate(by_depth) if damage), default=0)
    return f"{' + '.join(map(str, by_depth[: last + 1]))} damage{', each a row deeper' if last else ''}"


def _added(first: Sequence[int], second: Sequence[int]) -> list[int]:
    return [a + b for a, b in zip_longest(first, second, fillvalue=0)]


def _fire(weapon: Weapon, label: str, effective: float, dice: Dice) -> tuple[list[int], str]:
    """One weapon's damage by depth, and its dice in words."""
    if weapon.fires_as_laser:
        by_depth = [0]
        chains = dice.exploding(label, combat.REROLL_FACE, combat.laser_dice(weapon, effective))
        for chain in chains:
            by_depth = _added(by_depth, [combat.laser_damage(face) for face in chain])
        faces = ", ".join("→".join(map(str, chain)) for chain in chains)
        return by_depth, f"rolls {faces or 'no dice at this range'}: {_spelt(by_depth)}"
    number, hit = combat.number_to_hit(effective), "hits automatically"
    if number != combat.AUTOMATIC:
        face = dice.one(f"{label}: {need(weapon, effective)}", 6)
        if face < number:
            return [0], f"needs {number}+, rolls {face}: a miss"
        hit = f"needs {number}+, rolls {face}: a hit"
    sides = combat.damage_die(weapon)
    face = dice.one(f"{label}: damage", sides)
    damage = combat.hit_damage(weapon, face)
    return [damage], f"{hit}. The d{sides} shows {face}: {damage} damage"


def _landing(before: MechState, after: MechState) -> str:
    parts = [
        f"{part} {row}: {had} − {had - has} = {has}"
        for part, old, new in (("armor", before.armor, after.armor), ("body", before.body, after.body))
        for row, (had, has) in enumerate(zip(old, new, strict=True), 1)
        if had != has
    ]
    return "; ".join(parts)


def _damage(
    referee: Forces,
    target: MechState,
    action: Attack,
    weapons: list[Weapon],
    span: Range,
    dice: Dice,
) -> tuple[Sequence[int], list[str]]:
    deepest = combat.deepest_row(target.armor, target.body, referee.rulings)
    if told := damage_told(weapons, span.effective, deepest, dice):
        numbered = zip(action.weapons, weapons, strict=True)
        fired = ", ".join(f"{weapon.line.in_a_sentence} {number}" for number, weapon in numbered)
        return told, [f"It fires {fired}: {_spelt(told)}."]
    total, lines = [0], []
    for number, weapon in zip(action.weapons, weapons, strict=True):
        label = f"{weapon.name} {number}"
        by_depth, words = _fire(weapon, label, span.effective, dice)
        total = _added(total, by_depth)
        lines.append(f"{label} {words}.")
    return total, lines


def attack(referee: Forces, state: FullMechState, action: Attack, dice: Dice) -> Step[FullMechState]:
    active = state.activation
    if why := target_obstacle(referee, state, action.target):
        raise Refusal(why)
    span = range_of(action, active.ran, referee.rulings)
    weapons = _chosen(referee, state, action, span)
    shooter, before, name = state.units[active.unit], state.units[action.target], referee.label(action.target)

    by_depth, rolls = _damage(referee, before, action, weapons, span, dice)
    armor, body = combat.land_damage(before.armor, before.body, by_depth, referee.rulings)
    after = before.changed(armor=armor, body=body)
    lost = sum(before.armor + before.body) - sum(armor + body)
    lines = [
        f"{referee.label(active.unit)} attacks {name} in the {action.arc} arc at {span.working}.",
        *rolls,
        f"{name} takes {lost} damage ({_landing(before, after)})." if lost else f"{name} takes no damage.",
    ]

    check = None
    finished = body.count(0) - before.body.count(0)
    if after.destroyed:
        lines.append(f"{name} is destroyed.")
    elif finished:
        number = combat.threshold_number(body.count(0))
        check = Check(unit=action.target, number=number, bonus=int(finished > 1))
        lines.append(f"It loses {counted(finished, 'body row')}: a threshold check {check.terms} is due.")

    ammo = tuple(
        shots - 1 if shots and number in action.weapons else shots
        for number, shots in enumerate(shooter.ammo, 1)
    )
    state = state.changed(
        units={**state.units, active.unit: shooter.changed(ammo=ammo), action.target: after},
        active=active.changed(fired=active.fired + action.weapons, targets=(*active.targets, action.target)),
        check=check,
        struck=Struck(unit=action.target, armor=before.armor, body=before.body),
    )
    return Step(state.decided(), tuple(lines), (Hit(active.unit, action.target, lost, sum(by_depth) - lost),))
