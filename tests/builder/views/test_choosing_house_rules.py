"""A design or an army chooses its set, and every page of it names that."""

import pytest
from django.urls import reverse

from builder.models import ArmyList, MechDesign, Share
from builder.models.stowing import stow
from builder.rules._table import RULES
from builder.rules.full_mech.army import GAME, FullMechArmy
from builder.rules.full_mech.mech import Mech
from builder.rules.mechstorm.army import MechstormArmy
from tests.house_rules import CLUB_LANCE, CLUB_RULES, LANCER, RAIL_GUN, STORM_RULES, TANK, TANK_COLUMN
from tests.pages import BULWARK, Tab, stored

ODD = "a:b <i>"


def test_a_player_with_no_sets_is_not_asked(owner, hangar):
    stow(hangar, STORM_RULES)
    for record in (Mech(**BULWARK), RULES[GAME].sample_armies[0]):
        assert "House rules" not in Tab(owner, stow(hangar, record)).html


def test_a_design_that_chooses_a_set_can_mount_its_weapons(owner, hangar):
    rules = stow(hangar, CLUB_RULES.but(weapons=[{**RAIL_GUN, "type": ODD, "title": "<i>Gun</i>"}]))
    tab = Tab(owner, mech := stow(hangar, Mech(**BULWARK)))
    slug = rules.content._figures.lines[ODD, "large"].slug
    assert "no such weapon" in tab.send(f"mount:{slug}:large")
    tab.send("redraw", house_rules=rules.id)
    assert f'value="mount:{slug}:large"' in tab.html
    tab.send(f"mount:{slug}:large")
    assert "<i>" not in tab.send(f"mount:{slug}:large")
    assert [each.name for each in stored(mech).to_record().weapons[-3:]] == [
        "Large autocannon",
        *["<i>Gun</i>"] * 2,
    ]
    assert stored(mech).report.points == 308 + 32 + 2 * 30


def test_a_design_whose_weapon_has_gone_is_marked_and_mended(owner, hangar):
    tab = Tab(owner, mech := stow(hangar, LANCER))
    rules = mech.chosen_set
    assert "Weapon 2, a large “rail-gun”, is not in the standard game" in tab.send("fix:house_rules:")
    assert tab.state == "saved" and not stored(mech).report.legal
    tab.send(f"fix:house_rules:{rules.id}")
    assert stored(mech).to_record() == LANCER
    rules.commit(CLUB_RULES.but(weapons=CLUB_RULES.weapons[:2]), 1)
    tab = Tab(owner, mech)
    assert "is not in “Club rules”" in tab.html
    tab.send("row:weapons:remove:1")
    assert stored(mech).report.legal and len(stored(mech).content.weapons) == 3


@pytest.mark.parametrize("record", [LANCER, CLUB_LANCE, TANK_COLUMN], ids=["mech", "lance", "column"])
def test_only_a_set_of_the_hangar_and_the_game_is_taken_and_a_post_without_one_keeps_it(
    owner, hangar, stranger, record
):
    tab = Tab(owner, item := stow(hangar, record))
    wrong_game = stow(hangar, CLUB_RULES if record is TANK_COLUMN else STORM_RULES)
    for other in (stow(stranger.hangar, record.house_rules), wrong_game, item):
        assert "no longer in your hangar" in tab.send(house_rules=other.id) and tab.state == "invalid"
    del tab.fields["house_rules"]
    tab.send(name="Renamed")
    assert stored(item).to_record() == record.but(name="Renamed")


def test_a_mechstorm_army_takes_fills_with_and_outlives_new_types(owner, hangar):
    rules = stow(hangar, STORM_RULES.but(types=[{**TANK, "type": "big-tank", "cost": 1}]))
    tab = Tab(owner, army := stow(hangar, MechstormArmy(name="Pack", points_limit=2)))
    tab.send(f"fix:house_rules:{rules.id}")
    tab.send("add:big-tank")
    assert 'value="take:add.big-tank.1"' in tab.send("fill")
    tab.send("take:add.big-tank.1")
    assert [(unit.name, unit.count) for unit in stored(army).to_record().units] == [("Tank", 2)]
    rules.commit(STORM_RULES, 1)
    tab = Tab(owner, army)
    assert "The type “big-tank” is not in “Storm club”" in tab.send(name="Kept") and tab.state == "saved"
    tab.send(**{"units-0-type": "tank"})
    assert stored(army).report.points == 18


def test_an_army_and_a_design_under_different_rules_each_offer_the_others(owner, hangar):
    mech, army = stow(hangar, LANCER), stow(hangar, FullMechArmy(name="Plain"))
    tab = Tab(owner, army)
    assert "It was designed under “Club rules”" in tab.send(f"enlist:{mech.id}")
    page = owner.get(f"{mech.get_absolute_url()}?army={army.id}").text
    assert "Its army plays under the standard game" in page
    assert "It was designed under" not in tab.send(f"fix:house_rules:{mech.house_rules_id}")
    assert stored(army).report.points == 349
    assert "Its army plays" not in owner.get(f"{mech.get_absolute_url()}?army={army.id}").text


def test_what_is_started_from_something_under_a_set_is_under_it(owner, hangar):
    army = stow(hangar, CLUB_LANCE)
    mech, new = MechDesign.objects.get(), reverse("new", args=["full-mech", "mech"])
    tab = Tab(owner, army)
    owner.post(reverse("item-variant", args=["army", army.id]), {**tab.fields, "line": "0"})
    owner.post(f"{new}?army={army.id}")
    owner.post(f"{new}?house_rules={army.house_rules_id}")
    owner.post(reverse("item-enlist", args=["mech", mech.id]))
    owner.post(f"/hangar/selection/enlist/?id={mech.id}")
    under = [list(model.objects.values_list("house_rules", flat=True)) for model in (MechDesign, ArmyList)]
    assert under == [[army.house_rules_id] * 4, [army.house_rules_id] * 3]


@pytest.mark.parametrize("record", [LANCER, CLUB_LANCE, TANK_COLUMN], ids=["mech", "lance", "column"])
def test_its_pages_name_the_set_and_a_frozen_link_keeps_it(owner, hangar, client, record):
    item, name = stow(hangar, record), record.house_rules.name
    link = Share.objects.create(item=item, frozen=record.as_json())
    for page in (
        f"/hangar/?kind={item.kind}",
        f"/hangar/?kind={item.kind}&view=table",
    ):
        assert f"House rules: <b>{name}</b>" in owner.get(page).text
    assert f"selected>{name}</option>" in owner.get(item.get_absolute_url()).text
    item.chosen_set.commit(type(record.house_rules)(name="Emptied"), 1)
    page = client.get(link.get_absolute_url()).text
    assert f"House rules: <b>{name}</b>" in page and f"house rules “{name}”" in page
    assert Share.objects.get().to_record() == record


def test_designs_under_different_rules_print_apart(owner, hangar):
    ids = [stow(hangar, each).id for each in (LANCER, Mech(**BULWARK))]
    page = owner.get("/hangar/selection/print/", {"id": ids}).text
    assert "These print apart" in page and "under “Club rules”: “Lancer”" in page
