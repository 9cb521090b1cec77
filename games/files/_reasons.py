"""Why the computer did something: the last line of its event, so that a file carries it like any other."""

from dataclasses import replace

from games.files.moments import Moment

_WHY = "Why: "


def with_reason(moment: Moment, reason: str) -> Moment:
    return replace(moment, lines=[*moment.lines, f"{_WHY}{reason}"]) if reason else moment


def reason_in(moment: Moment) -> str:
    has_one = len(moment.lines) > 1 and moment.seat != "both" and moment.lines[-1].startswith(_WHY)
    return moment.lines[-1].removeprefix(_WHY) if has_one else ""


def lines_of(moment: Moment) -> list[str]:
    """The referee's lines, without the reason."""
    return list(moment.lines[:-1] if reason_in(moment) else moment.lines)
