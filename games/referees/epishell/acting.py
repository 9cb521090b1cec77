"""What a unit does when the countdown reaches it."""

from builder.rules.epishell.combat import Shot
from builder.rules.epishell.dice import DICE, SIDES
from builder.rules.epishell.hexes import FACING_NAMES
from games.referees.contract import Hit, Step, side_of
from games.referees.dice import Dice, Figure
from games.referees.epishell.field import Field, counted
from games.referees.epishell.ground import Route
from games.referees.epishell.state import Done, EpishellState, Fire, Move, Piece
from games.referees.refusals import Refusal, require

_HIT_OR_MISS = Figure("The shot", 1, names=("Missed", "Hit"))


def _due(field: Field, state: EpishellState, action: Move | Fire | Done) -> Piece:
    piece, label = field.piece(state, action.unit), field.label(action.unit)
    require(state.counting, "Units act in the countdown, once both sides have allotted.")
    require(piece.order, f"{label} has no action in this Circuit.")
    action.in_turn(not piece.done, f"{label} has already acted in this Circuit.")
    acting = field.acting(state) or action.unit
    action.in_turn(acting == action.unit, f"The countdown is at {field.label(acting)}.")
    return piece


def _done_if_spent(piece: Piece) -> Piece:
    return piece if piece.points or piece.can_fire else piece.changed(done=True)


def _damaged(label: str, piece: Piece, damage: int) -> tuple[Piece, str]:
    left = max(0, piece.structure - damage)
    line = f"{label} takes {damage} damage: structure {piece.structure} → {left}."
    return piece.changed(structure=left), line if left else f"{line} It is destroyed."


def _route(field: Field, state: EpishellState, action: Move, piece: Piece) -> Route:
    goal, label = action.to or piece.hex, field.label(action.unit)
    require(field.ground.map.holds(goal), f"Hex {goal} is off the map.")
    occupant = state.occupants().get(goal, action.unit)
    require(occupant == action.unit, f"{field.label(occupant)} is in hex {goal}.")
    routes = field.routes(state, action.unit).values()
    if found := [route for route in routes if route.hex == goal and action.facing in (None, route.facing)]:
        require(min(found).points, f"{label} is already there.")
        return min(found)
    facing = f" facing {FACING_NAMES[action.facing]}" if action.facing else ""
    raise Refusal(
        f"{label} cannot be in hex {goal}{facing} with the {counted(piece.points, 'point')} it has left."
    )


def _move_line(label: str, piece: Piece, route: Route) -> str:
    costs = {
        "for steps": len(route.path),
        "for turns": route.turns,
        "for Resistant terrain": route.points - len(route.path) - route.turns,
    }
    bill = " + ".join(f"{points} {what}" for what, points in costs.items() if points)
    where = f"moves from {piece.hex} to {route.hex} and faces" if route.path else "turns to face"
    return (
        f"{label} {where} {FACING_NAMES[route.facing]}. Points: {bill}; {piece.points - route.points} left."
    )


def move(field: Field, state: EpishellState, action: Move) -> Step[EpishellState]:
    piece, label, side = _due(field, state, action), field.label(action.unit), side_of(action.unit)
    route = _route(field, state, action, piece)
    lines, hits, held = [_move_line(label, piece, route)], [], list(state.held)
    for name in route.path:
        piece = piece.at(name, route.facing)
        if damage := field.ground.entry_damage.get(name, 0):
            hits.append(Hit(None, action.unit, min(damage, piece.structure)))
            piece, line = _damaged(label, piece, damage)
            lines.append(
                f"{' and '.join(each.name for each in field.ground.hazards(name))} in {name}: {line}"
            )
        if not piece.structure:
            break
        for index, goal in enumerate(field.ground.map.objectives):
            if goal.hex == name and held[index] != side:
                held[index] = side
                lines.append(f"{field.names[side]} takes {goal.name}.")
    piece = _done_if_spent(piece.changed(facing=route.facing, points=piece.points - route.points))
    return Step(state.with_piece(action.unit, piece, held=tuple(held)), tuple(lines), tuple(hits))


