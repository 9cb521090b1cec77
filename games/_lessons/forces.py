"""A lesson's two small forces."""

from collections.abc import Mapping, Sequence
from typing import Any

from builder.rules.game import Game
from games.files.opening import Opening
from games.referees.contract import SIDES, Setup


def opening_of(game: Game, forces: Mapping[str, Sequence[Any]], setup: Setup, **keys: Any) -> Opening:
    """`forces` is each side's units by its name, and `keys` are those of both armies."""
    armies = [
        game.army.model_validate({"name": f"{name} force", "units": units, **keys})
        for name, units in forces.items()
    ]
    names = dict(zip(SIDES, forces, strict=True))
    return Opening(game, names, dict(zip(SIDES, armies, strict=True)), game.rulings(), setup)
