from builder.forms.fields import WholeNumber, choice
from builder.forms.odds.settings import SettingsForm, at_least_field, switch
from builder.rules import limits
from builder.rules.mechstorm.profiles import PROFILES
from builder.rules.mechstorm.rulings import MechstormRulings

_UNITS = [(profile.type, profile.title) for profile in PROFILES.values()]


class VolleyForm(SettingsForm):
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
