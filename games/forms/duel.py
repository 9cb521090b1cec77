from builder.forms.fields import WholeNumber, choice
from builder.forms.odds.full_mech import Inches, MechsForm
from builder.forms.odds.mechs import MechField
from builder.rules.full_mech.rulings import FullMechRulings


class DuelForm(MechsForm):
    RULINGS_OFFERED = tuple(FullMechRulings.model_fields)

    first = MechField("First mech")
    second = MechField("Second mech")
    distance = Inches(initial=36)
    tactic = choice("Both mechs", ("close", "hold"), initial="close")
    seed = WholeNumber("Seed", 0, 999_999, initial=1)
