"""Each step of a match, for one side."""

from random import Random

from games.players._contract import Decision, Player
from games.referees.contract import Side, other
from games.referees.full_mech import _random_on_table
from games.referees.full_mech._on_table import reach
from games.referees.full_mech.actions import Activate, Attack, Deploy, Initiative, RollOff, Threshold
from games.referees.full_mech.referee import FullMechReferee
from games.referees.full_mech.state import FullMechState
from games.tabletop._places import distance, facing_toward


class Novice(Player[FullMechReferee, FullMechState]):
    def decide(self, state: FullMechState, side: Side, chance: Random) -> Decision:
        referee = self.referee
        if state.placing:
            action = _random_on_table.placing(referee, state, chance, side)
            return Decision(action.but(facing=None) if isinstance(action, Deploy) else action)
        if state.check:
            return Decision(Threshold())
        if state.active:
            action = _random_on_table.attack(referee, state, chance)
            if isinstance(action, Attack):
                return Decision(action, f"{referee.label(action.target)} is in reach.")
            return Decision(action)
        if state.chooser:
            return Decision(Initiative(first=side), "Going first gets the first shot.")
        if not state.to_act:
            return Decision(RollOff())
        unit = state.ready(side)[0]
        here, places = state.place(unit).point, state.standing_places()
        foes = [foe for foe in referee.ids(other(side)) if foe in places]
        foe = min(foes, key=lambda each: distance(here, places[each].point))
        there = places[foe].point
        route = reach(referee, state, unit, "walk").route_near(there, facing_toward(here, there))
        path = route.steps if route else ()
        return Decision(
            Activate(unit=unit, move="walk" if path else "stand", path=path),
            f"{referee.label(unit)} closes on {referee.label(foe)}, the nearest enemy.",
        )
