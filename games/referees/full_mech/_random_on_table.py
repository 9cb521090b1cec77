"""A legal action on the app's table, picked at random."""

from random import Random

from games.referees.contract import SIDES, Action, Side
from games.referees.full_mech._forces import Forces
from games.referees.full_mech._on_table import sight_between
from games.referees.full_mech._placing import spots
from games.referees.full_mech._setup import GAP_INCHES
from games.referees.full_mech.actions import Activate, Attack, Deploy, Done, Move, Ready
from games.referees.full_mech.aiming import able_weapons, target_obstacle
from games.referees.full_mech.state import FullMechState
from games.referees.full_mech.turns import allowance
from games.referees.play import End
from games.tabletop._paths import Route
from games.tabletop._places import FACINGS, Point, distance

_TRIES = 6


def _has_room(state: FullMechState, unit: str, point: Point) -> bool:
    return all(distance(point, each.point) >= GAP_INCHES for each in state.standing_places(but=unit).values())


def placing(referee: Forces, state: FullMechState, chance: Random, side: Side | None = None) -> Action:
    side = side or chance.choice([each for each in SIDES if each not in state.on_table.ready])
    waiting = [unit for unit in referee.ids(side) if not state.on_table.places[unit]]
    if not waiting:
        return Ready(side=side)
    free = [point for point in spots(referee.surface, side) if _has_room(state, waiting[0], point)]
    if not free:
        return End(winner="draw")
    x, y = chance.choice(free)
    return Deploy(unit=waiting[0], x=x, y=y, facing=chance.randrange(FACINGS))


def move(referee: Forces, state: FullMechState, unit: str, kind: Move, chance: Random) -> Activate:
    most, most_turns = allowance(kind, state.units[unit].engine(referee.unit(unit)))
    for _ in range(_TRIES if most else 0):
        first = chance.randint(-most_turns, most_turns)
        last = chance.randint(abs(first) - most_turns, most_turns - abs(first))
        inches = chance.randint(0, 2 * (most - abs(first) - abs(last))) / 2
        start = state.place(unit)
        route = Route(start).turned(first).advanced(inches).turned(last)
        if referee.surface.is_clear(start.point, route.end.point) and _has_room(state, unit, route.end.point):
            return Activate(unit=unit, move=kind, path=route.steps)
    return Activate(unit=unit, path=())


def attack(referee: Forces, state: FullMechState, chance: Random) -> Attack | Done:
    attacks = []
    for target in referee.units:
        if not target_obstacle(referee, state, target):
            seen = sight_between(referee, state, state.activation.unit, target)
            if not seen.obstacle and (weapons := able_weapons(referee, state, seen.attack(target))):
                attacks.append(Attack(target=target, weapons=weapons))
    return chance.choice(attacks) if attacks else Done()
