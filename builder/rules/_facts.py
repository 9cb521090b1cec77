"""What a search knows of a record. Each game's part is `RulesParts.search`."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from itertools import product
from typing import Any

from builder.rules.records import Record
from builder.rules.rulings import Rulings

BANDS = (12, 24, 36)
"""The far end of each range band, in inches."""
USUAL_PRICES = "usual"


@dataclass(frozen=True)
class Facts:
    words: tuple[str, ...] = ()
    """Its weapons, equipment and abilities."""
    unit_class: str = ""
    speed: int | None = None
    points: int | None = None
    legal: bool = True
    damage: tuple[float | None, ...] = (None,) * len(BANDS)


@dataclass(frozen=True)
class Searching:
    facts_of: Callable[[Any, Any], Facts]
    """Of a design or an army's unit, under some rulings."""
    classes: tuple[str, ...]
    class_label: str = "Class"
    phrases: tuple[str, ...] = ()
    """Their words are looked for together: a large rack and a small laser are no “large laser”."""
    priced_by: tuple[str, ...] = ()
    """The rulings that can change the points of a stored design, or whether it is legal."""

    def price_list(self, rulings: Record) -> str:
        """A name that is the same for all rulings that price designs alike."""
        fields = type(rulings).model_fields
        moved = (key for key in self.priced_by if getattr(rulings, key) != fields[key].default)
        return "_".join(f"{key}_{getattr(rulings, key)}" for key in moved) or USUAL_PRICES


@cache
def price_lists(searching: Searching, rulings: type[Rulings]) -> dict[str, Rulings]:
    """One set of rulings for each `price_list`."""
    switches = [each for each in rulings.switches() if each.key in searching.priced_by]
    choices = product(*([(each.key, option.value) for option in each.options] for each in switches))
    return {searching.price_list(each): each for each in map(rulings.model_validate, map(dict, choices))}
