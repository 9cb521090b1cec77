"""Forms of stock pages, and the question of a link's copy."""

from builder.models import ArmyList, Item, Share
from builder.models.stowing import stow
from builder.rules.full_mech.samples import ARMIES
from tests.page_forms.cases import Press, case, counts, elsewhere, newest_hangar, rename
from tests.pages import stored

STOCK = "/games/full-mech/samples/designs/0/"


@case("sample-copy")
def copy_from_a_stock_page(hangar):
    return Press(STOCK, "Copy to my", counts(Item, 1), elsewhere, visitor="new", holds=newest_hangar)


@case("stock-enlist")
def stock_mech_for_a_new_army(hangar):
    return Press(
        f"{STOCK}enlist/", "A new army", counts(Item, 1), elsewhere, visitor="new", holds=newest_hangar
    )


@case("stock-enlist")
def stock_mech_for_an_army(hangar):
    army = stow(hangar, ARMIES[0].but(units=[]))
    return Press(
        f"{STOCK}enlist/", army.name, lambda: stored(army).to_record().size == 1, lambda: rename(army)
    )


@case("shared-copy")
def copy_with_ones_own_designs(hangar):
    army = stow(hangar, ARMIES[0])
    page = f"{Share.objects.create(item=army).get_absolute_url()}copy/"

    def done():
        return counts(ArmyList, 2)() and counts(Item, 3, kind="mech")()

    return Press(page, "Copy the army", done, lambda: rename(army))
