"""It closes on the nearest enemy, faces it and fires, with no thought for what may fire back."""

from games.players._contract import Decision
from games.players.full_mech import _words
from games.players.full_mech._ending import ending
from games.players.full_mech._field import Field, Fighter, nearest
from games.players.full_mech._player import FullMechPlayer
from games.players.full_mech._quarry import march_of
from games.players.full_mech._shots import shots
from games.referees.full_mech.actions import Initiative, Move
from games.tabletop._paths import Route


class Novice(FullMechPlayer):
    uses_terrain = False

    def initiative(self, field: Field) -> Decision:
        return Decision(Initiative(first=field.side), "Going first means moving and firing first.")

    def activation(self, field: Field) -> Decision:
        me = field.thrifty(field.ready[0])
        march = march_of(field, me)
        routes: list[tuple[Move, Route]] = march.routes if march else [("stand", Route(me.place))]
        move, route = routes[0]
        if shot := next(shots(field, me, route.end, False, nearest(field.theirs, me)), None):
            words = f"{_words.moving(move, route)} to fire at {_words.aiming(field, shot)}"
        elif march:
            move, route = routes[-1]
            words = _words.closing(field, march, move, route)
        elif end := ending(field):
            return end
        else:
            words = _words.idling(me)
        return _words.activation(field, me, move, route, words)

    def attack(self, field: Field, me: Fighter) -> Decision | None:
        if not (shot := next(self.shots_left(field, me), None)):
            return None
        return Decision(shot.attack, f"{_words.firing(field, me, shot)}.")
