"""What is to be printed, as plain data. Any game, map or report can make a `Document`."""

from collections.abc import Mapping
from dataclasses import dataclass

MOST_SHEETS = 1_000


class CannotPrint(Exception):
    """Its message is for the player."""

    status = 400


class TooLong(CannotPrint):
    def __init__(self) -> None:
        super().__init__(f"This would take more than {MOST_SHEETS:,} pages. Print it in parts.")


@dataclass(frozen=True)
class Paper:
    key: str
    title: str
    height: int
    """Millimetres that a sheet may fill, above the footer."""
    width: int = 190
    """The same on both papers, so that one layout serves both."""


A4 = Paper("a4", "A4", 263)
LETTER = Paper("letter", "Letter", 245)
PAPERS = {paper.key: paper for paper in (A4, LETTER)}


@dataclass(frozen=True)
class Sheet:
    """One page, rendered and cached apart from the others. What does not fit flows onto a further page."""

    title: str
    """Its bookmark in the PDF."""
    template: str
    context: Mapping[str, object]
    """All that the template sees: there is no request, and no tag to load."""
    style: str = ""
    """Further classes for the page, so that a stylesheet can move its margins or its footer."""


@dataclass(frozen=True)
class Document:
    title: str
    """Names the file, and stands in every footer."""
    game: str
    """The game's title."""
    paper: Paper
    sheets: tuple[Sheet, ...]
    stylesheets: tuple[str, ...] = ()
    """Paths under `static/`, laid over the shared ones."""
    rulings: tuple[tuple[str, str], ...] = ()
    """Those not at their default, for every footer."""
    warning: str = ""
    """A mark for every footer, such as "Army not legal"."""
    house_rules: str = ""
    """The name of the set that it is under, for every footer."""

    def __post_init__(self) -> None:
        if not self.sheets:
            raise CannotPrint("There is nothing to print yet.")
        if len(self.sheets) > MOST_SHEETS:
            raise TooLong
