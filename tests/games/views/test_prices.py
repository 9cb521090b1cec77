import re
from html import unescape

import pytest
from django.core.cache import cache

from builder.models import Hangar, Item, MechRulesDesign, Share
from builder.models.stowing import stow
from builder.rules._causes import Unreadable
from builder.rules.full_mech.samples import DESIGNS
from games.referees.full_mech import _refits
from games.views._prices import duels
from games.views._prices.figures import shown
from tests.house_rules import CLUB_RULES, STORM_RULES
from tests.page_forms import buttons_of
from tests.pages import stored
from tests.price_lists import ALL_FREE, FREE_TYPES, HARMLESS, MANY_LINES, MANY_TYPES

pytestmark = pytest.mark.django_db
MECHS, STORM = "/rules/full-mech/prices/", "/rules/mechstorm/prices/"
HTMX = {"HX-Request": "true"}


def words(reply):
    assert reply.status_code == 200
    return " ".join(unescape(re.sub("<[^>]*>", " ", reply.text)).split())


def report_of(hangar, house_rules):
    return f"{stow(hangar, house_rules).get_absolute_url()}prices/"


def press(client, address, name):
    button = next(each for each in buttons_of(client.get(address).text, address) if name in each.name)
    return client.post(button.address, button.fields, follow=True)


@pytest.fixture
def short_duels(monkeypatch):
    """Gives the names of the mechs that were fought."""
    fought = []
    for name in ("FEWEST_FIGHTS", "MOST_FIGHTS", "_SCOUTING_FIGHTS"):
        monkeypatch.setattr(_refits, name, 1)
    monkeypatch.setattr(
        duels, "fight", lambda mech, arcs: fought.append(mech.name) or _refits.fight(mech, arcs)
    )
    return fought


def test_only_house_rules_and_their_games_have_a_report(owner, hangar):
    missing = ("/rules/epishell/prices/", "/rules/delayed-damage/prices/", report_of(hangar, DESIGNS[0]))
    assert {owner.get(address).status_code for address in missing} == {404}


def test_eight_large_lasers_beat_the_tollkeeper_until_they_cost_more():
    tollkeeper = DESIGNS[3]
    bout = _refits.fight(tollkeeper)
    assert (bout.refit.loadout, bout.stock.points, bout.winner) == ("8× large laser", 311, "refit")
    assert abs(bout.wins.chance - 0.976) < bout.wins.margin < 0.1
    dearer = CLUB_RULES.but(prices={}, weapons=[{"type": "laser", "size": "large", "points_per_ton": 6}])
    after = _refits.fight(tollkeeper.under(dearer))
    assert "8× large laser" not in after.refit.loadout and after.wins.chance < bout.wins.chance


def test_the_duels_come_one_a_request_and_are_kept_by_the_figures(owner, hangar, short_duels):
    reply = owner.get(report_of(hangar, CLUB_RULES) + "?arcs=all")
    for done in range(len(DESIGNS)):
        assert f"{done} of 8 duels fought" in words(reply) and len(short_duels) == done
        reply = owner.get(unescape(re.search('hx-get="([^"]*)"', reply.text)[1]), headers=HTMX)
    assert "hx-get" not in reply.text and "<html" not in reply.text
    assert "Lamplighter 70 t Illegal: 2 t over" in words(reply) and "4 are illegal" in words(reply)
    renamed = report_of(hangar, CLUB_RULES.but(name="Renamed"))
    assert "clearly beats" in words(owner.get(f"{renamed}?arcs=all")) and len(short_duels) == len(DESIGNS)
    assert "0 of 8 duels" in words(owner.get(renamed))
    compared = words(owner.get(unescape(re.search('href="(/compare/[^"]*)"', reply.text)[1])))
    assert "Best Sandpiper" in compared and "Club rules" in compared


def test_without_scripts_a_link_fights_them_all_and_gives_the_same_again(client, short_duels):
    link = re.search(r'href="([^"]*duels=8)#', client.get(MECHS).text)[1]
    first = words(client.get(link))
    cache.clear()
    assert first.count("Best wins") == len(DESIGNS) and words(client.get(link)) == first
    assert len(short_duels) == 2 * len(DESIGNS)


