"""The three 60° arcs of a weapon, as a fan."""

from collections.abc import Collection

from builder.rules.full_mech.weapons import ARCS, Arc

VIEW_BOX = "-22 -22 44 24"
WEDGES: dict[Arc, str] = {
    "left": "M-6 0H-20A20 20 0 0 1-10-17.32L-3-5.2A6 6 0 0 0-6 0z",
    "front": "M-3-5.2L-10-17.32A20 20 0 0 1 10-17.32L3-5.2A6 6 0 0 0-3-5.2z",
    "right": "M3-5.2L10-17.32A20 20 0 0 1 20 0H6A6 6 0 0 0 3-5.2z",
}


def arc_diagram(arcs: Collection[str]) -> str:
    covered = [arc for arc in ARCS if arc in arcs]
    blind = [arc for arc in ARCS if arc not in arcs]
    paths = "".join(
        f'<path class="fm-arc-{kind}" fill="{fill}" stroke="#000" stroke-width="1.4" stroke-linejoin="round" '
        f'd="{"".join(WEDGES[arc] for arc in group)}"/>'
        for kind, fill, group in (("off", "#fff", blind), ("on", "#555", covered))
        if group
    )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" class="fm-arcs" viewBox="{VIEW_BOX}" role="img" '
        f'aria-label="Arcs: {", ".join(covered) or "none"}">{paths}</svg>'
    )
