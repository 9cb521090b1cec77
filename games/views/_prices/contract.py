from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from django.http import HttpRequest, QueryDict

from builder.forms.odds.settings import SettingsForm
from builder.rules._price_levels import Offer


@dataclass(frozen=True)
class PriceReport:
    """One game's part of the report. Each function takes the set, which may be the standard one."""

    noun: str
    """What has a price."""
    unit: str
    """Of a price."""
    form: Callable[[QueryDict, Any], SettingsForm]
    offers: Callable[[Any, Any], Sequence[Offer]]
    """Takes the valid form first, as `results` does."""
    results: Callable[[Any, Any, HttpRequest], dict[str, Any]]
    """For the game's `prices/report.html`."""
    repriced: Callable[[Any, Mapping[str, int]], Any]
