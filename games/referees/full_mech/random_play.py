"""A legal action picked at random, for simulations and property tests."""

from random import Random

from builder.rules.full_mech.combat import reach
from builder.rules.full_mech.weapons import ARCS
from games.referees.contract import SIDES, Action
from games.referees.full_mech import _random_on_table
from games.referees.full_mech._forces import Forces
from games.referees.full_mech.actions import Activate, Attack, Done, Initiative, Move, RollOff, Threshold
from games.referees.full_mech.aiming import able_weapons, target_obstacle
from games.referees.full_mech.state import FullMechState
from games.referees.full_mech.turns import allowance

# Only house rules give a weapon a fourth band.
_FAR = 40


def random_action(referee: Forces, state: FullMechState, chance: Random) -> Action:
    if state.check:
        return Threshold()
    if state.placing:
        return _random_on_table.placing(referee, state, chance)
    if state.active and state.table:
        return _random_on_table.attack(referee, state, chance)
    if state.active:
        return _attack(referee, state, chance) or Done()
    if state.to_act:
        unit = chance.choice(state.ready(state.to_act))
        mech = state.units[unit]
        moves: list[Move] = ["stand", "walk", "walk", "run" if mech.shielding else "walk"]
        move = chance.choice(moves)
        if state.table:
            return _random_on_table.move(referee, state, unit, move, chance)
        most, most_turns = allowance(move, mech.engine(referee.unit(unit)))
        turns = chance.randint(0, most_turns)
        return Activate(unit=unit, move=move, inches=chance.randint(0, 2 * (most - turns)) / 2, turns=turns)
    if state.chooser or chance.random() < 0.5:
        return Initiative(first=chance.choice(SIDES))
    return RollOff()


def _attack(referee: Forces, state: FullMechState, chance: Random) -> Attack | None:
    targets = [unit for unit in referee.units if not target_obstacle(referee, state, unit)]
    if not targets:
        return None
    reaches_far = any(reach(weapon) > _FAR for weapon in referee.unit(state.activation.unit).weapons)
    attack = Attack(
        target=chance.choice(targets),
        distance=chance.choice((2, 4, 6, 6.5, 12, 15, 30, *[_FAR] * reaches_far)),
        arc=chance.choice((*ARCS, "front", "front")),
        cover=chance.choice(("none", "none", "none", "none", "light", "heavy")),
        higher=chance.random() < 0.2,
    )
    weapons = [number for number in able_weapons(referee, state, attack) if chance.random() < 0.9]
    chance.shuffle(weapons)
    return attack.but(weapons=tuple(weapons)) if weapons else None
