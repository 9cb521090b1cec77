"""What makes a mech a player's own. None of it changes a figure."""

from collections.abc import Iterator
from typing import Annotated, Any

from pydantic import AfterValidator, Field, StrictStr

from builder.rules import limits
from builder.rules.records import Label, Record, one_line, plain_text

PHOTO_ID = "[0-9a-f]{32}"


def unwritten(default: Any) -> Any:
    """A key that files leave out while it is unset, so that a plain record is spelled as in every release."""
    return Field(default, exclude_if=lambda value: value == default)


PhotoId = Annotated[StrictStr, Field(pattern=f"^({PHOTO_ID})?$")]
"""Names a picture by its content. Where that picture is not stored, the usual drawing stands in."""
Colour = Annotated[StrictStr, Field(pattern="^#[0-9a-fA-F]{6}$")]
Nickname = Annotated[StrictStr, Field(max_length=limits.NICKNAME_LENGTH), AfterValidator(one_line)]
UnitNotes = Annotated[StrictStr, Field(max_length=limits.UNIT_NOTES_LENGTH), AfterValidator(plain_text)]


class Colours(Record):
    main: Colour
    trim: Colour


class Personal(Record):
    """What one line of an army adds to its unit, in that army alone."""

    photo: PhotoId = unwritten("")
    pilots: Annotated[tuple[Label, ...], Field(max_length=limits.UNITS_AN_ARMY)] = unwritten(())
    """One for each copy, like call signs."""
    notes: UnitNotes = unwritten("")


def photos_in(data: Any) -> Iterator[str]:
    """The ids of the photographs that a record's JSON names."""
    if isinstance(data, dict):
        if data.get("photo") and isinstance(data["photo"], str):
            yield data["photo"]
        for key in ("personal", "details", "units", "lines"):
            yield from photos_in(data.get(key))
    elif isinstance(data, list):
        for each in data:
            yield from photos_in(each)
