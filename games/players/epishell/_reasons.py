"""Why, in one sentence. Each states a fact of the position, so it reads the same before the action and
after it. Only an allotment's own says anything of FIRE and MOVE that is not yet public."""

from collections.abc import Mapping

from builder.rules._phrases import counted
from builder.rules.epishell.hexes import FACING_NAMES, distance, in_arc
from builder.rules.figures import percent
from games.players.epishell._objectives import Errand, at_stake
from games.players.epishell._survey import MOST_ENEMIES, Attack, Survey
from games.players.epishell._ways import Stop
from games.referees.contract import side_of
from games.referees.epishell.ground import Route
from games.referees.epishell.state import Allot


def _odds(survey: Survey, attack: Attack) -> str:
    gun, label = attack.gun, survey.field.label(attack.target)
    left, chance = survey.state.units[attack.target].structure, percent(gun.chance)
    if gun.damage >= left:
        return f"{gun.name} destroys {label} {chance} of the time"
    return f"{gun.name} hits {label} {chance} of the time, for {gun.damage} of its {left} structure"


def for_shot(survey: Survey, attack: Attack) -> str:
    return f"{_odds(survey, attack)}."


def for_firing_place(survey: Survey, route: Route, attack: Attack) -> str:
    where = f"From hex {route.hex}" if route.path else f"Facing {FACING_NAMES[route.facing]}"
    return f"{where}, {_odds(survey, attack)}."


def for_allotment(survey: Survey, action: Allot, attacks: Mapping[str, Attack | None]) -> str:
    """`attacks` are of the units with FIRE, the keenest first."""
    label = survey.field.label
    for unit, attack in attacks.items():
        if attack:
            return f"As things stand FIRE gives {label(unit)} a shot: {_odds(survey, attack)}."
    if not action.move:
        return f"FIRE lets {label(action.fire[0])} shoot at an enemy that comes into range."
    unit = max(action.move, key=lambda each: survey.field.profiles[each].move_points)
    profile, enemy = survey.field.profiles[unit], survey.enemies(unit)[0]
    return (
        f"MOVE gives {label(unit)} {counted(profile.move_points, 'point')}, "
        f"and the nearest enemy is {counted(survey.apart(unit, enemy), 'hex')} from it."
    )


def _on_objective(survey: Survey, unit: str, errand: Errand) -> str:
    goal, holder = errand
    if holder == side_of(unit):
        return f"No enemy can take {goal.name} while a unit stands on it."
    loser = f" from {survey.field.names[holder]}" if holder else ""
    return f"Entering hex {goal.hex} takes {goal.name}{loser}."


def for_errand(survey: Survey, unit: str, to: Route | Stop, errand: Errand) -> str:
    goal, holder = errand
    ours = holder == side_of(unit)
    if to.hex == goal.hex:
        return _on_objective(survey, unit, errand)
    away = counted(distance(to.hex, goal.hex), "hex")
    whose = (
        "an enemy could soon take" if ours else f"{survey.field.names[holder] if holder else 'nobody'} holds"
    )
    if to.hex == survey.hexes[unit]:
        return f"Facing {FACING_NAMES[to.facing]} shortens the way to {goal.name}, which {whose}."
    return f"Hex {to.hex} is {away} from {goal.name}, which {whose}."


def for_closing(survey: Survey, unit: str, to: Route | Stop, enemy: str) -> str:
    there, label = survey.hexes[enemy], survey.field.label(enemy)
    away = counted(distance(to.hex, there), "hex")
    if to.hex == survey.hexes[unit]:
        ahead = in_arc(to.hex, to.facing, there)
        return f"Facing {FACING_NAMES[to.facing]}, it has {label} in its arc, {away} away." if ahead else ""
    gun = max(survey.guns(unit, enemy), key=lambda each: each.mean)
    return f"Hex {to.hex} is {away} from {label}, and {gun.name} reaches {gun.range}."


def _threats(survey: Survey, unit: str, name: str) -> dict[str, float]:
    """The enemies that could move and fire on the unit in that hex, each with its best chance to hit."""
    found, obscured_by = {}, survey.field.ground.obscures(name)
    for enemy in survey.enemies(unit)[:MOST_ENEMIES]:
        piece, points = survey.state.units[enemy], survey.field.profiles[enemy].fire_points
        gap = survey.gaps(enemy, max(points, piece.points * piece.can_fire))[survey.chart.numbers[name]]
        if chances := [
            gun.chance for gun in survey.gunnery.guns(enemy, unit, obscured_by) if gun.range >= gap
        ]:
            found[enemy] = max(chances)
    return found


def _for_cover(survey: Survey, unit: str, name: str, threats: Mapping[str, float]) -> str:
    for enemy in threats if survey.field.ground.obscures(name) else ():
        guns = survey.gunnery.guns(enemy, unit, 0)
        bare = max(guns, key=lambda gun: gun.range)
        covered = survey.gunnery.guns(enemy, unit, survey.field.ground.obscures(name))
        chance = next((gun.chance for gun in covered if gun.number == bare.number), 0)
        if percent(chance) != percent(bare.chance):
            return (
                f"Obscure in hex {name} cuts the chance of {survey.field.label(enemy)} to hit with "
                f"{bare.name} from {percent(bare.chance)} to {percent(chance)}."
            )
    return ""


def _for_safety(survey: Survey, unit: str, name: str) -> str:
    before, after = _threats(survey, unit, survey.hexes[unit]), _threats(survey, unit, name)
    for enemy in before:
        if enemy not in after:
            piece, label = survey.state.units[enemy], survey.field.label(enemy)
            if piece.can_fire and not piece.done:
                return f"{label} has yet to fire, and cannot get a shot at hex {name}."
            return f"In one action {label} cannot move and get a shot at hex {name}."
    return _for_cover(survey, unit, name, after)


def for_move(survey: Survey, unit: str, route: Route, errand: Errand | None) -> str:
    """The weightiest thing that is true of it."""
    for goal, holder in at_stake(survey):
        if goal.hex in route.path and holder != side_of(unit):
            return _on_objective(survey, unit, Errand(goal, holder))
    if errand:
        travel = survey.chart.travel(survey.chart.numbers[errand.goal.hex])
        if travel[survey.chart.spot(route.hex, route.facing)] < travel[survey.spot(unit)]:
            return for_errand(survey, unit, route, errand)
    if route.path and (safer := _for_safety(survey, unit, route.hex)):
        return safer
    targets = survey.targets(unit)
    if not targets:
        return ""
    enemy = min(targets, key=lambda each: distance(route.hex, survey.hexes[each]))
    return for_closing(survey, unit, route, enemy)


def for_staying(survey: Survey, unit: str) -> str:
    here = survey.hexes[unit]
    for errand in at_stake(survey):
        if errand.goal.hex == here and errand.holder == side_of(unit):
            return _on_objective(survey, unit, errand)
    return _for_cover(survey, unit, here, _threats(survey, unit, here))