def _rolled(shot: Shot, reroll: bool, dice: Dice) -> list[list[int]]:
    """Each die as it fell, and then whatever it became."""
    modifier = shot.modifier
    within = f"{modifier.low} to {modifier.high}"
    chains = [[die] for die in dice.roll(f"3d12 at {modifier}, needing {shot.defense}", SIDES, DICE)]
    # With only one face allowed, rolling until it shows would decide nothing.
    while reroll and modifier.low < modifier.high:
        outside = [chain for chain in chains if modifier.limit(chain[-1]) != chain[-1]]
        if not outside:
            break
        for chain, die in zip(
            outside, dice.roll(f"Roll again: each must be {within}", SIDES, len(outside)), strict=True
        ):
            chain.append(die)
    return [
        chain if modifier.limit(chain[-1]) == chain[-1] else [*chain, modifier.limit(chain[-1])]
        for chain in chains
    ]


def _require_possible(shot: Shot, hit: bool) -> None:
    best = DICE * (shot.modifier.high if hit else shot.modifier.low)
    require(
        shot.hits(best) == hit,
        f"At {shot.modifier} the dice total at {'most' if hit else 'least'} {best}, "
        f"so against defense {shot.defense} the shot cannot {'hit' if hit else 'miss'}.",
    )


def _shoot(field: Field, shot: Shot, dice: Dice) -> tuple[bool, str]:
    if outcome := dice.outcome(_HIT_OR_MISS):
        if dice.live:
            _require_possible(shot, bool(outcome[0]))
        return bool(outcome[0]), f"Against defense {shot.defense}, it {'hits' if outcome[0] else 'misses'}."
    chains = _rolled(shot, field.rulings.dice == "reroll", dice)
    total = shot.total(chain[-1] for chain in chains)
    each = ", ".join("→".join(map(str, chain)) for chain in chains)
    added = " + ".join(str(chain[-1]) for chain in chains)
    verdict = "a hit" if shot.hits(total) else "a miss"
    return shot.hits(total), (
        f"Dice, held from {shot.modifier.low} to {shot.modifier.high}: {each}. "
        f"Total {added} = {total} against defense {shot.defense}: {verdict}."
    )


def fire(field: Field, state: EpishellState, action: Fire, dice: Dice) -> Step[EpishellState]:
    piece, label = _due(field, state, action), field.label(action.unit)
    target, target_label = field.piece(state, action.target), field.label(action.target)
    require(piece.order == "fire", f"{label} was given MOVE, so it cannot fire.")
    require(not piece.fired, f"{label} has already fired in this Circuit.")
    require(side_of(action.target) != side_of(action.unit), f"{target_label} is on the same side.")
    aims = field.aims(state, action.unit, action.target)
    require(action.weapon <= len(aims), f"{label} has {counted(len(aims), 'weapon')}.")
    aim = aims[action.weapon - 1]
    require(not aim.obstacle, f"{aim.weapon.name} cannot fire: {target_label} is {aim.obstacle}.")

    hit, arithmetic = _shoot(field, aim.shot, dice)
    cover = f", with {aim.obscured_by} on Y for Obscure" if aim.obscured_by else ""
    lines = (
        f"{label} fires {aim.weapon.name} at {target_label}, {counted(aim.distance, 'hex')} away, "
        f"at {aim.shot.modifier}{cover}.",
        arithmetic,
    )
    state = state.with_piece(action.unit, _done_if_spent(piece.changed(fired=True)))
    if not hit:
        return Step(state, lines)
    struck, line = _damaged(target_label, target, aim.shot.damage)
    taken = target.structure - struck.structure
    dealt = Hit(action.unit, action.target, taken, aim.shot.damage - taken)
    return Step(state.with_piece(action.target, struck), (*lines, line), (dealt,))


def done(field: Field, state: EpishellState, action: Done) -> Step[EpishellState]:
    piece = _due(field, state, action)
    line = f"{field.label(action.unit)} ends its action{' without firing' if piece.can_fire else ''}."
    return Step(state.with_piece(action.unit, piece.changed(done=True)), (line,))
