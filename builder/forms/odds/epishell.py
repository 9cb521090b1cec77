from builder.forms.fields import WholeNumber
from builder.forms.odds.settings import SettingsForm, at_least_field
from builder.rules.epishell.rulings import EpishellRulings


class RollForm(SettingsForm):
    RULINGS = EpishellRulings
    RULINGS_OFFERED = ("dice",)

    plus = WholeNumber("+X", 0, 99, initial=4, help_text="Raises each die's minimum.")
    minus = WholeNumber("−Y", 0, 99, initial=2, help_text="Lowers each die's maximum.")
    at_least = at_least_field(20, "Target's defense")
