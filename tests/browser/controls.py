"""How the controls of a seat's screen are described."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Hex:
    name: str


@dataclass(frozen=True)
class Inches:
    """A point of the app's table."""

    x: float
    y: float


@dataclass(frozen=True)
class Typed:
    """Text for a field, or the option of a select."""

    field: str
    text: str


@dataclass(frozen=True)
class Control:
    """Side A uses it. A step is a `Hex`, `Inches`, something `Typed`, or the selector of what is tapped."""

    form: str
    game: str
    before: tuple
    choices: tuple
    taps: tuple
    """From the one that starts the entry to the one that completes it."""
    meant: dict
    """What the log must hold, and what another phone posts to do the same."""
    posted: dict | None = None
    """What that phone posts instead, where a form's fields are not the action's keys."""
    opening: str = ""
    """A key of `OPENINGS`, if not the game's."""

    def __str__(self):
        return f"{self.form}-{self.meant['do']}"


def do(name, **keys):
    return {"do": name, **keys}


def dice(*faces):
    return tuple(f"#pad [data-face='{face}']" for face in faces)


def value(name, given):
    return f"#screen [name={name}][value='{given}']"


def button(action):
    return f"#screen button[name=do][value='{action}']"
