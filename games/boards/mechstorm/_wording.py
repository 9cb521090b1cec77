"""An action that is not yet logged, in words."""

from games.referees.contract import Action
from games.referees.mechstorm import actions
from games.referees.mechstorm.referee import MechstormReferee

_PLAIN = {
    "roll-off": "Roll off for edges",
    "draw": "Draw a card",
    "shuffle": "Shuffle the drawn cards back",
    "gamble": "Gamble for activations",
    "pass": "Pass up the card",
}


def describe(referee: MechstormReferee, action: Action) -> str:
    match action:
        case actions.SetTable():
            return f"Make the battlefield {action.width}' × {action.depth}'"
        case actions.PickEdge():
            return f"{referee.names[action.side]} picks the {action.edge} edge"
        case actions.MarkObjective():
            holder = referee.names[action.holder] if action.holder else "Nobody"
            return f"{holder} holds objective {action.square}"
        case actions.Shoot():
            cover = " in cover" if action.cover else ""
            return f"{referee.label(action.unit)} shoots at {referee.label(action.target)}{cover}"
        case actions.Bomb():
            return f"{referee.label(action.unit)} bombs {', '.join(action.targets) or 'nobody'}"
        case actions.Activation():
            return f"{referee.label(action.unit)} {action.do}s"
    return _PLAIN[action.do]
