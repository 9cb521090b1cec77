from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from django.http import HttpRequest
from django.urls import URLPattern

from builder.forms.odds.settings import SettingsForm
from builder.rules._by_game import ByGame
from builder.views.epishell.printing import design_printout
from builder.views.full_mech import urls as full_mech_urls
from builder.views.mechstorm import urls as mechstorm_urls
from builder.views.odds import delayed_damage, epishell, full_mech, mechstorm
from builder.views.printing._house_rules import house_rules_printout
from builder.views.printing.flow import Printout
from builder.views.subject import Subject


@dataclass(frozen=True)
class Pages:
    odds_form: Callable[[HttpRequest], SettingsForm]
    odds_results: Callable[[Any], dict[str, Any]]
    """Takes the valid form, and gives the context of the game's `results.html`."""
    routes: Sequence[URLPattern] = ()
    """Mounted at `/<key>/`."""
    design_printout: Callable[[Subject], Printout] | None = None
    """For a design that prints, but is no unit."""


PAGES = ByGame(
    full_mech=Pages(full_mech.form_for, full_mech.results, full_mech_urls.urlpatterns, house_rules_printout),
    mechstorm=Pages(mechstorm.form_for, mechstorm.results, mechstorm_urls.urlpatterns, house_rules_printout),
    delayed_damage=Pages(delayed_damage.form_for, delayed_damage.results),
    epishell=Pages(epishell.form_for, epishell.results, design_printout=design_printout),
)