def test_once_the_optimiser_refuses_it_is_not_asked_again(client, short_duels, monkeypatch):
    def refuse(request, **limit):
        raise Unreadable("too large")

    client.get(f"{MECHS}?duels=2")
    monkeypatch.setattr(_refits, "suggest", refuse)
    page = words(client.get(f"{MECHS}?duels=8"))
    assert page.count(duels.TOO_CLOSE) == 6 and "of 2 stock mechs" in page and len(short_duels) == 3


def test_a_first_visitor_tries_a_price_of_the_standard_game(client):
    page = words(reply := press(client, f"{MECHS}?fight=close-in", "for Large laser"))
    copy = MechRulesDesign.objects.get()
    assert reply.redirect_chain[-1][0] == f"{copy.get_absolute_url()}prices/?fight=close-in"
    assert copy.content.as_json() == {
        "name": "New prices (trial 1)",
        "weapons": [{"type": "laser", "size": "large", "points_per_ton": 6}],
    }
    assert "a copy of the standard game in your hangar, with Large laser 3 → 6 points a ton." in page
    assert "It now stands at 1.00× the level." in page and "Standard game" not in page


def test_a_link_holder_tries_prices_in_a_copy_of_their_own(hangar, stranger):
    original = stow(hangar, STORM_RULES)
    address = f"{Share.objects.create(item=original).get_absolute_url()}prices/?cost_per=figure"
    assert "a copy of “Storm club”" in words(landed := press(stranger, address, "together"))
    press(stranger, address, "for Pups")
    copies = Item.objects.filter(hangar=stranger.hangar)
    assert sorted(each.name for each in copies) == ["Storm club (trial 1)", "Storm club (trial 2)"]
    assert stored(original).content == STORM_RULES and "Too cheap" not in words(landed)


def test_every_price_of_the_largest_set_can_be_tried_at_once(owner, hangar):
    page = words(press(owner, report_of(hangar, MANY_LINES.but(name="W" * 80)), "together"))
    assert re.search(r"points a ton, and \d\d more\.", page) and f"{'W' * 70} (trial 1)" in page


@pytest.mark.parametrize(
    ("prices", "says"),
    [
        *((each, "no price to try") for each in ("", "wolf", "wolf=0", "wolf=100", "wolf=4 dog=x", "wolf=٤")),
        ("wolf=4 tank=3", "no longer has that type"),
    ],
)
def test_a_price_that_cannot_be_tried_stores_nothing(client, prices, says):
    assert says in words(client.post(STORM, {"prices": prices}, follow=True))
    assert not Hangar.objects.exists()


def test_a_bad_setting_is_named_and_the_others_are_kept(client):
    page = words(
        client.get(MECHS, {"line1": "gone.large", "line2": "missile.large", "distance": 24, "duels": "x"})
    )
    assert "no valid choice for “Line 1”" in page and 'A whole fight at 24", for a ton' in page
    assert re.search("Turns[^:]* Large missile rack (Above|Figures)", page)


@pytest.mark.parametrize(
    ("house_rules", "says"),
    [
        (MANY_LINES, "Figures for all 49 lines"),
        (MANY_TYPES, "part 4 of 4"),
        (ALL_FREE, "there is no level"),
        (FREE_TYPES, "there is no level"),
        (HARMLESS, "Nothing does damage"),
    ],
    ids=lambda each: getattr(each, "name", ""),
)
def test_extreme_sets_are_reported_and_their_titles_stay_text(owner, hangar, short_duels, house_rules, says):
    reply = owner.get(f"{report_of(hangar, house_rules)}?duels=1")
    assert says in words(reply) and f"House rules: {house_rules.name}" in words(reply)
    assert "<b>R&D" not in reply.text and not re.search(r"\b(nan|inf)\b", reply.text)


@pytest.mark.parametrize(
    ("value", "text"), [(0.125, "0.13"), (0.001, "<0.01"), (12.25, "12.3"), (1234.5, "1,235")]
)
def test_figures_round_as_by_hand(value, text):
    assert shown(value) == text
