from typing import Any

from django.http import QueryDict

from builder.drawing.mechstorm.table_map import table_map
from builder.rules.figures import percent
from builder.rules.mechstorm import odds
from builder.rules.mechstorm.battlefield import MOST_FEET, new_seed
from games.boards.contract import Board, View
from games.boards.mechstorm.orders import orders_for
from games.boards.mechstorm.units import shown_units
from games.referees.contract import SIDES, Action, Side
from games.referees.mechstorm.actions import Activation, Bomb, MarkObjective, PickEdge, SetTable, Shoot
from games.referees.mechstorm.referee import MechstormReferee
from games.referees.mechstorm.state import OPPOSITE, StormState
from games.referees.mechstorm.words import COLOURS
from games.referees.play import result
from games.referees.refusals import require

StormView = View[MechstormReferee, StormState]

_VERDICTS = {"pays": "pays", "even": "breaks even", "loses": "does not pay"}
_PLAIN_ACTIONS = {
    "roll-off": "Roll off for edges",
    "draw": "Draw a card",
    "shuffle": "Shuffle the drawn cards back",
    "gamble": "Gamble for activations",
    "pass": "Pass up the card",
}


def _gamble(view: StormView) -> dict[str, Any] | None:
    state = view.state
    if not (state.may_gamble and state.showing and state.to_act):
        return None
    usable = odds.usable_activations(len(state.ready(state.to_act)), view.referee.rulings)
    found = odds.gamble(state.showing, usable)
    return {
        "odds": found,
        "more": percent(found.more),
        "fewer": percent(found.fewer),
        "verdict": _VERDICTS[found.verdict],
    }


def _usual_holder(view: StormView) -> Side | None:
    """A seat marks for itself. One shared device carries on with whoever it has just marked for."""
    if len(view.sides) > 1 and view.before.table == view.state.table:
        for was, now in zip(view.before.objectives, view.state.objectives, strict=True):
            if was != now:
                return now
    return view.own_side_first[0]


def _table(view: StormView) -> dict[str, Any]:
    state, names = view.state, view.referee.names
    table = state.table
    squares = [
        {"name": name, "holder": holder, "colour": COLOURS.get(holder or ""), "by": holder and names[holder]}
        for name, holder in zip(table.square_names, state.objectives, strict=True)
    ]
    homes = {state.home_of(side): names[side] for side in SIDES}
    return {
        "map": table_map(
            table.width, table.depth, table.layout.squares if table.layout else (), rulers=False
        ),
        "rows": [squares[start : start + table.width] for start in range(0, len(squares), table.width)],
        "edges": [(edge, homes.get(edge)) for edge in OPPOSITE],
        "holder": _usual_holder(view),
        "most_feet": MOST_FEET,
        "verdict": result(view.referee, view.referee.verdict(state)),
    }


class MechstormBoard(Board[MechstormReferee, StormState]):
    stylesheets = ("builder/mechstorm/drawings.css", "games/mechstorm/board.css")
    scripts = ("games/mechstorm/board.js",)
    draws_cards = True

    def context(self, view: StormView) -> dict[str, Any]:
        referee, state = view.referee, view.state
        units = shown_units(referee, state, view.before)
        forces = [
            {
                "side": side,
                "name": referee.names[side],
                "colour": COLOURS[side],
                "held": state.held(side),
                "units": [units[unit] for unit in referee.ids(side)],
            }
            for side in view.own_side_first
        ]
        return {
            "state": state,
            "card": state.showing,
            "card_colour": COLOURS.get(state.showing.side or "") if state.showing else None,
            "cards_left": len(state.deck),
            "to_act": referee.names[state.to_act] if state.to_act and not state.winner else None,
            "picker": referee.names[state.roll_off] if state.roll_off else None,
            "setting_up": not state.turn and not state.home and not state.winner,
            "gamble": _gamble(view),
            "ready": [units[unit] for unit in state.ready(state.to_act)] if state.to_act else [],
            "orders": orders_for(referee, state, units, view.picks) if view.sides else None,
            "struck": [unit for unit in units.values() if unit.was_hit],
            "forces": forces,
            "table": _table(view),
        }

    def read(self, view: StormView, fields: QueryDict) -> dict[str, Any]:
        keys = super().read(view, fields)
        if keys["do"] in ("shoot", "bomb"):
            # A bomber's targets follow its kind of attack, and a screen with no connection has not caught up.
            require(
                fields.get("attack", keys["do"]) == keys["do"], "Choose the targets for this attack first."
            )
        return {**keys, "seed": new_seed()} if "reroll" in fields and keys["do"] == "battlefield" else keys

    def step(self, referee: MechstormReferee, state: StormState) -> object:
        ready = state.to_act and state.ready(state.to_act)
        return state.turn, state.roll_off, state.home, len(state.drawn), state.card, ready

    def independent(self, one: Action, another: Action) -> bool:
        squares = [action.square for action in (one, another) if isinstance(action, MarkObjective)]
        resized = isinstance(one, SetTable) or isinstance(another, SetTable)
        return bool(squares) and len(set(squares)) == len(squares) and not resized

    def describe(self, referee: MechstormReferee, action: Action) -> str:
        match action:
            case SetTable():
                return f"Make the battlefield {action.width}' × {action.depth}'"
            case PickEdge():
                return f"{referee.names[action.side]} picks the {action.edge} edge"
            case MarkObjective():
                holder = referee.names[action.holder] if action.holder else "Nobody"
                return f"{holder} holds objective {action.square}"
            case Shoot():
                cover = " in cover" if action.cover else ""
                return f"{referee.label(action.unit)} shoots at {referee.label(action.target)}{cover}"
            case Bomb():
                return f"{referee.label(action.unit)} bombs {', '.join(action.targets) or 'nobody'}"
            case Activation():
                return f"{referee.label(action.unit)} {action.do}s"
        return _PLAIN_ACTIONS[action.do]


BOARD = MechstormBoard()
