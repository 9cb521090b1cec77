"""A design that is opened from an army."""

import re

import pytest
from django.utils.html import strip_tags

from builder.models import ArmyList, Hangar, MechDesign
from builder.models.stowing import stow
from builder.rules.delayed_damage.samples import ARMIES as CARD_ARMIES
from builder.rules.epishell.catalogue import starter_set
from builder.rules.epishell.samples import ARMIES as SQUADS
from builder.rules.full_mech.army import FullMechArmy
from builder.rules.full_mech.mech import Mech
from tests.pages import BULWARK, Tab, fields_of, stored

# Its engine weighs 12.2 t, so it costs 145 points, or 147 where that is rounded up.
MULE = Mech(name="Mule", mass=61, body=10, armor=20, engine=4)
LANCE = FullMechArmy(
    name="<b>Lance",
    points_limit=800,
    rulings={"engine_rounding": "up", "band_step": 6},
    colours={"main": "#3060c0", "trim": "#ffd000"},
    units=[{**dict(MULE), "count": 2}, BULWARK, dict(MULE)],
)
BRAWL = "fill-style=brawl&fill-arcs=front"


@pytest.fixture
def lance(hangar):
    return stow(hangar, LANCE)


@pytest.fixture
def mule(lance):
    return MechDesign.objects.get(name="Mule")


def opened(client, design, army):
    tab = Tab(client, design)
    tab.html = client.get(f"{tab.url}?army={army.id}").text
    tab.url, tab.fields = re.search('id="editor"[^>]* action="([^"]+)"', tab.html)[1], fields_of(tab.html)
    return tab


def strip(html):
    return " ".join(strip_tags(re.search('id="army-strip"[^>]*>(.*?)</div>', html, re.S)[1]).split())


def test_the_total_counts_every_copy_by_the_armys_rulings_through_typing_and_undo(owner, lance, mule):
    tab = opened(owner, mule, lance)
    assert strip(tab.html) == "Back to &lt;b&gt;Lance 749 / 800 pts 51 left"
    assert f'href="/army/{lance.id}/#units-0-name"' in tab.html and "#3060c0" in tab.html
    assert 'id="mech-points">147<' in tab.html and 'id="mech-points">145<' in Tab(owner, mule).html
    assert strip(tab.send(armor="30")).endswith("809 / 800 pts 9 over")
    assert stored(lance).report.points == 809
    assert strip(tab.send(armor="x")).endswith("9 over")
    for _ in range(2):
        tab.send("undo")
    assert strip(tab.html).endswith("51 left")


def test_it_is_judged_by_the_armys_rulings(owner, lance, mule):
    assert "1 t over" in opened(owner, mule, lance).send(armor="39")
    assert "t over" not in Tab(owner, mule).html


def test_it_follows_edits_to_the_army_and_to_its_other_designs(owner, lance, mule):
    tab, bulwark = opened(owner, mule, lance), MechDesign.objects.get(name="Bulwark")
    bulwark.commit(bulwark.content.but(armor=30), 1)
    assert "745 / 800" in strip(tab.send("refresh"))
    lance.commit(lance.content.but(points_limit=None, lines=lance.content.lines[:1]), 1)
    assert strip(tab.send("refresh")).endswith("Lance 294 pts")


def test_an_army_that_does_not_apply_is_ignored(owner, hangar, lance, mule):
    theirs, without = stow(Hangar.objects.create(), LANCE), stow(hangar, LANCE.but(units=[]))
    lance.set_deleted(True)
    for army in (theirs.id, without.id, lance.id, mule.id, "", "%00", "%22%3E", "é", "x" * 500):
        for route in ("", "firepower/", "fill/"):
            reply = owner.get(f"/mech/{mule.id}/{route}?army={army}&{BRAWL}")
            assert (reply.status_code, "Lance" in reply.text) in ((200, False), (400, False)), army
        assert owner.post(f"/mech/{mule.id}/clone/?army={army}").status_code in (400, 409)
    assert hangar.items.count() == 4


def test_fill_spends_what_the_army_can_afford_unless_given_a_cap(owner, lance, mule):
    def filled(query):
        return owner.get(f"/mech/{mule.id}/fill/?army={lance.id}&{BRAWL}{query}").context["suggestion"].after

    assert (filled("").points, filled("").mass_used) == (162, 48)
    assert filled("&fill-points_limit=999").mass_used == 61
    lance.commit(lance.content.but(points_limit=10), 1)
    assert filled("").mech == MULE


def test_the_panels_keep_the_army_and_pass_on_its_rulings(owner, lance, mule):
    (address,) = re.findall('hx-get="([^"]+)"', opened(owner, mule, lance).html)
    reply = owner.get(address)
    assert {each.partition("?")[2] for each in re.findall('hx-get="([^"]+)"', reply.text)} == {
        f"army={lance.id}"
    }
    assert 'placeholder="164"' in reply.text
    for link in ("odds_url", "compare_url"):
        assert owner.get(reply.context[link]).context["form"].rulings.band_step == 6


def test_a_variant_is_offered_where_the_design_is_shared_and_takes_all_its_lines(owner, hangar, lance, mule):
    assert "Make a variant" not in opened(owner, mule, lance).html
    other = stow(hangar, LANCE.but(name="Second"), reuse=True)
    assert "also change “Second”" in opened(owner, mule, lance).html
    reply = owner.post(f"/mech/{mule.id}/clone/?army={lance.id}")
    variant = MechDesign.objects.latest("created")
    assert reply.url == f"/mech/{variant.id}/?army={lance.id}"
    assert variant.content == MULE.but(name="Mule (variant)")
    assert [line.design == variant.id for line in stored(lance).content.lines] == [True, False, True]
    assert stored(other).content == other.content
    Tab(owner, lance).send("undo")
    assert stored(lance).content == lance.content


def test_a_new_design_opens_in_its_army(owner, lance):
    reply = owner.post(f"/games/full-mech/new/mech/?army={lance.id}", follow=True)
    assert f"{stored(lance).report.points} / 800" in strip(reply.text)


def test_a_card_shows_its_armys_total(owner, hangar):
    army = stow(hangar, CARD_ARMIES[0])
    line = army.content.lines[0]
    card = army.designs([line.design])[line.design]
    html = opened(owner, card, army).send(points=str(card.content.points - 5))
    assert f"{army.report.points - 5 * line.count} / 500" in strip(html)


def test_a_catalogue_leads_back_to_its_squad(owner, hangar):
    squad = stow(hangar, SQUADS[0].but(catalogue=starter_set().but(name="Club").as_json()))
    (catalogue,) = squad.designs(squad.content.design_ids).values()
    assert strip(opened(owner, catalogue, squad).send(name="Ours")) == f"Back to {squad.name}"
    assert ArmyList.objects.get().revision == 1


def test_a_save_does_not_read_the_rest_of_the_army_again(owner, lance, mule, django_assert_max_num_queries):
    tab = opened(owner, mule, lance)
    tab.send(armor="21")
    with django_assert_max_num_queries(10):
        tab.send(armor="22")
