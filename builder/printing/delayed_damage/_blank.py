"""A card to fill in by pen."""

from builder.drawing.delayed_damage.tracks import CLICKS_A_STRIP, LEVELS_A_STRIP, Column, Strip
from builder.printing._marks import livery
from builder.printing.delayed_damage.cards import Face
from builder.printing.parts import artwork
from builder.rules._personal import Colours
from builder.rules.delayed_damage.card import FIGURES
from builder.rules.delayed_damage.combat import MOST_TOKENS


def _strip(columns: int) -> tuple[Strip]:
    values = (" ",) * len(FIGURES)
    return (Strip(FIGURES, tuple(Column(number, values, "left", False) for number in range(1, columns + 1))),)


def blank_face(colours: Colours | None) -> Face:
    return Face(
        name="",
        kind="unit",
        emblem="",
        dial=_strip(CLICKS_A_STRIP),
        heat=_strip(LEVELS_A_STRIP),
        reminders=(("Vents ____", "· Heat limit ____ · Command: yes / no"),),
        tokens=(False,) * MOST_TOKENS,
        figures=(("damage type", ""), ("range", ""), ("armor", "")),
        livery=artwork(livery(colours, 26)),
        note_lines=range(1),
    )
