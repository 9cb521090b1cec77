import gc
import re

import pytest
from django.urls import reverse

from builder.exchange.reading import read_army
from builder.models import ArmyList, Share
from builder.models.full_mech import Mount
from builder.models.stowing import stow
from builder.rules.table import GAMES
from games import log
from games.views.matches import A_PAGE
from tests import excess
from tests.games.seats import start_match
from tests.games.support import skirmish


def section_of(page, number):
    return re.search(rf'id="unit-{number}".*?(?=id="unit-|</main>)', page.text, re.S)[0]


@pytest.mark.parametrize("game", GAMES)
def test_the_largest_share_page_is_under_2_mb_and_has_the_rest_on_demand(hangar, client, game):
    army = stow(hangar, read_army(excess.largest_army(game)))
    link = Share.objects.create(item=army).get_absolute_url()
    page = client.get(link)
    assert len(page.content) < 2_000_000
    assert all(f"Giant {number}<" in page.text for number in range(1, 201))
    assert "Show the details" not in section_of(page, 1)
    if game == "full-mech":
        assert 'href="?unit=200"' in section_of(page, 200)
    alone = client.get(link, {"unit": 200})
    assert "Giant 199" not in alone.text and "Show the whole" in alone.text
    assert section_of(alone, 200).count("<svg") >= section_of(page, 1).count("<svg")
    assert "Show the details" not in alone.text


@pytest.mark.parametrize("game", GAMES)
def test_an_ordinary_army_is_shown_whole(hangar, client, game):
    army = stow(hangar, read_army(excess.largest_army(game, units=2)))
    page = client.get(Share.objects.create(item=army).get_absolute_url(), {"unit": "nonsense"}).text
    assert "Giant 1" in page and "Giant 2" in page and "Show the" not in page


def test_a_large_army_leaves_little_for_the_garbage_collector(hangar, monkeypatch):
    made = stow(hangar, read_army(excess.largest_army(units=6)))
    monkeypatch.setattr("builder.models._writing._THINGS_A_BATCH", 4)
    gc.collect()
    gc.disable()
    try:
        army = ArmyList.objects.get(pk=made.id)
        record = army.to_record()
        rows = sum(type(each) is Mount for each in gc.get_objects())
    finally:
        gc.enable()
    assert rows == 0 and record == made.to_record()
    weapons = [weapon for unit in record.units for weapon in unit.weapons]
    assert len(set(map(id, weapons))) == len(set(weapons)) < len(weapons)


def test_the_bin_of_matches_is_paged_and_stays_where_it_was(owner, hangar):
    matches = [start_match(hangar, skirmish()) for _ in range(A_PAGE + 2)]
    for match in matches:
        log.set_deleted(match, True)
    pages = [owner.get(reverse("matches"), {"bin": number}).text for number in (1, 2)]
    assert [page.count("Delete for good") for page in pages] == [A_PAGE, 2]
    assert all(sum(match.id in page for page in pages) == 1 for match in matches)
    assert owner.post(reverse("match-destroy", args=[matches[0].id]), {"bin": 2}).url == "/matches/?bin=2"
