"""What follows from a correction in Full Mech, and the corrections that the rules would take back."""

from games.referees.contract import AnyReferee
from games.referees.full_mech.state import FullMechState


def consequences(referee: AnyReferee, given: FullMechState, settled: FullMechState) -> tuple[str, ...]:
    if settled.winner or settled.to_act == given.to_act:
        return ()
    if settled.to_act is None:
        return (f"That ends turn {settled.turn}.",)
    return (f"It is {referee.names[settled.to_act]}'s go.",)


def objection(referee: AnyReferee, state: FullMechState, path: str) -> str:
    if path == "active.ran" and state.active and state.units[state.active.unit].destroyed:
        return f"{referee.label(state.active.unit)} would be destroyed, which ends its activation."
    if path.startswith("check.") and state.check and state.units[state.check.unit].destroyed:
        return f"{referee.label(state.check.unit)} would be destroyed, so it makes no threshold check."
    if path == "to_act" and state.to_act and not state.ready(state.to_act):
        name = referee.names[state.to_act]
        return f"{name} has no mech left to activate this turn. First correct one to “Yet to act”."
    return "That correction would end the match, so the order of play no longer matters."
