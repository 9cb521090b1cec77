"""Keeps the page of a large army small: past a size, each unit's details are fetched when asked for."""

from dataclasses import dataclass

# The units' own headings can take about as much again, so the largest page stays under 2 MB.
_MOST_BYTES = 400_000


@dataclass
class Allowance:
    left: int = _MOST_BYTES

    def __bool__(self) -> bool:
        return self.left > 0

    def spend(self, html: str) -> None:
        self.left -= len(html.encode())
