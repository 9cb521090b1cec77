import pytest
from django.urls import reverse

from builder.models import ArmyList, Hangar, Item
from builder.models.stowing import stow
from builder.rules._table import RULES
from builder.rules.full_mech.samples import DESIGNS
from builder.rules.table import GAMES
from builder.views.home import samples_of
from tests.page_forms import everything


def address(route, key="full-mech", group="designs", number=1):
    return reverse(route, args=[key, group, number])


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_sample_has_a_page_that_its_tile_leads_to(client, db, game):
    tiles, before = client.get(reverse("game", args=[game.key])).text, everything()
    for samples in samples_of(game).values():
        for sample in samples:
            page = client.get(sample.url)
            assert f'<a href="{sample.url}">' in tiles and f'action="{sample.url}"' in tiles
            assert page.context["record"] == sample.record and "Copy to my hangar" in page.text
            assert ("Add to army" in page.text) == (sample.kind in ("mech", "card"))
        for sample in {each.kind: each for each in samples}.values():
            assert sample.record.name in client.get(f"{sample.url}json/").text
            assert client.get(f"{sample.url}export/").status_code == 200
            printed = client.get(f"{sample.url}print/?output=page")
            assert printed.status_code == (404 if sample.kind == "catalogue" else 200)
    assert everything() == before and "hangar" not in client.cookies


def test_a_stock_mech_has_its_odds_and_is_compared_by_name(client, db):
    page = client.get(address("sample-copy")).text
    ref = f"stock-{DESIGNS[1].name.lower()}"
    assert address("stock-firepower") in page and f"/compare/?mech={ref}" in page
    assert f"attacker={ref}" in client.get(address("stock-firepower")).text
    assert f'href="{address("sample-copy")}"' in client.get("/compare/", {"mech": ref}).text
    assert "<svg" in client.get(address("stock-strength", group="armies")).text


def test_a_stock_card_leads_to_its_odds(client, db):
    top = RULES[GAMES["delayed-damage"]].sample_designs[1].dial[0]
    page = client.get(address("sample-copy", "delayed-damage")).text
    assert f"/odds/delayed-damage/?attack={top.attack}&amp;damage={top.damage}" in page


@pytest.mark.parametrize("route", ["sample-copy", "stock-print", "stock-enlist"])
@pytest.mark.parametrize(
    "place", [("chess", "designs", 0), ("full-mech", "maps", 0), ("full-mech", "designs", 99)]
)
def test_what_is_not_in_the_stock_is_missing(client, db, route, place):
    assert client.get(address(route, *place)).status_code == 404


@pytest.mark.parametrize("key", ["full-mech", "delayed-damage"])
def test_adding_to_an_army_leaves_no_copy(client, db, key):
    enlist = address("stock-enlist", key)
    assert "A new army" in client.get(enlist).text and not Hangar.objects.exists()
    client.post(enlist)
    army = ArmyList.objects.get()
    assert army.id in client.get(enlist).text
    assert client.post(enlist, {"army": army.id}).url == army.get_absolute_url()
    (unit,) = ArmyList.objects.get().to_record().units
    assert (unit.name, unit.count) == (RULES[GAMES[key]].sample_designs[1].name, 2)
    assert Item.objects.count() == 1


def test_it_joins_only_an_army_of_ones_own_of_its_game_and_with_room(owner, stranger, hangar, army):
    full = stow(hangar, army.to_record().but(units=[{**dict(DESIGNS[0]), "count": 200}]))
    other = stow(hangar, RULES[GAMES["mechstorm"]].sample_armies[0])
    enlist, before = address("stock-enlist"), everything()
    assert stranger.post(enlist, {"army": army.id}).status_code == 404
    assert army.id not in stranger.get(enlist).text
    assert "is for Mechstorm" in owner.post(enlist, {"army": other.id}, follow=True).text
    assert "already has 200 mechs" in owner.post(enlist, {"army": full.id}, follow=True).text
    assert owner.post(address("stock-enlist", "epishell")).status_code == 404
    assert everything() == before
