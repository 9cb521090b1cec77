"""What an army's page shows of its strength."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class ArmyStrength:
    ranges: Sequence[int]
    """The far end of each stretch of range within which the firepower is the same."""
    firepower: dict[str, Sequence[float]]
    """Up to four named curves: the mean damage at each of `ranges`."""
    basis: str
    """What the firepower assumes."""
    toughness: dict[str, float]
    range_unit: str = "inches"
