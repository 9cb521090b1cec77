from pydantic import ValidationError


def fault(place: tuple[str | int, ...], cause: str) -> ValidationError:
    """For a check of a whole record to raise, so that the error still names the one key at fault."""
    return ValidationError.from_exception_data(
        "record", [{"type": "value_error", "loc": place, "input": None, "ctx": {"error": ValueError(cause)}}]
    )
