"""Fitting a player's text to the room that a sheet has for it. Sizes are in points, widths in millimetres."""

from bisect import bisect_right
from functools import lru_cache

from builder.printing.parts import count_lines
from builder.rules._house_rules import HouseRules

# No line holds more, whatever its size, so a long text need not be measured to its end.
_MOST_A_LINE = 300


@lru_cache(maxsize=512)
def split_text(text: str, lines: int, points: float, width: float) -> tuple[str, str]:
    """As much of the text as fits in these lines, ending at a word if it can, and the rest."""
    if lines < 1:
        return "", text
    reach = min(len(text), lines * _MOST_A_LINE)
    if reach == len(text) and count_lines(text, points, width) <= lines:
        return text, ""
    end = bisect_right(range(1, reach), lines, key=lambda length: count_lines(text[:length], points, width))
    space = max(text.rfind(" ", 0, end + 1), text.rfind("\n", 0, end + 1))
    end = space if space > end / 2 else end
    return text[:end].strip(), text[end:].strip()


def shortened(text: str, lines: int, points: float, width: float) -> str:
    """On one paragraph, ending in "…" if it would take more lines. For what is printed whole elsewhere."""
    text = " ".join(text.split())
    if count_lines(text, points, width) <= lines:
        return text
    starts = range(1, min(len(text), lines * _MOST_A_LINE))
    end = bisect_right(starts, lines, key=lambda length: count_lines(f"{text[:length]}…", points, width))
    return f"{text[:end].rstrip(' ,;·')}…"


def tidied(text: str) -> str:
    """Without blank lines, or spaces at the ends of lines."""
    return "\n".join(line.strip() for line in text.splitlines() if line.strip())


def dotted(*facts: str) -> str:
    return " · ".join(filter(None, facts))


def quoted(name: str) -> str:
    return name and f"“{name}”"


def piloted_by(pilot: str) -> str:
    return pilot and f"Pilot {pilot}"


def set_name(house_rules: HouseRules | None) -> str:
    """Nothing for the standard game."""
    return house_rules.name if house_rules else ""
