"""An action that is not yet logged, in words."""

from games.referees.contract import Action
from games.referees.full_mech.actions import Activate, Attack, Done, Initiative, Threshold
from games.referees.full_mech.referee import FullMechReferee
from games.referees.full_mech.turns import counted


def describe(referee: FullMechReferee, action: Action) -> str:
    unit = getattr(action, "unit", None)
    mech = referee.label(unit) if unit else "The mech"
    match action:
        case Initiative():
            return f"{referee.names[action.first]} goes first"
        case Activate(move="stand"):
            return f"{mech} stands"
        case Activate():
            return f'{mech} {action.move}s {action.inches:g}" with {counted(action.turns, "turn point")}'
        case Attack():
            weapons = counted(len(action.weapons), "weapon")
            return f'{mech} attacks {referee.label(action.target)} at {action.distance:g}" with {weapons}'
        case Threshold():
            return f"{mech} makes its threshold check"
        case Done():
            return f"{mech} is done"
    return "Roll for initiative"
