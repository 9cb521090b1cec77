"""Points and paths, as the table's links and forms spell them."""

import re
from collections.abc import Iterable

from games.boards.fields import number_in
from games.referees.refusals import Refusal
from games.tabletop._paths import MOST_STEPS, PathStep
from games.tabletop._places import Point
from games.tabletop._terrain import Table

_STEP = re.compile(r"t(-?[0-9]{1,3})|f([0-9]{1,3}(?:\.[0-9]{1,20})?(?:e-[0-9]{1,3})?)")


def point_text(point: Point) -> str:
    return f"{point[0]:g}_{point[1]:g}"


def point_in(text: str, table: Table) -> Point | None:
    """One that is off the table is taken to its edge."""
    x, _, y = text.partition("_")
    east, north = number_in(x), number_in(y)
    if isinstance(east, str) or isinstance(north, str):
        return None
    return min(max(east, 0), table.width), min(max(north, 0), table.depth)


def path_text(steps: Iterable[PathStep]) -> str:
    """`t-1_f3.5` turns one point left, and goes 3.5" ahead."""
    return "_".join(f"t{int(step.turn)}" if step.turn else f"f{step.forward or 0}" for step in steps)


def path_in(text: str) -> tuple[PathStep, ...]:
    steps: list[PathStep] = []
    for part in text.split("_") if text else ():
        if not (found := _STEP.fullmatch(part)) or len(steps) == MOST_STEPS:
            raise Refusal("That path cannot be read. Tap the place again.")
        steps.append(PathStep(turn=int(found[1])) if found[1] else PathStep(forward=float(found[2])))
    return tuple(steps)
