"""The base of every immutable value that is stored, exported or imported."""

import re
from collections.abc import Iterator
from typing import Annotated, Any, Self, get_origin

from pydantic import AfterValidator, BaseModel, ConfigDict, FailFast, Field, StrictStr

from builder.rules import limits

# PostgreSQL refuses NUL, and XML (so SVG and XLSX) refuses the rest.
_UNSTORABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f\ud800-\udfff\ufffe\uffff]")
# Unicode's spaces, controls and default ignorable code points, and the blanks of Braille, music and the like.
_INVISIBLE = re.compile(
    "[\\s\x80-\x9f\xad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u202a-\u202e"
    "\u2060-\u206f\u2800\u3164\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufffc\U00013430-\U00013442\U00016fe4"
    "\U0001bca0-\U0001bca3\U0001d159\U0001d173-\U0001d17a\U000e0000-\U000e0fff]+"
)


def plain_text(text: str) -> str:
    if found := _UNSTORABLE.search(text):
        raise ValueError(f"holds a control character (U+{ord(found.group()):04X})")
    return text


def one_line(text: str) -> str:
    if "\n" in text or "\r" in text:
        raise ValueError("must fit on one line")
    return plain_text(text)


def _is_invisible(text: str) -> bool:
    return _INVISIBLE.fullmatch(text) is not None


def _visible(text: str) -> str:
    """For a name that is newly typed. No record checks it, since stored ones may hold such names."""
    if text.strip() and _is_invisible(text):
        raise ValueError(f"holds only invisible characters (U+{ord(text.strip()[0]):04X})")
    return text


def texts_in(value: Any) -> Iterator[str]:
    """Every key and every string in some JSON."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list | tuple):
        for each in value.items() if isinstance(value, dict) else value:
            yield from texts_in(each)


def _not_blank(text: str) -> str:
    if not text.strip():
        raise ValueError("must not be blank")
    return text


Label = Annotated[StrictStr, Field(max_length=limits.NAME_LENGTH), AfterValidator(one_line)]
Name = Annotated[Label, AfterValidator(_not_blank)]
Notes = Annotated[StrictStr, Field(max_length=limits.NOTES_LENGTH), AfterValidator(plain_text)]


def whole(low: int, high: int) -> Any:
    """Bounds for a whole number: `mass: Annotated[int, whole(1, 200)]`. Forms read them too."""
    return Field(strict=True, ge=low, le=high)


class Record(BaseModel):
    """Bad input is refused, never repaired. Hold tuples, so that a record can be hashed."""

    model_config = ConfigDict(
        frozen=True, extra="forbid", serialize_by_alias=True, allow_inf_nan=False, defer_build=True
    )

    @classmethod
    def __pydantic_init_subclass__(cls, **kwargs: Any) -> None:
        """Every list stops at its first bad entry, or one wrong file could make millions of errors."""
        for field in cls.__pydantic_fields__.values():
            if get_origin(field.annotation) is tuple:
                field.metadata = [*field.metadata, FailFast()]

    def as_json(self) -> dict[str, Any]:
        return self.model_dump(mode="json")

    def but(self, **changes: Any) -> Self:
        """A validated copy with some keys (as a file spells them) changed."""
        handed_down = {
            key: getattr(self, key) for key, each in type(self).model_fields.items() if each.exclude
        }
        return self.model_validate({**self.model_dump(), **handed_down, **changes})
