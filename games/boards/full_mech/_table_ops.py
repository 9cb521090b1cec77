"""What the buttons under a table's picture do. Each sends an `op`."""

import re

from games.tabletop._arranging import NEW_KINDS, Arrangement, CannotArrange

_CHANGES = {"left": {"turn": -1}, "right": {"turn": 1}, "smaller": {"size": -2}, "larger": {"size": 2}}
_MOVE = re.compile(r"move (-?\d{1,4}) (-?\d{1,4})", re.ASCII)
"""Tenths of an inch east and north."""


def after(
    op: str, arrangement: Arrangement, piece: int | None, twins: bool
) -> tuple[Arrangement, int | None]:
    """The terrain, and the piece that is then in hand. Raises `CannotArrange`."""
    move = _MOVE.fullmatch(op)
    if op == "reset":
        return Arrangement.read(arrangement.base), None
    for kind in NEW_KINDS:
        if op == f"add {kind}":
            return arrangement.with_new(kind, twins), len(arrangement.laid)
    if not (move or op == "remove" or op in _CHANGES):
        return arrangement, piece
    if piece is None:
        raise CannotArrange("Choose a piece first.")
    if op == "remove":
        return arrangement.without(piece, twins), None
    change = {"east": int(move[1]), "north": int(move[2])} if move else _CHANGES[op]
    return arrangement.changed(piece, twins, **change), piece
