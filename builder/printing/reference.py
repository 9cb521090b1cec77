"""Lays out a game's quick reference in two columns."""

from collections.abc import Sequence
from itertools import accumulate

from builder.printing.document import Sheet
from builder.printing.parts import Head, count_lines
from builder.rules.rulebook import Section

_LINES_IF_LARGE = 43


def _lines(section: Section) -> float:
    rules = sum(count_lines(rule.text, 8.5, 100) + 0.3 for rule in section.rules)
    return 2.5 + rules + (1.4 * (len(section.table.rows) + 1) if section.table else 0)


def reference_sheet(game_title: str, sections: Sequence[Section], house_rules: str = "") -> Sheet:
    """A page holds about 700 words. Each rule keeps its mark: our reading, or supplied by us."""
    reached = list(accumulate(map(_lines, sections)))
    split = 1 + min(range(len(sections)), key=lambda index: abs(reached[index] - reached[-1] / 2))
    context = {
        "head": Head(
            f"{game_title} · rules",
            "Quick reference",
            "The rules of play, under the rulings in force.",
            house_rules=house_rules,
        ),
        "large": max(reached[split - 1], reached[-1] - reached[split - 1]) <= _LINES_IF_LARGE,
        "columns": (sections[:split], sections[split:]),
    }
    return Sheet("Quick reference", "builder/printing/reference.html", context)
