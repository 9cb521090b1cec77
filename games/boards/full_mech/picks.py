"""Reads what is chosen on a screen. Whatever is stale or nonsense gives way to a default."""

import re
from collections.abc import Sequence
from typing import TypeVar

from django.http import QueryDict

from games.boards.contract import View
from games.boards.fields import number_in
from games.referees.full_mech.actions import MOST_INCHES
from games.referees.full_mech.referee import FullMechReferee
from games.referees.full_mech.state import FullMechState

MatchView = View[FullMechReferee, FullMechState]
Option = TypeVar("Option", bound=str | int)
_INCH_MARK = re.compile(r"""(["”“″]|''|in\.?|inch(es)?)$""", re.IGNORECASE)


def picked(picks: QueryDict, name: str, options: Sequence[Option], default: Option) -> Option:
    return next((option for option in options if str(option) == picks.get(name)), default)


def exact_inches(picks: QueryDict) -> float | None:
    """A measurement that was typed, which outranks the one that was tapped."""
    inches = number_in(_INCH_MARK.sub("", picks.get("exact", "").strip()))
    return None if isinstance(inches, str) or not 0 <= inches <= MOST_INCHES else inches
