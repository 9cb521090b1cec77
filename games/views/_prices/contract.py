from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from django.http import HttpRequest, QueryDict

from builder.forms.odds.settings import SettingsForm
from builder.rules._price_levels import Offer
from builder.rules.army import Army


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
    forces: Callable[[Any, Any, str, str], Sequence[Army[Any]]] | None = None
    """Two armies of equal points that differ in the offers with these codes. None without a computer."""
    judged_by: Sequence[str] = ()
    """The form's fields that a finding depends on."""
