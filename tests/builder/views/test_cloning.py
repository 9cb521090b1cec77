"""An army's clone shares its designs or copies them."""

import pytest

from builder.models import ArmyList, Hangar, Item, MechDesign, Refused, _cloning
from builder.models._tag import set_tags, tag_names
from builder.models.stowing import stow
from builder.rules import limits
from builder.rules.delayed_damage.samples import ARMIES as CARD_ARMIES
from builder.rules.epishell.catalogue import starter_set
from builder.rules.epishell.samples import ARMIES as SQUADS
from builder.rules.full_mech.samples import ARMIES
from builder.rules.mechstorm.samples import ARMIES as PACKS
from tests.pages import stored

LANCE = ARMIES[0].but(units=[*ARMIES[0].units, ARMIES[0].units[0].but(personal={"notes": "Spare"})])
WITH_DESIGNS = {
    "mechs": LANCE,
    "cards": CARD_ARMIES[0],
    "catalogue": SQUADS[0].but(catalogue=starter_set().but(name="Club").as_json()),
}


def clone(owner, item, **answer):
    reply = owner.post(f"{item.get_absolute_url()}clone/", answer)
    return type(item).objects.get(pk=reply.url.split("/")[2])


@pytest.mark.parametrize("noun", WITH_DESIGNS)
def test_it_asks_and_then_shares_or_copies(owner, noun):
    army = stow(owner.hangar, WITH_DESIGNS[noun])
    ids, expected = army.content.design_ids, army.to_record().but(name=f"{army.name} (copy)")
    question = owner.post(f"/army/{army.id}/clone/", {"designs": "ask"}, follow=True)
    assert f"sharing the {noun}" in question.text and f"copying the {noun}" in question.text
    assert ArmyList.objects.count() == 1

    bare, shared, copied = (
        clone(owner, army, **each) for each in ({}, {"designs": "share"}, {"designs": "copy"})
    )
    assert bare.content.design_ids == shared.content.design_ids == ids
    assert len(copied.content.design_ids - ids) == len(ids)
    assert bare.to_record() == shared.to_record() == copied.to_record() == expected
    assert owner.hangar.items.count() == 4 + 2 * len(ids)
    for design in army.designs(ids).values():
        design.commit(design.content.but(name="Changed"), design.revision)
    assert stored(copied).to_record() == expected != stored(shared).to_record()


@pytest.mark.parametrize(
    "record", [PACKS[0], SQUADS[0], LANCE.but(units=[]), starter_set().but(name="x" * 80)]
)
def test_with_no_designs_there_is_no_question(owner, record):
    item = stow(owner.hangar, record)
    assert clone(owner, item, designs="ask").content == item.content.but(name=f"{item.name[:73]} (copy)")


def test_clones_and_copies_keep_their_tags_and_a_copy_is_out_of_the_bin(owner, army, mech):
    set_tags(army, ["League"])
    set_tags(mech, ["Painted"])
    assert tag_names(clone(owner, mech)) == ["Painted"]
    mech.set_deleted(True)
    copied = clone(owner, army, designs="copy")
    design = MechDesign.objects.get(pk=copied.content.lines[0].design)
    assert (tag_names(copied), tag_names(design), design.deleted) == (["League"], ["Painted"], None)
    assert owner.hangar.tags.count() == 5


def test_copies_that_do_not_all_fit_are_refused(owner, monkeypatch):
    army = stow(owner.hangar, LANCE)
    held = Item.objects.count()
    monkeypatch.setattr(limits, "ITEMS_A_HANGAR", 2 * held - 1)
    assert "at most" in owner.post(f"/army/{army.id}/clone/", {"designs": "copy"}, follow=True).text
    assert Item.objects.count() == held


def test_copying_that_fails_half_way_leaves_nothing(hangar, monkeypatch):
    def refuse(*_):
        raise Refused("No.")

    army = stow(hangar, LANCE)
    held = Item.objects.count()
    monkeypatch.setattr(ArmyList, "_store_rows", refuse)
    with pytest.raises(Refused):
        _cloning.clone_with_designs(army, hangar)
    assert (Item.objects.count(), Hangar._base_manager.count()) == (held, 1)
