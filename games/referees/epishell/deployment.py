"""Before the first Circuit: units start in a line on their side, and the players rearrange them."""

from builder.rules.epishell.hexes import FACING_NAMES, Facing, place_of
from builder.rules.epishell.hexmap import Edge, HexMap
from games.referees.contract import SIDES, Side, Step, side_of
from games.referees.epishell.field import Field
from games.referees.epishell.state import Deploy, EpishellState, Piece, Ready
from games.referees.refusals import require

_INWARD: dict[Edge, Facing] = {"north": "S", "east": "NW", "south": "N", "west": "SE"}


def _best_first(hexmap: HexMap, side: Side) -> list[str]:
    """The front rank from the middle outward. The order is the same from either end of a map."""
    edge = hexmap.start_of(side).edge
    sign = 1 if edge in ("north", "west") else -1

    def rank(name: str) -> tuple[int, int, int]:
        column, row = place_of(name)
        aside = 2 * column - hexmap.columns - 1 if edge in ("north", "south") else 2 * row - hexmap.rows - 1
        return -hexmap.depth_from(edge, name), abs(aside), sign * aside

    return sorted(hexmap.starting_hexes(side), key=rank)


def lined_up(field: Field) -> dict[str, Piece]:
    hexmap = field.ground.map
    pieces: dict[str, Piece] = {}
    for side in SIDES:
        units = [unit for unit in field.profiles if side_of(unit) == side]
        taken = {piece.hex for piece in pieces.values()}
        free = [name for name in _best_first(hexmap, side) if name not in taken]
        require(
            len(free) >= len(units),
            f"{field.names[side]} has {len(units)} units, but its starting side has room for {len(free)}.",
        )
        for unit, name in zip(units, free, strict=False):
            column, row = place_of(name)
            facing = _INWARD[hexmap.start_of(side).edge]
            pieces[unit] = Piece(
                column=column, row=row, facing=facing, structure=field.profiles[unit].structure
            )
    return pieces


def deploy(field: Field, state: EpishellState, action: Deploy) -> Step[EpishellState]:
    piece, side, label = field.piece(state, action.unit), side_of(action.unit), field.label(action.unit)
    require(state.turn == 0, "Deployment is over. To put a unit elsewhere, make a correction.")
    action.in_turn(side not in state.deployed, f"{field.names[side]} has finished deploying.")
    name, facing = action.to or piece.hex, action.facing or piece.facing
    hexmap = field.ground.map
    require(
        name in hexmap.starting_hexes(side),
        f"Hex {name} is not on {field.names[side]}'s starting side, in the {hexmap.start_of(side).edge}.",
    )
    occupant = state.occupants().get(name, action.unit)
    require(occupant == action.unit, f"{field.label(occupant)} is already in hex {name}.")
    line = f"{label} deploys in hex {name}, facing {FACING_NAMES[facing]}."
    return Step(state.with_piece(action.unit, piece.at(name, facing)), (line,))


def ready(field: Field, state: EpishellState, action: Ready) -> Step[EpishellState]:
    name = field.names[action.side]
    require(state.turn == 0 and action.side not in state.deployed, f"{name} has already deployed.")
    if not state.deployed:
        return Step(state.changed(deployed=(action.side,)), (f"{name} has deployed.",))
    occupants = state.occupants()
    held = tuple(
        side_of(occupants[goal.hex]) if goal.hex in occupants else holder
        for goal, holder in zip(field.ground.map.objectives, state.held, strict=True)
    )
    return Step(
        state.changed(deployed=SIDES, turn=1, held=held), (f"{name} has deployed.", "Circuit 1 begins.")
    )
