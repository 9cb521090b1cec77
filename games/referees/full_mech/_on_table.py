"""On the app's table: geometry in place of the tape measure, in front of the same moves and attacks."""

from dataclasses import replace
from itertools import pairwise

from games.referees.contract import SIDES, Action, Side, Step, Winner
from games.referees.dice import Dice
from games.referees.full_mech import turns
from games.referees.full_mech._forces import Forces
from games.referees.full_mech._placing import in_words, require_placed, require_room
from games.referees.full_mech._setup import GAP_INCHES
from games.referees.full_mech._sight import Sight, sight
from games.referees.full_mech.actions import Activate, Attack, Deploy, Move, Ready
from games.referees.full_mech.aiming import target_obstacle
from games.referees.full_mech.attack import attack as attack_by_tape
from games.referees.full_mech.state import FullMechState
from games.referees.refusals import Refusal, require
from games.tabletop._paths import followed
from games.tabletop._places import FACINGS, on_the_tape
from games.tabletop._reach import Reach

_BY_TAPE = ("inches", "turns", "distance", "arc", "cover", "higher")


def require_its_keys(referee: Forces, action: Action) -> None:
    if referee.table:
        if given := [key for key in _BY_TAPE if key in action.model_fields_set]:
            raise Refusal(f"The app's table does the measuring, so this takes no “{given[0]}”.")
    elif isinstance(action, Deploy | Ready):
        raise Refusal("Mechs are placed only on the app's table, and this match has none.")
    elif isinstance(action, Activate) and action.path is not None:
        raise Refusal("A path needs the app's table, and this match has none. Give inches and turns.")
    elif isinstance(action, Attack):
        require(action.is_measured, "An attack needs its distance.")


def before_a_turn(referee: Forces, state: FullMechState, live: bool) -> FullMechState:
    """Only screens have to say that they are ready. In a file, the first initiative ends the placing."""
    table, limit = state.on_table, referee.turn_limit
    require(not limit or state.turn < limit or state.chooser, f"Turn {state.turn} is the last.")
    if not state.placing:
        return state
    require_placed(referee, state, SIDES)
    waiting = [referee.names[side] for side in SIDES if side not in table.ready]
    require(not live, f"{' and '.join(waiting)} must first finish placing.")
    return state.changed(table=table.changed(ready=SIDES))


def reach(referee: Forces, state: FullMechState, unit: str, move: Move) -> Reach:
    """Where a move could take a mech. Whether it may run is not asked."""
    most, most_turns = turns.allowance(move, state.units[unit].engine(referee.unit(unit)))
    others = [place.point for place in state.standing_places(but=unit).values()]
    return Reach(referee.surface, state.place(unit), most, most_turns, others, GAP_INCHES)


def activate(referee: Forces, state: FullMechState, action: Activate) -> Step[FullMechState]:
    name, path = referee.label(action.unit), action.path or ()
    require(state.turn, "Place the mechs and settle the initiative first.")
    require(not (path and action.move == "stand"), "A mech that stands neither moves nor turns.")
    for part in path:
        require((part.turn is None) != (part.forward is None), "Each step is either a turn or a distance.")
        require(not (part.turn or 0) % 1, f"A turn is a whole number of turn points, not {part.turn}.")
        require((part.forward or 0) >= 0, "A mech never moves backward.")
    route = followed(state.place(action.unit), path)
    measured = action.model_copy(update={"inches": on_the_tape(route.inches), "turns": route.turns})
    turns._allowed_move(referee, state, measured)
    for start, end in pairwise(route.corners):
        require(referee.surface.holds(end), f"{name} would leave the table.")
        require(not referee.surface.touched(start, end, "block"), f"{name} would touch a block.")
    if route.inches:
        require_room(referee, state, action.unit, route.end.point, "stop")
    step = turns.activate(referee, state, measured)
    if not route.steps:
        return step
    moved = step.state.changed(table=state.on_table.moved(action.unit, route.end))
    return Step(moved, (*step.lines, f"It stops at {in_words(route.end)}."))


def sight_between(referee: Forces, state: FullMechState, unit: str, target: str) -> Sight:
    return sight(referee.surface, state.place(unit), state.place(target).point)


def attack(referee: Forces, state: FullMechState, action: Attack, dice: Dice) -> Step[FullMechState]:
    if why := target_obstacle(referee, state, action.target):
        raise Refusal(why)
    seen = sight_between(referee, state, state.activation.unit, action.target)
    require(not seen.obstacle, f"{referee.label(action.target)} {seen.obstacle}.")
    return attack_by_tape(referee, state, seen.attack(action.target, action.weapons), dice)


def losses(referee: Forces, state: FullMechState) -> list[tuple[str, int, int]]:
    """What decides a match at its turn limit, each for A and for B. Less is better."""

    def points(side: Side) -> int:
        return sum(referee.points[unit] for unit in referee.ids(side) if state.units[unit].destroyed)

    def boxes(side: Side) -> int:
        pairs = ((referee.undamaged[unit], state.units[unit]) for unit in referee.ids(side))
        return sum(sum(whole.armor + whole.body) - sum(mech.armor + mech.body) for whole, mech in pairs)

    return [("Points lost", points("A"), points("B")), ("Boxes lost", boxes("A"), boxes("B"))]


def timed(referee: Forces, step: Step[FullMechState]) -> Step[FullMechState]:
    """Ends the match if that was the end of its last turn."""
    state, limit = step.state, referee.turn_limit
    if not limit or state.turn < limit or state.winner or state.to_act or state.chooser or state.check:
        return step
    winner: Winner = "draw"
    lines = [f"Turn {state.turn} was the last."]
    for what, a, b in losses(referee, state):
        lines.append(f"{what}: {referee.names['A']} {a}, {referee.names['B']} {b}.")
        if a != b:
            winner = "A" if a < b else "B"
            break
    return replace(step, state=state.changed(winner=winner), lines=(*step.lines, *lines))


def check(referee: Forces, state: FullMechState) -> None:
    """What a corrected or loaded state must satisfy. A wreck that is put back may be near another mech."""
    require(bool(state.table) == bool(referee.table), "The state and the setup disagree about the table.")
    if not state.table:
        return
    require(state.table.places.keys() == referee.units.keys(), "The places are not those of these mechs.")
    require(state.table.ready in ((), ("A",), ("B",), SIDES), "The sides that are ready are not in order.")
    require_placed(referee, state, state.table.ready)
    begun = state.turn or state.to_act or state.chooser or state.check
    require(not (begun and state.placing), "Play has begun, but the placing is not over.")
    require(state.turn or not begun, "Play has begun, but no turn has.")
    for unit, place in state.table.places.items():
        if place:
            sound = place.facing in range(FACINGS) and referee.surface.is_clear(place.point, place.point)
            require(sound, f"{referee.label(unit)} is off the table, in a block or has no facing.")
