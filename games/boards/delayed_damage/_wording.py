"""An action that is not yet logged, in words."""

from games.referees.contract import Action
from games.referees.delayed_damage.actions import Attack, Move, Resolve, Roll, Start
from games.referees.delayed_damage.referee import DelayedDamageReferee


def describe(referee: DelayedDamageReferee, action: Action) -> str:
    match action:
        case Start():
            return "Start the turn"
        case Move():
            return f"{referee.label(action.unit)} moves"
        case Attack() | Roll():
            return f"{referee.label(action.unit)} attacks {referee.label(action.target)}"
        case Resolve():
            attacker = referee.label(action.unit) if action.unit else "The attacker"
            return f"{attacker} finishes its attack, taking {action.heat or 'no'} heat"
    return "End the phase"
