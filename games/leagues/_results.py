"""One pairing as the standings see it, and which of the things said about it is its result."""

from dataclasses import dataclass
from typing import Literal

Result = Literal["A", "B", "draw", "void"]
"""With `void`, nobody scores."""
Source = Literal["organiser", "players", "match", "bye"]


@dataclass(frozen=True)
class Meeting:
    round: int
    a: int
    b: int | None
    """None in a bye, which side A wins unless it is void."""
    result: str = ""
    """A `Result`, or empty while there is none."""


def verdict(ruling: str, reports: tuple[str, str], match: str, *, is_bye: bool) -> tuple[str, Source | None]:
    """The organiser's word comes first, then what both players report, and then their match."""
    if ruling:
        return ruling, "organiser"
    if is_bye:
        return "A", "bye"
    if reports[0] and reports[0] == reports[1]:
        return reports[0], "players"
    return (match, "match") if match else ("", None)


def outcome_for(side: str, result: str) -> Literal["win", "draw", "loss"] | None:
    if result in ("", "void"):
        return None
    return "draw" if result == "draw" else "win" if result == side else "loss"
