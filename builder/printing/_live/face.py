from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Face:
    """What a live sheet shows whatever its marks, from the data of the printed one."""

    drawing: str
    facts: str
    context: Mapping[str, Any]
    """For the game's `live_sheet.html`."""
