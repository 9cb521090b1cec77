"""Any legal action, leaning towards the enemy so that matches end."""

from random import Random

from builder.rules.epishell.hexes import FACINGS, distance, in_arc
from games.referees.contract import SIDES, Action, other, side_of
from games.referees.epishell.field import Field
from games.referees.epishell.state import Allot, Deploy, Done, EpishellState, Fire, Move, Ready


def _deployment(field: Field, state: EpishellState, chance: Random) -> Action:
    side = chance.choice([side for side in SIDES if side not in state.deployed])
    taken = state.occupants()
    free = [name for name in field.ground.map.starting_hexes(side) if name not in taken]
    if not (free and state.standing(side)) or chance.random() < 0.4:
        return Ready(side=side)
    return Deploy(
        unit=chance.choice(state.standing(side)), to=chance.choice(free), facing=chance.choice(FACINGS)
    )


def _allotment(field: Field, state: EpishellState, chance: Random) -> Action:
    side = chance.choice([side for side in SIDES if side not in state.sealed])
    units, most = state.standing(side), field.actions_each(state, side)
    chance.shuffle(units)
    return Allot(side=side, fire=tuple(units[:most]), move=tuple(units[most : 2 * most]))


def random_action(field: Field, state: EpishellState, chance: Random) -> Action:
    if state.turn == 0:
        return _deployment(field, state, chance)
    if not (unit := field.acting(state)):
        return _allotment(field, state, chance)
    enemies = state.standing(other(side_of(unit)))
    shots = [
        Fire(unit=unit, target=target, weapon=number)
        for target in (enemies if state.units[unit].can_fire else ())
        for number, aim in enumerate(field.aims(state, unit, target), 1)
        if not aim.obstacle
    ]
    if shots:
        return chance.choice(shots)
    routes = list(field.routes(state, unit).values())
    if enemies and chance.random() < 0.9:
        here = state.units[unit].hex
        prey = min((state.units[enemy].hex for enemy in enemies), key=lambda there: distance(here, there))
        route = min(
            routes, key=lambda each: (distance(each.hex, prey), not in_arc(each.hex, each.facing, prey))
        )
    else:
        route = chance.choice(routes)
    return Move(unit=unit, to=route.hex, facing=route.facing) if route.points else Done(unit=unit)
