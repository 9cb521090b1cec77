from random import Random

from builder.rules.epishell.hexes import distance, in_arc
from games.players._contract import Decision, Player
from games.players.epishell._gunnery import Gunnery
from games.players.epishell._ways import way_to
from games.referees.contract import Side, other
from games.referees.epishell.referee import EpishellReferee
from games.referees.epishell.state import Allot, Done, EpishellState, Fire, Move, Ready


class Novice(Player[EpishellReferee, EpishellState]):
    def decide(self, state: EpishellState, side: Side, chance: Random) -> Decision:
        field = self.referee.field
        if state.turn == 0:
            return Decision(Ready(side=side))
        gunnery = Gunnery(field)
        enemies = {state.units[each].hex: each for each in state.standing(other(side))}
        if not (unit := field.acting(state)):
            units, most = state.standing(side), field.actions_each(state, side)
            units.sort(key=lambda each: min(distance(state.units[each].hex, there) for there in enemies))
            return Decision(Allot(side=side, fire=tuple(units[:most]), move=tuple(units[most:])))
        piece, goals = state.units[unit], {}
        for there, enemy in enemies.items():
            for gun in gunnery.against(unit, enemy, there):
                goals.setdefault(there, gun.range)
                if (
                    piece.can_fire
                    and distance(piece.hex, there) <= gun.range
                    and in_arc(piece.hex, piece.facing, there)
                ):
                    return Decision(Fire(unit=unit, target=enemy, weapon=gun.number), "It is in range.")
        if (way := way_to(field, state, unit, goals)) and (stop := way.as_far_as(piece.points)).points:
            return Decision(Move(unit=unit, to=stop.hex, facing=stop.facing), "That is nearer the enemy.")
        return Decision(Done(unit=unit))
