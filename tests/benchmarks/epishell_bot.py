"""A plain, sensible Epishell player for simulations. It looks one action ahead and has no plan."""

from functools import cache

from builder.rules.epishell import hexes
from builder.rules.epishell.combat import Shot
from builder.rules.epishell.odds import odds_of
from games.referees.contract import SIDES, other, side_of
from games.referees.epishell.state import Allot, Done, Fire, Move, Ready

distance, in_arc = cache(hexes.distance), cache(hexes.in_arc)

KILL_BONUS = 4
CAUTION = 0.25
"""What a point of damage that the enemy could do costs, beside a point dealt."""


class Bot:
    """Plays both sides of one referee's matches. It never reads the other side's sealed allotment."""

    def __init__(self, referee):
        self.field = referee.field
        self._chances = {}

    def _weapons(self, unit, target, there):
        """Range, chance to hit and damage of each weapon, against the target standing in that hex."""
        key = unit, target, self.field.ground.obscures(there)
        if key not in self._chances:
            defense = self.field.profiles[target].defense
            self._chances[key] = [
                (
                    weapon.range,
                    odds_of(Shot.of(weapon, defense, key[2]).modifier, self.field.rulings).at_least(defense),
                    weapon.damage,
                )
                for weapon in self.field.profiles[unit].weapons
            ]
        return self._chances[key]

    def _best_shot(self, state, unit, here, facing, enemies):
        """Worth, target and weapon number. Wounded targets are worth more, and a kill most."""
        best = 0.0, None, None
        for enemy, there in enemies:
            if not in_arc(here, facing, there):
                continue
            apart, left = distance(here, there), state.units[enemy].structure
            for number, (reach, chance, damage) in enumerate(self._weapons(unit, enemy, there), 1):
                if apart <= reach:
                    worth = chance * (min(damage, left) + KILL_BONUS * min(1, damage / left))
                    best = max(best, (worth, enemy, number), key=lambda each: each[0])
        return best

    def _standing_worth(self, state, unit, here, enemies):
        """How good a hex is to wait in: in range of an enemy, exposed to little, near an objective."""
        profiles, worth = self.field.profiles, 0.0
        for enemy, there in enemies:
            gap = distance(here, there) - profiles[enemy].fire_points + 1
            threats = (
                chance * damage for reach, chance, damage in self._weapons(enemy, unit, here) if gap <= reach
            )
            worth -= CAUTION * max(threats, default=0) / len(enemies)
        steps = profiles[unit].fire_points - 1
        worth += max(
            (
                chance * damage * 0.5 - 0.4 * max(0, distance(here, there) - steps - reach)
                for enemy, there in enemies
                for reach, chance, damage in self._weapons(unit, enemy, there)[:1]
            ),
            default=0,
        )
        wanted = self._objectives_wanted(state, unit)
        return worth - (0.6 * min(distance(here, goal) for goal in wanted) if wanted else 0)

    def _objectives_wanted(self, state, unit):
        hexmap = self.field.ground.map
        goals = zip(hexmap.objectives, state.held, strict=True) if hexmap.decided_by == "objectives" else ()
        return [goal.hex for goal, holder in goals if holder != side_of(unit)]

    def _best_route(self, state, unit, points, shooting):
        piece = state.units[unit]
        enemies = [(enemy, state.units[enemy].hex) for enemy in state.standing(other(side_of(unit)))]
        nearest = min((there for _, there in enemies), key=lambda there: distance(piece.hex, there))
        routes = self.field.ground.routes(piece.hex, piece.facing, points, state.occupants()).values()
        standing = {
            here: self._standing_worth(state, unit, here, enemies) for here in {each.hex for each in routes}
        }
        wanted = set(self._objectives_wanted(state, unit))

        def worth(route):
            shot = self._best_shot(state, unit, route.hex, route.facing, enemies)[0] if shooting else 0
            facing = 0.5 * in_arc(route.hex, route.facing, nearest)
            hurt = 100 if route.damage >= piece.structure else route.damage
            taken = 5 * len(wanted.intersection(route.path))
            return shot + standing[route.hex] + facing + taken - hurt - 0.01 * route.points

        best = max(routes, key=worth)
        return worth(best), best, enemies

    def _allot(self, state, side):
        def gain_by_firing(unit):
            profile = self.field.profiles[unit]
            firing = self._best_route(state, unit, profile.fire_points, True)[0]
            return firing - self._best_route(state, unit, profile.move_points, False)[0]

        gains = {unit: gain_by_firing(unit) for unit in state.standing(side)}
        keenest = sorted(gains, key=gains.get, reverse=True)
        most = self.field.actions_each(state, side)
        firing = min(most, max(len(keenest) - most, sum(gain > -0.5 for gain in gains.values())))
        return Allot(side=side, fire=tuple(keenest[:firing]), move=tuple(keenest[firing : firing + most]))

    def action(self, state):
        if state.turn == 0:
            return Ready(side=SIDES[len(state.deployed)])
        if not (unit := self.field.acting(state)):
            return self._allot(state, SIDES[len(state.sealed)])
        piece = state.units[unit]
        _, route, enemies = self._best_route(state, unit, piece.points, piece.can_fire)
        if piece.can_fire:
            now, target, weapon = self._best_shot(state, unit, piece.hex, piece.facing, enemies)
            if target and now >= self._best_shot(state, unit, route.hex, route.facing, enemies)[0]:
                return Fire(unit=unit, target=target, weapon=weapon)
        return Move(unit=unit, to=route.hex, facing=route.facing) if route.points else Done(unit=unit)
