"""The starter set. The author gives no figures, so all of these are ours."""

from typing import Any

NAME = "Starter set"
NOTES = "Mechwright's own figures, not the author's: the game's text gives none. Copy and change them freely."

_CLASS_KEYS = ("capacity", "initiative", "structure", "defense", "movement", "move_bonus", "damage", "range")
CLASSES: dict[str, dict[str, int]] = {
    name: dict(zip(_CLASS_KEYS, figures, strict=True))
    for name, figures in {
        "scout": (5, 8, 8, 20, 3, 3, 2, 3),
        "assault": (9, 4, 12, 16, 2, 1, 3, 2),
        "marksman": (10, 6, 9, 17, 2, 2, 2, 8),
        "escort": (6, 5, 12, 18, 2, 3, 2, 4),
    }.items()
}


def _piece(name: str, weight: int, notes: str, **figures: int) -> dict[str, Any]:
    return {"name": name, "weight": weight, "notes": notes, **figures}


EQUIPMENT = (
    _piece("Shear blade", 2, "Light and brutal, if you can get there.", damage=6, range=1, plus=3),
    _piece("Pile driver", 4, "Ends most arguments in two blows.", damage=8, range=1, plus=2),
    _piece("Needle pistol", 1, "Hardly weighs a thing.", damage=3, range=4, plus=3),
    _piece("Scatter gun", 3, "Hard to miss with, up close.", damage=4, range=3, plus=4),
    _piece("Coil carbine", 3, "The all-rounder.", damage=4, range=5, plus=2),
    _piece("Rotary cannon", 5, "Heavy fire that wanders.", damage=6, range=5, minus=2),
    _piece("Seeker pod", 4, "Never brilliant, seldom wide.", damage=3, range=6, plus=3, minus=1),
    _piece("Rail lance", 10, "The marksman is built around it.", damage=6, range=9, plus=1, minus=-2),
    _piece("Siege mortar", 6, "Slow, wild and very loud.", damage=6, range=8, minus=4, movement=-1),
    _piece("Reflex sight", 1, "Lifts the worst dice.", plus=1),
    _piece("Fire director", 2, "Lifts them too, and steadies a wild gun.", plus=1, minus=-1),
    _piece("Thermal scope", 1, "Sees into Obscure terrain.", minus=-2),
    _piece("Ablative skin", 1, "A little more to lose.", structure=1),
    _piece("Slab armor", 3, "A lot more to lose, and to carry.", structure=5, movement=-1),
    _piece("Tower shield", 3, "Turns shots, and gets in the way of your own.", defense=2, minus=2),
    _piece("Ghost emitter", 2, "Puts your outline a step to the left.", defense=1),
    _piece("Sprint actuators", 2, "One more point with every action.", movement=1),
    _piece("Stripped frame", 0, "Faster, for want of panels.", movement=1, structure=-3),
)
