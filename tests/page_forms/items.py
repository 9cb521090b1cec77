"""Forms of designs and armies."""

import json

from builder.models import ArmyList, Item, Share
from builder.models.stowing import stow
from builder.rules.full_mech.samples import ARMIES, DESIGNS
from tests.page_forms.cases import (
    MECH,
    Press,
    binned,
    case,
    counts,
    elsewhere,
    newest_hangar,
    rename,
)
from tests.pages import stored


@case("new")
def first_design(hangar):
    return Press("/", "Design a mech", counts(Item, 1), elsewhere, visitor="new", holds=newest_hangar)


@case("new")
def design_for_an_army(hangar):
    army = stow(hangar, ARMIES[0].but(units=[]))
    return Press(
        army.get_absolute_url(),
        "Design a new mech",
        lambda: (Item.objects.count(), len(stored(army).content.lines)) == (2, 1),
        lambda: rename(army),
    )


@case("sample-copy")
def copy_a_sample(hangar):
    return Press("/", f"Copy {MECH.name}", counts(Item, 1), elsewhere)


@case("shared-copy")
def copy_from_a_link(hangar):
    share = Share.objects.create(item=stow(hangar, MECH))
    page = share.get_absolute_url()
    return Press(
        page, "Copy to my", counts(Item, 2), share.delete, "leads nowhere", visitor="new", holds=newest_hangar
    )


@case("item-clone")
def clone(hangar):
    mech = stow(hangar, MECH)
    return Press("/hangar/", "Clone", counts(Item, 2), lambda: rename(mech))


def _clone_an_army(hangar, button, new_designs):
    army = stow(hangar, ARMIES[0])
    things = 2 + (1 + new_designs) * len(army.content.design_ids)
    return Press(army.get_absolute_url() + "clone/", button, counts(Item, things), lambda: rename(army))


@case("item-clone")
def clone_sharing_designs(hangar):
    return _clone_an_army(hangar, "Clone, sharing", new_designs=False)


@case("item-clone")
def clone_copying_designs(hangar):
    return _clone_an_army(hangar, "Clone, copying", new_designs=True)


@case("item-clone")
def variant_from_the_designer(hangar):
    army, _ = (stow(hangar, ARMIES[0].but(units=[dict(MECH)]), reuse=True) for _ in range(2))
    return Press(
        f"/mech/{army.content.lines[0].design}/?army={army.id}",
        "Make a variant",
        counts(Item, 4),
        lambda: stored(army).commit(army.content.but(lines=[]), army.revision),
        "no longer has this mech",
    )


@case("item-delete")
def delete(hangar):
    mech = stow(hangar, MECH)
    return Press("/hangar/", "Delete", counts(Item, 0, deleted=None), lambda: mech.set_deleted(True))


@case("item-undelete")
def put_back(hangar):
    binned(hangar)
    return Press("/hangar/?bin", "Put back", counts(Item, 1, deleted=None), hangar.empty_bin, "been deleted")


@case("hangar-empty-bin")
def empty_the_bin(hangar):
    binned(hangar)
    return Press("/hangar/?bin", "Empty", counts(Item, 0), lambda: binned(hangar, DESIGNS[1]), "has changed")


@case("item-enlist")
def enlist(hangar):
    mech, army = stow(hangar, MECH), stow(hangar, ARMIES[0].but(units=[]))
    page = mech.get_absolute_url() + "enlist/"
    return Press(page, army.name, lambda: stored(army).to_record().size == 1, lambda: rename(army))


@case("item-enlist")
def enlist_in_a_new_army(hangar):
    mech = stow(hangar, MECH)
    return Press(mech.get_absolute_url() + "enlist/", "A new", counts(ArmyList, 1), lambda: rename(mech))


@case("item-restore")
def restore_a_version(hangar):
    mech = stow(hangar, MECH)
    rename(mech)
    return Press(
        mech.get_absolute_url() + "history/",
        "Restore version 1",
        lambda: (
            stored(mech).name == MECH.name and mech.versions.filter(note__contains="Restored").count() == 1
        ),
        lambda: rename(mech),
    )


@case("item-share live")
def live_link(hangar):
    mech = stow(hangar, MECH)
    page = mech.get_absolute_url() + "share/"
    return Press(page, "Make a live", counts(Share, 1), lambda: Share.objects.create(item=mech))


@case("item-share frozen")
def frozen_link(hangar):
    mech = stow(hangar, MECH)
    return Press(mech.get_absolute_url() + "share/", "Make a frozen", counts(Share, 1), lambda: rename(mech))


@case("item-share revoke")
def revoke(hangar):
    share = Share.objects.create(item=stow(hangar, MECH))
    return Press(share.item.get_absolute_url() + "share/", "Revoke", counts(Share, 0), share.delete)


@case("import confirm")
def import_a_list(hangar):
    typed = {"pasted": json.dumps(ARMIES[0].as_json())}
    return Press(
        "/hangar/import/",
        "Import",
        counts(ArmyList, 1),
        elsewhere,
        typed=typed,
        before="Preview",
        visitor="new",
        holds=newest_hangar,
    )
