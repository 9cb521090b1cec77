"""What a server process and its workers say to each other."""

from dataclasses import dataclass

Styles = tuple[tuple[str, str], ...]
"""Each stylesheet's path under `static/`, and its text."""


@dataclass(frozen=True)
class Typeset:
    """Asks for one sheet as a PDF."""

    html: str
    stylesheets: Styles
    plain: bool = False
    """With none of our shortcuts inside WeasyPrint."""


@dataclass(frozen=True)
class Pdf:
    content: bytes
    missing: str = ""
    """The characters that no font had, which print as question marks."""


@dataclass(frozen=True)
class Bind:
    """Asks for sheets, each with its bookmark, as one PDF."""

    title: str
    sheets: tuple[tuple[str, Pdf], ...]


@dataclass(frozen=True)
class Ready:
    """A worker's first word."""

    lacking: str = ""
    """Why WeasyPrint could not be loaded, if it could not."""


@dataclass(frozen=True)
class Failure:
    trace: str
