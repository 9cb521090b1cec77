"""Some of an army's units, as an address or the command names them: places in the army, such as `1-3,7`."""

import re
from collections.abc import Iterable

from builder.printing.document import CannotPrint
from builder.rules._phrases import in_runs

_RUN = re.compile(r"([0-9]{1,6})(?:-([0-9]{1,6}))?")


def read_selection(text: str, size: int) -> frozenset[int] | None:
    """The places, counting every copy from 1. None if that is all `size` of them."""
    places: set[int] = set()
    for part in text.replace(",", " ").split():
        run = _RUN.fullmatch(part)
        if run is None:
            raise CannotPrint("Give the units by their places in the list, such as 1-3,7.")
        first, last = sorted((int(run[1]), int(run[2] or run[1])))
        if first < 1 or last > size:
            raise CannotPrint(f"There is no unit {first and last}: the list has {size}.")
        places.update(range(first, last + 1))
    if not places:
        raise CannotPrint("Choose at least one to print.")
    return frozenset(places) if len(places) < size else None


def write_selection(places: Iterable[int]) -> str:
    return in_runs(sorted(places), ",", "-")
