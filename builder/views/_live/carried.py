"""Damage that is carried onto live sheets and off them again, as the count of marks in each track."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from builder.rules._live_marks import Marks, plans_of
from builder.rules._live_plans import Count, Counts, Plan
from builder.rules.army import Army

# Older than any that a player makes, so those always stand above it.
_CARRIED = (1, 1)


def _with_tallies(plan: Plan, counts: Counts) -> Counts:
    """What old damage made due was done in its own game."""
    sizes = {track.key: track.size for track in plan.tracks}
    marked = Counter({key: min(size, counts.get(key, 0)) for key, size in sizes.items()})

    def total(count: Count) -> int:
        full = sum(marked[key] == sizes[key] for key in count.rows if key in sizes)
        return sum(marked[key] for key in count.boxes) + full - sum(marked[key] for key in count.less)

    return {**marked, **{key: min(sizes[key], total(count)) for key, count in plan.tallies.items()}}


def marks_for(army: Army[Any], counts: Sequence[Counts]) -> Marks:
    """The first boxes of each track, from each copy's counts."""
    plans = (plan for plan, unit in zip(plans_of(army), army.units, strict=True) for _ in range(unit.count))
    return {
        f"{place}.{track}.{number}": _CARRIED
        for place, (plan, lost) in enumerate(zip(plans, counts, strict=True), 1)
        for track, boxes in _with_tallies(plan, lost).items()
        for number in range(1, boxes + 1)
    }


def counts_on(army: Army[Any], marks: Marks) -> list[Counts]:
    """Of each copy."""
    tracks = Counter(box.rpartition(".")[0] for box, (_, value) in marks.items() if value and "." in box)
    counts: list[dict[str, int]] = [{} for _ in range(army.size)]
    for name, boxes in tracks.items():
        place, track = name.split(".")
        counts[int(place) - 1][track] = boxes
    return list(counts)
