"""Designs and armies point at a set in their hangar, and outlive whatever becomes of it."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from builder.exchange._export import Export
from builder.exchange.archive import read_archive, split_into_parts, write_archive
from builder.models import ArmyList, Hangar, Item, MechDesign, MechRulesDesign, Refused
from builder.models._cloning import clone_with_designs
from builder.models._search import Search
from builder.models.history import moves, steps
from builder.models.kinds import load_items
from builder.models.roster import Line
from builder.models.stowing import stow
from builder.rules.full_mech.army import GAME
from builder.rules.full_mech.mech import Mech
from builder.rules.full_mech.rulings import DEFAULT_RULINGS
from tests.house_rules import CLUB_LANCE, CLUB_RULES, LANCER, SETS, TANK_COLUMN, armies_under
from tests.pages import BULWARK, stored


def edit(item, **changes):
    item = stored(item)
    item.commit(item.content.but(**changes), item.revision)


def records_in(hangar):
    return {item.to_record() for item in load_items(list(hangar.items.values_list("id", "kind")))}


def imported(members):
    read_archive(write_archive(members)).store(other := Hangar.objects.create())
    return other


@pytest.fixture
def army(hangar):
    return stow(hangar, CLUB_LANCE)


@pytest.mark.parametrize("key", SETS)
@settings(max_examples=8)
@given(data=st.data())
def test_any_army_under_any_set_is_stored_and_archived_whole(db, key, data):
    army, hangar = data.draw(SETS[key].flatmap(armies_under)), Hangar.objects.create()
    army = army.under(data.draw(st.just(army.house_rules) | SETS[key] | st.none()))
    assert stored(stow(hangar, army)).to_record() == army
    assert records_in(imported(*split_into_parts(hangar))) == records_in(hangar)


def test_an_army_and_its_mechs_share_one_set(hangar, army):
    assert records_in(hangar) == {CLUB_LANCE, LANCER, CLUB_RULES} and hangar.items.count() == 3
    clone_with_designs(army, hangar)
    stow(hangar, LANCER)
    assert (
        MechRulesDesign.objects.count() == 1
        and MechDesign.objects.filter(house_rules=army.chosen_set).count() == 3
    )


def test_an_edit_to_the_set_reprices_what_is_under_it_and_says_so(hangar, army):
    edit(army.chosen_set, prices={"armor": 4})
    assert stored(army).report.points == 2 * (349 + 32)
    (move,) = moves(stored(army))
    assert (move.gain, move.design.name, move.changes) == (64, "Club rules", ["Points a ton: Armor 3 → 4"])
    assert [each.name for each in Search(points_from=381, points_to=381).items(hangar.pk)] == ["Lancer"]
    assert [each.name for each in Search(points_from=762, points_to=762).items(hangar.pk)] == ["Club Lance"]


def test_the_search_follows_a_design_into_an_army_under_other_rules(hangar, army):
    mech = MechDesign.objects.get()
    plain = ArmyList.create(
        hangar, GAME, army.content.but(name="Plain", house_rules=None, lines=[Line(design=mech.id)])
    )
    edit(mech, armor=30)
    for each in map(stored, (army, plain, mech)):
        points = each.report.points
        assert [item.name for item in Search(points_from=points, points_to=points).items(hangar.pk)] == [
            each.name
        ]


def test_the_picker_prices_every_design_by_the_armys_set(hangar, army):
    stow(hangar, Mech(**BULWARK))

    def prices(house_rules):
        search = Search(sort="name").for_army(GAME, DEFAULT_RULINGS, None, house_rules)
        return [(each.points, each.legal) for each in search.prices(hangar.pk)]

    assert prices(None) == [(308, True), (251, False)]
    assert prices(army.chosen_set) == [(343, True), (349, True)]
    edit(army.chosen_set, prices={})
    assert prices(stored(army).chosen_set) == [(311, True), (317, True)]


def test_a_weapon_and_its_ammunition_outlive_their_line(hangar, army):
    rules, mech = army.chosen_set, MechDesign.objects.get()
    edit(rules, weapons=[{**CLUB_RULES.weapons[1].as_json(), "shots": None}])
    edit(mech, name="Renamed")
    assert [each.missing for each in stored(mech).to_record().weapons] == [False, True, False, False]
    assert not stored(army).report.legal
    assert records_in(imported(*split_into_parts(hangar))) == records_in(hangar)
    stored(rules).restore(1)
    assert stored(mech).to_record() == LANCER.but(name="Renamed")


@pytest.mark.parametrize("record", [LANCER, CLUB_LANCE, TANK_COLUMN], ids=["mech", "lance", "column"])
def test_a_set_in_use_stays_in_the_bin_and_goes_with_what_uses_it(hangar, record):
    item = stow(hangar, record)
    item.chosen_set.set_deleted(True)
    assert hangar.empty_bin() == 1 and stored(item).to_record() == record
    hangar.items.update(deleted=item.created)
    assert hangar.empty_bin() == 0 and not Item.objects.exists()


@pytest.mark.parametrize("record", [LANCER, TANK_COLUMN], ids=["mech", "column"])
def test_an_earlier_version_brings_back_a_set_that_was_deleted_for_good(hangar, record):
    item = stow(hangar, record)
    rules = item.chosen_set
    item.commit(item.content.repointed({}), item.revision)
    rules.set_deleted(True)
    assert hangar.empty_bin() == 0
    (item,) = load_items(list(imported(*split_into_parts(hangar)).items.values_list("id", "kind")))
    assert (
        f"House rules: {rules.name} → Standard game" in steps(item, [item.versions.get(number=2)])[0].changes
    )
    item.restore(1)
    assert stored(item).to_record() == record


def test_an_exported_army_brings_the_set_of_each_of_its_mechs(hangar, army):
    edit(army, house_rules=None)
    export = Export(hangar, only=[army.id])
    assert records_in(imported(export.members(*export.parts))) == records_in(hangar)


def test_nothing_points_at_another_hangars_set(hangar, army):
    other = Hangar.objects.create()
    for model, content in (
        (MechDesign, MechDesign.objects.get().content),
        (ArmyList, army.content.but(lines=[])),
    ):
        with pytest.raises(Refused):
            model.create(other, GAME, content)


def test_a_record_with_its_set_can_be_committed_as_it_was_read(hangar):
    mech = stow(hangar, LANCER)
    mech.commit(mech.to_record().but(armor=30), mech.revision)
    assert stored(mech).to_record() == LANCER.but(armor=30) and hangar.items.count() == 2
