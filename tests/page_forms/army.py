"""The forms of an army's editor that lead to another page."""

from builder.models import MechDesign
from builder.models.stowing import stow
from builder.rules.full_mech.samples import ARMIES
from tests.page_forms.cases import MECH, Press, case, rename
from tests.pages import stored


@case("item-variant")
def make_a_variant(hangar):
    army = stow(hangar, ARMIES[0].but(units=[dict(MECH)]))
    return Press(
        army.get_absolute_url(),
        "Make a variant",
        lambda: (MechDesign.objects.count(), stored(army).report.loadout) == (2, f"{MECH.name} (variant)"),
        lambda: rename(army),
        says="no variant was made",
    )
