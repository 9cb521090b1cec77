from zlib import crc32

from django.http import QueryDict

from builder.forms.fields import WholeNumber, choice
from builder.forms.odds._sets import RuledForm
from builder.forms.odds.settings import SettingsForm, at_least_field, switch
from builder.models import Hangar
from builder.rules import limits
from builder.rules.mechstorm._house_rules import profiles_of
from builder.rules.mechstorm.army import GAME
from builder.rules.mechstorm.profiles import PROFILES
from builder.rules.mechstorm.rulings import MechstormRulings

_UNITS = [(profile.type, profile.title) for profile in PROFILES.values()]
_MOST_BUTTONS = 12
_LONGEST_BUTTON = 10


def _fit_buttons(units: list[tuple[str, str]]) -> bool:
    return len(units) <= _MOST_BUTTONS and all(len(title) <= _LONGEST_BUTTON for _, title in units)


class VolleyForm(RuledForm, SettingsForm):
    RULINGS = MechstormRulings
    RULINGS_OFFERED = ("cost_per", "spare_activations")

    shooter = choice("Shooter", _UNITS, strip=True, initial="dog")
    target = choice("Target", _UNITS, strip=True, initial="pup")
    cover = switch("The target is in cover")
    at_least = at_least_field(4)
    ready = WholeNumber(
        "Units ready",
        1,
        limits.UNITS_AN_ARMY,
        initial=6,
        help_text="For the gamble. It counts only where spare activations are lost.",
    )

    def __init__(self, query: QueryDict, prefix: str | None = None, hangar: Hangar | None = None) -> None:
        super().__init__(query, prefix)
        self._offer_sets(hangar, GAME)
        profiles = profiles_of(self.under.house_rules)
        self.profiles = {profile.slug: profile for profile in profiles.values()}
        units = [(slug, profile.title) for slug, profile in self.profiles.items()]
        for name in ("shooter", "target") if "rules" in self.fields else ():
            usual = self.fields[name]
            self[name].field = self.fields[name] = choice(
                str(usual.label), units, strip=_fit_buttons(units), initial=usual.initial
            )
            # Sent by the form itself, an unknown type is one of the set that the player has just left.
            if "drawn" in query and self.query[name] not in self.profiles:
                self.query[name] = usual.initial

    @property
    def needs_new_types(self) -> bool:
        """Whether the page that sent it lists the types of another set."""
        return "drawn" in self.query and self.query["drawn"] != self.drawn

    @property
    def drawn(self) -> str:
        return str(crc32(repr([(slug, each.title) for slug, each in self.profiles.items()]).encode()))
