import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from builder.forms.editor import editors_of
from builder.models import ArmyList, Item, MechDesign
from builder.models.stowing import stow
from builder.rules.full_mech.army import FullMechArmy
from builder.rules.full_mech.mech import Mech
from builder.rules.table import GAMES
from tests.pages import BULWARK, Tab, stored

SAMPLES = [
    record
    for game in GAMES.values()
    for group in ("ARMIES", "DESIGNS")
    for record in getattr(game.part("builder.rules.{}.samples"), group)
]


def total(html):
    return int(html.split('id="army-total">')[1].split("<")[0])


def test_the_total_follows_an_edit_to_a_mech(owner, army, mech):
    tab = Tab(owner, army)
    assert total(tab.html) == 616
    Tab(owner, mech).send(armor="34")
    assert total(tab.send("refresh")) == 624


def test_over_points_says_by_how_much_and_is_kept(owner, army):
    assert "232 points over the limit of 1000" in Tab(owner, army).send(units__0__count="4")
    assert stored(army).to_record().size == 4


def test_more_than_200_units_are_refused(owner, army):
    tab = Tab(owner, army)
    tab.send(units__0__count="200")
    assert "1 too many" in tab.send("stock:0")
    assert stored(army).to_record().size == 200


def test_a_ruling_that_changes_a_price_says_so(owner, hangar):
    army = stow(hangar, FullMechArmy(name="x", units=[{**BULWARK, "mass": 101}]))
    html = Tab(owner, army).send(ruling_engine_rounding="up")
    assert "rulings price it at 311 points, not 309" in html


def test_call_signs_may_hold_commas_and_gaps(owner, army):
    Tab(owner, army).send(units__0__call_signs="\r\nTwo, too\r\n")
    assert [copy.label for copy in stored(army).to_record().copies()] == [
        "Bulwark #1",
        "Bulwark #2 “Two, too”",
    ]


def test_a_deleted_mech_stays_in_its_army_even_when_the_bin_is_emptied(owner, army, mech):
    page = owner.post(reverse("item-delete", args=["mech", mech.id]), follow=True)
    assert "It stays in “First Lance”" in page.text
    owner.post(reverse("hangar-empty-bin"))
    tab = Tab(owner, army)
    assert total(tab.html) == 616 and "is in the bin" in tab.html


def test_a_strangers_mech_cannot_be_enlisted(owner, army, stranger):
    theirs = stow(stranger.hangar, Mech(**{**BULWARK, "name": "Secret"}))
    tab = Tab(owner, army)
    assert "Secret" not in tab.send(f"enlist:{theirs.id}") + tab.send(units__0__design=theirs.id)
    assert stored(army).revision == 1


def test_a_mech_joins_an_army_from_its_own_page(owner, army, mech):
    url = reverse("item-enlist", args=["mech", mech.id])
    owner.post(url, {"army": army.id})
    owner.post(url)
    assert [each.to_record().size for each in ArmyList.objects.order_by("created")] == [3, 1]


def test_copying_a_sample_army_twice_shares_its_mechs(owner):
    url = reverse("sample-copy", args=["full-mech", "armies", 0])
    owner.post(url)
    designs = MechDesign.objects.count()
    owner.post(url)
    assert (ArmyList.objects.count(), MechDesign.objects.count()) == (2, designs)


@pytest.mark.parametrize("record", SAMPLES, ids=lambda record: record.name)
def test_opening_a_sample_and_saving_it_changes_nothing(owner, hangar, record):
    item = stow(hangar, record)
    tab = Tab(owner, item)
    tab.send()
    assert (tab.state, Item.objects.get(pk=item.pk).revision) == ("saved", 1)
    assert stored(item).to_record() == record and item.report.legal


@pytest.mark.parametrize("route", ["item", "item-history", "item-moves", "item-export", "item-share"])
def test_queries_do_not_grow_with_the_army(owner, hangar, route):
    counts = []
    for size in (1, 12):
        army = stow(hangar, FullMechArmy(name="x", units=[{**BULWARK, "name": f"M{n}"} for n in range(size)]))
        with CaptureQueriesContext(connection) as queries:
            assert owner.get(reverse(route, args=["army", army.id])).status_code == 200
        counts.append(len(queries))
    assert counts[0] == counts[1]


def test_a_stock_mech_keeps_its_place_among_the_offers_once_taken(owner, army):
    def offered():
        return [offer.report.name for offer in editors_of(army.game)["army"](stored(army)).offers]

    before = offered()
    Tab(owner, army).send("stock:2")
    assert offered() == before


def test_a_mech_started_from_an_army_joins_it(owner, stranger, army):
    address = f"{reverse('new', args=['full-mech', 'mech'])}?army={army.id}"
    assert stranger.post(address).status_code == 404
    assert owner.post(address).status_code == 302
    assert [unit.name for unit in stored(army).to_record().units] == ["Bulwark", "New mech"]
    assert owner.post(address.replace("full-mech/new/mech", "delayed-damage/new/card")).status_code == 409
    assert Item.objects.count() == 3
