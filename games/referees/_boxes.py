"""How a correctable value is drawn as boxes to cross off."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Boxes:
    """A number is a row of boxes, and a flag is one box."""

    name: str
    """Of the row, "Armor 1", or of what a cross in the one box means, "Head lost"."""
    left: bool = False
    """The value says what is left or still works, so a cross takes from it. Otherwise a cross adds to it."""
    most: int | None = None
    """The boxes to draw, where a value that counts crosses may go further than any player would tap."""
    choices: tuple[str | int, ...] = ()
    """For a value with choices: the one for no cross, for one cross, and so on."""
