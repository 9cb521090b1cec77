"""What a game's first lesson is made of. In its words, *asterisks* mark a term that is being taught."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from games._lessons.rehearsal import Beat, Script
from games.files.opening import Opening


@dataclass(frozen=True)
class Figure:
    html: str
    caption: str
    alternative: str = ""
    """What a drawing shows, in words. Dice and tables speak for themselves."""


@dataclass(frozen=True)
class Stage:
    title: str
    paragraphs: Sequence[str]
    figures: Sequence[Figure] = ()
    beats: Sequence[Beat[Any]] = ()
    """The actions that it tells of, whose lines the reader can unfold."""

    @property
    def runs(self) -> list[list[str]]:
        """Each paragraph, cut so that every second piece is a term."""
        return [paragraph.split("*") for paragraph in self.paragraphs]

    @property
    def lines(self) -> list[str]:
        return [line for beat in self.beats for line in beat.lines]


@dataclass(frozen=True)
class Need:
    text: str
    link: str = ""
    address: str = ""


@dataclass(frozen=True)
class Lesson:
    pitch: str
    needs: Sequence[Need]
    set_up: Stage
    turn: Sequence[Stage]
    ending: Stage


@dataclass(frozen=True)
class Course:
    opening: Opening
    script: Script
    tell: Callable[[Any, Any], Lesson]
    """Takes the game's referee, and the script as it was rehearsed."""
    stylesheets: Sequence[str]
    has_guided_battle: bool = False
