"""An attack: the order and the dice, then the heat, the armor and the pending damage."""

from builder.rules.delayed_damage.card import MOST_FIGURE
from builder.rules.delayed_damage.combat import ATTACK_DICE, DIE_SIDES, Shot, heat_from_hit
from games.referees.contract import Hit, Step, side_of
from games.referees.delayed_damage.actions import Attack, Resolve, Roll
from games.referees.delayed_damage.forces import Forces
from games.referees.delayed_damage.state import MOST_PENDING, DelayedDamageState, OpenAttack
from games.referees.dice import Dice, Figure
from games.referees.refusals import Refusal, require

Played = Step[DelayedDamageState]
_DAMAGE = "Damage after armor and abilities"
_BEYOND = Figure("More than the weapon does, from an ability", MOST_FIGURE)
_BEST_ROLL = ATTACK_DICE * DIE_SIDES


def shot_of(forces: Forces, state: DelayedDamageState, unit: str, target: str) -> Shot:
    return Shot.between(forces.stands(state, unit), forces.stands(state, target))


def _declared(forces: Forces, state: DelayedDamageState, action: Attack | Roll) -> DelayedDamageState:
    target = forces.label(action.target)
    require(side_of(action.unit) != side_of(action.target), f"{target} is on the attacker's own side.")
    require(forces.stands(state, action.target).clicks_left, f"{target} is already eliminated.")
    return forces.ordered(state, action, action.unit, "attack")


def _allow_heat(forces: Forces, state: DelayedDamageState, unit: str, heat: int) -> None:
    stands, label = forces.stands(state, unit), forces.label(unit)
    require(not heat or stands.card.is_mech, f"{label} is not a mech, so it cannot take heat.")
    limit = f"has {stands.heat} heat and a limit of {stands.card.heat_limit}"
    require(heat <= stands.heat_room, f"{label} {limit}, so it cannot take {heat} more.")


def _thrown(forces: Forces, action: Attack | Roll, dice: Dice) -> tuple[OpenAttack, str]:
    opening = f"{forces.label(action.unit)} attacks {forces.label(action.target)}"
    faces = dice.roll(opening, DIE_SIDES, ATTACK_DICE)
    line = f"{opening}, rolling {' + '.join(map(str, faces))} = {sum(faces)}."
    return OpenAttack(unit=action.unit, target=action.target, dice=faces), line


def _arithmetic(shot: Shot, roll: int, heat: int, adjust: int) -> str:
    margin, dealt = shot.margin(roll, heat), shot.dealt(roll, heat)
    text = f"{roll} rolled + {shot.attack} attack + {shot.damage} weapon"
    text += f" + {heat} heat" if heat else ""
    text += f" − {shot.defense} defense = {margin}".replace("-", "−")
    text += f", capped at {dealt}" if margin > dealt else ""
    text += f"; {shot.armor} armor leaves {shot.through(dealt)}" if shot.armor and dealt else ""
    text += (
        f"; abilities {adjust:+} make it {shot.through(dealt, adjust)}".replace("-", "−") if adjust else ""
    )
    return f"{text}."


def _landed(
    forces: Forces, state: DelayedDamageState, unit: str, target: str, heat: int, damage: int, *working: str
) -> Played:
    attacker, struck = forces.stands(state, unit), forces.stands(state, target)
    pending = min(MOST_PENDING, struck.pending + damage)
    warmed = heat_from_hit(attacker.card, struck, damage)
    state = state.changed(attack=None).with_unit(unit, heat=attacker.heat + heat)
    state = state.with_unit(target, pending=pending, heat=struck.heat + warmed)
    lines = [f"{forces.label(unit)} deals {damage or 'no'} damage to {forces.label(target)}.", *working]
    if damage:
        doom = ", enough to eliminate it when the turn ends" if forces.stands(state, target).doomed else ""
        lines.append(f"{forces.label(target)} has {pending} pending{doom}.")
    for heated, gained, cause in (
        (unit, heat, f"takes {heat} heat"),
        (target, warmed, "is heated by the hit"),
    ):
        if gained:
            now = forces.stands(state, heated)
            limit = ", its limit" if now.overheated else ""
            lines.append(f"{forces.label(heated)} {cause}: {now.heat - gained} → {now.heat}{limit}.")
    # The report counts no more than the dial can still take.
    felt = min(damage, max(0, struck.clicks_left - struck.pending))
    return Step(state, tuple(lines), (Hit(unit, target, felt, damage - felt),) if damage else ())


def _resolved(
    forces: Forces, state: DelayedDamageState, thrown: OpenAttack, choice: Attack | Resolve
) -> Played:
    shot, roll = shot_of(forces, state, thrown.unit, thrown.target), sum(thrown.dice)
    damage = shot.through(shot.dealt(roll, choice.heat), choice.adjust)
    working = _arithmetic(shot, roll, choice.heat, choice.adjust)
    return _landed(forces, state, thrown.unit, thrown.target, choice.heat, damage, working)


def _told(forces: Forces, state: DelayedDamageState, action: Attack | Roll, dice: Dice) -> Played | None:
    """The attack, if the players enter just its outcome."""
    attacker, shot = forces.stands(state, action.unit), shot_of(forces, state, action.unit, action.target)
    heat, room = (action.heat, 0) if isinstance(action, Attack) else (0, attacker.heat_room)
    # An ability may pierce armor or soak up a hit, so the dice bound the damage before either.
    most = shot.dealt(_BEST_ROLL, heat + room) if dice.live else MOST_FIGURE
    figures = [Figure(_DAMAGE, most, names=("0", "1") if most == 1 else ())]
    figures += [Figure("Heat taken", room)] if room else []
    # The last figure may be left out.
    beyond = bool(attacker.card.abilities) and len(dice.told or ()) != len(figures)
    if (told := dice.outcome(*figures, *[_BEYOND] * beyond)) is None:
        return None
    heat, extra = told[1] if room else heat, told[-1] if beyond else 0
    most = shot.dealt(_BEST_ROLL, heat) if dice.live else MOST_FIGURE
    require(told[0] <= most, f"With {heat} heat the best roll deals {most}, not {told[0]}.")
    working = [f"{extra} of that is from an ability."] if extra else []
    return _landed(forces, state, action.unit, action.target, heat, told[0] + extra, *working)


def attack(forces: Forces, state: DelayedDamageState, action: Attack, dice: Dice) -> Played:
    state = _declared(forces, state, action)
    _allow_heat(forces, state, action.unit, action.heat)
    if told := _told(forces, state, action, dice):
        require(not action.adjust, "An outcome already includes abilities, so it takes no adjustment.")
        return told
    thrown, line = _thrown(forces, action, dice)
    step = _resolved(forces, state, thrown, action)
    return Step(step.state, (line, *step.lines), step.hits)


def roll(forces: Forces, state: DelayedDamageState, action: Roll, dice: Dice) -> Played:
    """With just the outcome there is nothing left to choose, so the attack ends here."""
    state = _declared(forces, state, action)
    if told := _told(forces, state, action, dice):
        return told
    thrown, line = _thrown(forces, action, dice)
    return Step(state.changed(attack=thrown), (line,))


def resolve(forces: Forces, state: DelayedDamageState, action: Resolve) -> Played:
    if state.attack is None:
        raise Refusal("No attack has been rolled.")
    _allow_heat(forces, state, state.attack.unit, action.heat)
    return _resolved(forces, state, state.attack, action)
