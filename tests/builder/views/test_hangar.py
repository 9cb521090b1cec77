import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from builder.models import Hangar, Item
from builder.models.stowing import stow
from builder.rules import limits
from builder.rules.full_mech.army import FullMechArmy
from builder.rules.full_mech.mech import Mech
from tests.pages import BULWARK, stored


def listed(client, **query):
    return [item.name for item in client.get(reverse("hangar"), query).context["items"]]


@pytest.fixture
def three(hangar):
    for name, mass in (("Żelazny", 120), ("anvil", 90), ("Бобр", 150)):
        stow(hangar, Mech(**{**BULWARK, "name": name, "mass": mass}))


def test_search_ignores_case_in_any_script_and_treats_wildcards_as_text(owner, three):
    assert [listed(owner, q=q) for q in ("żEL", "бОБ", "%", "_")] == [["Żelazny"], ["Бобр"], [], []]


def test_sorting(owner, three):
    assert listed(owner) == ["Бобр", "anvil", "Żelazny"]
    assert listed(owner, sort="name") == ["anvil", "Бобр", "Żelazny"]
    assert listed(owner, sort="points") == ["Бобр", "Żelazny", "anvil"]


def test_nobody_else_can_list_it(stranger, client, three):
    assert listed(stranger) == listed(client) == []


def test_a_clone_is_a_separate_design_with_a_name_that_fits(owner, hangar):
    mech = stow(hangar, Mech(**{**BULWARK, "name": "x" * 80}))
    owner.post(reverse("item-clone", args=["mech", mech.id]))
    assert listed(owner) == ["x" * 73 + " (copy)", "x" * 80]


def test_a_deletion_offers_its_undo(owner, mech):
    page = owner.post(
        reverse("item-delete", args=["mech", mech.id]), {"next": "//elsewhere.test/"}, follow=True
    )
    undo = reverse("item-undelete", args=["mech", mech.id])
    assert undo in page.text and page.redirect_chain == [("/hangar/", 302)]
    assert (listed(owner), listed(owner, bin="")) == ([], ["Bulwark"])
    owner.post(undo)
    assert listed(owner) == ["Bulwark"]


def test_emptying_the_bin_takes_an_army_with_its_designs(owner, army, mech):
    army.set_deleted(True)
    mech.set_deleted(True)
    owner.post(reverse("hangar-empty-bin"))
    assert not Item.objects.exists()


def test_the_private_link_opens_the_hangar_on_another_device(client, hangar, mech):
    client.get(reverse("hangar-open", args=[hangar.key]))
    assert listed(client) == ["Bulwark"]


def test_a_private_link_asks_before_leaving_other_work_behind(stranger, hangar, mech):
    stow(stranger.hangar, Mech(**{**BULWARK, "name": "Here first"}))
    url = reverse("hangar-open", args=[hangar.key])
    assert stranger.hangar.key in stranger.get(url).text
    assert listed(stranger) == ["Here first"]
    stranger.post(url, {"bring": "1"})
    assert listed(stranger) == ["Here first", "Bulwark"] and Hangar.objects.count() == 1


def test_a_full_hangar_says_so(owner, mech, monkeypatch):
    monkeypatch.setattr(limits, "ITEMS_A_HANGAR", 1)
    reply = owner.post(reverse("item-clone", args=["mech", mech.id]))
    assert reply.status_code == 409 and "at most 1 things" in reply.text
    assert stored(mech).hangar.items.count() == 1


def test_queries_do_not_grow_with_the_hangar(owner, hangar):
    counts = []
    for batch in (1, 8):
        for n in range(batch):
            stow(hangar, FullMechArmy(name="x", units=[{**BULWARK, "name": f"M{n}"}]))
        with CaptureQueriesContext(connection) as queries:
            listed(owner)
        counts.append(len(queries))
    assert counts[0] == counts[1]


def test_the_home_page_offers_two_mechs_of_each_class_and_two_armies(client):
    samples = client.get("/").context["samples"]
    classes = [sample.report.facts["class"] for sample in samples["designs"]]
    assert all(classes.count(each) >= 2 for each in ("light", "medium", "heavy", "assault"))
    assert len(samples["armies"]) >= 2
