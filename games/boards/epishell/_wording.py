"""An action that is not yet logged, in words."""

from builder.rules.epishell.hexes import FACING_NAMES
from games.referees.contract import Action
from games.referees.epishell.referee import EpishellReferee
from games.referees.epishell.state import Allot, Deploy, Done, Fire, Hold, Move, Ready


def describe(referee: EpishellReferee, action: Action) -> str:
    match action:
        case Deploy() | Move() if not action.to and action.facing:
            return f"{referee.label(action.unit)} turns to face {FACING_NAMES[action.facing]}"
        case Deploy() | Move():
            return f"{referee.label(action.unit)} goes to hex {action.to}"
        case Ready():
            return f"{referee.names[action.side]} finishes deploying"
        case Allot():
            return f"{referee.names[action.side]} seals its allotment"
        case Fire():
            return f"{referee.label(action.unit)} fires at {referee.label(action.target)}"
        case Done():
            return f"{referee.label(action.unit)} ends its action"
    assert isinstance(action, Hold)
    return f"{referee.names[action.holder] if action.holder else 'Nobody'} holds objective {action.objective}"
