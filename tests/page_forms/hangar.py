"""Forms that act on a selection."""

from django.urls import reverse
from django.utils import timezone
from django.utils.http import urlencode

from builder.models import ArmyList, Item, Tag
from builder.models._tag import set_tags
from builder.models.stowing import stow
from builder.rules.full_mech.samples import ARMIES, DESIGNS
from tests.page_forms.cases import Press, case, counts, rename
from tests.pages import stored


def _two_selected(hangar, route):
    mechs = [stow(hangar, design) for design in DESIGNS[:2]]
    return mechs, f"{reverse(route)}?{urlencode({'id': [mech.id for mech in mechs]}, doseq=True)}"


@case("selection-tags")
def tag_a_selection(hangar):
    mechs, page = _two_selected(hangar, "selection-tags")
    return Press(page, "Add", counts(Tag, 4), lambda: set_tags(mechs[0], ["red"]), typed={"tags": "red, new"})


@case("selection-tags")
def untag_a_selection(hangar):
    mechs, page = _two_selected(hangar, "selection-tags")
    for mech in mechs:
        set_tags(mech, ["red"])
    return Press(page, "Take off red", counts(Tag, 0), lambda: set_tags(mechs[0], []))


@case("selection-enlist")
def enlist_a_selection(hangar):
    army = stow(hangar, ARMIES[0].but(units=[]))
    _, page = _two_selected(hangar, "selection-enlist")
    return Press(page, army.name, lambda: stored(army).to_record().size == 2, lambda: rename(army))


@case("selection-enlist")
def make_an_army_of_a_selection(hangar):
    mechs, page = _two_selected(hangar, "selection-enlist")
    return Press(page, "A new", counts(ArmyList, 1), lambda: rename(mechs[0]))


@case("selection-delete")
def delete_a_selection(hangar):
    mechs, page = _two_selected(hangar, "selection-delete")
    return Press(page, "Move to", counts(Item, 0, deleted=None), lambda: mechs[0].set_deleted(True))


@case("selection-undelete")
def put_a_selection_back(hangar):
    _two_selected(hangar, "selection-delete")
    hangar.items.update(deleted=timezone.now())
    return Press("/hangar/?bin", "Put those", counts(Item, 2, deleted=None), hangar.empty_bin, "no longer in")
