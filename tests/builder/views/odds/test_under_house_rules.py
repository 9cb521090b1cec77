from random import Random
from urllib.parse import parse_qs, urlsplit

import pytest

from builder.forms.odds._set_codes import MOST_CHARACTERS, write_set
from builder.models import MechDesign, Share
from builder.models.stowing import stow
from builder.rules.full_mech import _knapsack
from builder.rules.full_mech._house_rules import PRICE_LABELS, FullMechHouseRules
from games.referees.full_mech import duel
from tests.house_rules import ARC_LANCE, CLUB_RULES, LANCER, RAIL_GUN, STORM_RULES, TANK, TANK_COLUMN

pytestmark = pytest.mark.django_db
MECHS, STORM = "/odds/full-mech/", "/odds/mechstorm/"
NAMED = "House rules: <b>Club rules</b>"
FAR = {"fill-style": "own", "fill-distances": "45 45 45", "fill-arcs": "front"}


@pytest.fixture
def lancer(hangar):
    return stow(hangar, LANCER)


@pytest.mark.parametrize("page", [MECHS, STORM, "/compare/"])
def test_a_player_without_house_rules_sees_nothing_of_them(owner, page):
    reply = owner.get(page)
    assert "House rules" not in reply.text and "rules=" not in reply.context["address"]


def test_an_attack_is_under_the_attackers_own_set_for_anyone_with_the_link(owner, stranger, lancer):
    mine = owner.get(MECHS, {"attacker": lancer.id, "distance": 45})
    theirs = stranger.get(mine.context["address"])
    for reply in (mine, theirs):
        assert NAMED in reply.text and reply.context["headline"]["Mean damage"] == "0.80"
        assert reply.context["by_range"].labels[-1] == "42–48"
    assert "Arc lance" in stranger.get(theirs.context["compare_url"]).text


def test_another_set_binds_both_mechs_and_says_what_it_lacks(owner, stranger, lancer):
    mine = owner.get(MECHS, {"attacker": lancer.id, "distance": 45, "rules": "standard"})
    for reply in (mine, stranger.get(mine.context["address"])):
        assert "large arc-lance, large rail-gun" in reply.text and NAMED not in reply.text
        assert reply.context["headline"]["Mean damage"] == "0.00"
    stock = owner.get("/compare/", {"rules": lancer.house_rules_id})
    assert [pick.mech.house_rules for pick in stock.context["mechs"]] == [CLUB_RULES] * 2


def test_a_duel_is_under_the_set_of_its_comparison(owner, stranger, lancer, monkeypatch):
    monkeypatch.setattr(duel, "_WORK", 1)
    context = owner.get("/compare/", {"mech": ["stock-thistle", lancer.id]}).context
    first, second = (pick.ref for pick in context["mechs"])
    asked = {"first": first, "second": second, "distance": 6, "rules": context["form"].set_ref}
    assert "under “Club rules”" in stranger.get("/duel/", asked).text


@pytest.mark.parametrize("rules", ["eJw", "\0", "é", "a" * 12, "A" * 9000, write_set(STORM_RULES)])
def test_a_damaged_set_is_refused_beside_its_field(client, rules):
    reply = client.get(MECHS, {"rules": rules})
    assert reply.status_code == 400 and list(reply.context["form"].errors) == ["rules"]


def test_another_players_set_is_not_opened_by_its_id(stranger, lancer):
    assert "not in your hangar" in stranger.get(MECHS, {"rules": lancer.house_rules_id}).text


def test_a_set_too_long_for_an_address_works_for_its_owner_and_says_so(owner, stranger, hangar):
    titles = ("".join(chr(0x4E00 + n) for n in Random(seed).choices(range(9000), k=80)) for seed in range(38))
    more = [{**RAIL_GUN, "type": f"gun-{n}", "title": title} for n, title in enumerate(titles)]
    mech = stow(hangar, LANCER.under(CLUB_RULES.but(weapons=[ARC_LANCE, RAIL_GUN, *more])))
    reply = owner.get(MECHS, {"attacker": mech.id})
    assert "too long for an address" in reply.text and len(reply.context["address"]) < MOST_CHARACTERS
    assert NAMED in owner.get(reply.context["address"]).text
    shared = stranger.get(f"/s/{Share.objects.create(item=mech).token}/firepower/").text
    assert "Reaches body" in shared and "Full odds" not in shared


def test_the_panels_reach_as_far_as_the_weapons_and_pass_the_set_on(stranger, lancer):
    reply = stranger.get(f"/s/{Share.objects.create(item=lancer).token}/firepower/")
    assert reply.context["against"][-1][0] == "42–48" and (1, "Arc lance", 4) in reply.context["ammunition"]
    assert lancer.house_rules_id not in reply.text
    assert all(NAMED in stranger.get(reply.context[link]).text for link in ("odds_url", "compare_url"))


def test_fill_buys_house_weapons(owner, lancer):
    reply = owner.post(f"/mech/{lancer.id}/fill/", {**FAR, "revision": lancer.revision})
    assert "Arc lance" in reply.text and "under “Club rules”" in reply.text
    filled = MechDesign.loaded().get(pk=lancer.id)
    assert filled.house_rules_id == lancer.house_rules_id and len(filled.content.weapons) > len(
        LANCER.weapons
    )


def test_fill_says_when_a_search_is_too_large(owner, lancer, monkeypatch):
    monkeypatch.setattr(_knapsack, "MOST_STEPS", 1)
    reply = owner.get(f"/mech/{lancer.id}/fill/", {**FAR, "fill-points_limit": 360})
    assert "Too large to search exactly" in reply.text and "Add these" not in reply.text


def test_too_many_heavy_attacks_are_left_out_but_one_is_answered(owner, hangar):
    heavy = CLUB_RULES.but(weapons=[{**ARC_LANCE, "dice": [6, 5, 4, 3]}])
    weapons = [{"type": "arc-lance", "size": "large"}] * 200
    mech = stow(hangar, LANCER.but(house_rules=heavy, weapons=weapons, mass=200, armor=200, body=200))
    reply = owner.get(MECHS, {"attacker": mech.id, "target": mech.id})
    assert "4 attacks of up to 1,200 dice" in reply.text and reply.context["headline"]["Destroys"] == "100%"


def test_what_costs_nothing_is_called_free(client):
    lines = [{"type": kind, "size": size, "points_per_ton": 0} for kind, size in CLUB_RULES._figures.lines][
        :9
    ]
    free = FullMechHouseRules(name="Free", prices=dict.fromkeys(PRICE_LABELS, 0), weapons=lines)
    assert client.get("/compare/", {"rules": write_set(free)}).context["fight_rows"][1][1][0][0] == "free"
    types = [{"type": kind, "cost": 0} for kind in ("pup", "dog", "wolf", "titan", "fighter", "bomber")]
    grid = client.get(STORM, {"rules": write_set(STORM_RULES.but(types=types))}).context["value_grid"]
    assert all(cell.is_free for row in grid for cell in row)


def test_an_armys_odds_have_its_new_types(stranger, hangar):
    panel = stranger.get(f"/s/{Share.objects.create(item=stow(hangar, TANK_COLUMN)).token}/strength/")
    assert "Under “Storm club”" in panel.text
    reply = stranger.get(f"{panel.context['odds_url']}&shooter=tank&target=tank")
    assert (
        reply.context["headline"]["Mean damage"] == "4.00" and reply.context["chosen"].target.toughness == 10
    )
    assert [len(row) for row in reply.context["damage_grid"]] == [6] * 7


def test_leaving_a_set_redraws_the_types_and_drops_one_that_went_with_it(owner, hangar):
    own = stow(hangar, STORM_RULES.but(types=[{**TANK, "type": "A <tank>", "title": "<i>"}]))
    form = owner.get(STORM, {"rules": own.id}).context["form"]
    sent = {"shooter": list(form.profiles)[-1], "drawn": form.drawn}
    stayed, left = (
        owner.get(STORM, {**sent, "rules": r}, headers={"HX-Request": "true"}) for r in (own.id, "")
    )
    assert (
        "odds-types" not in stayed.text and "&lt;i&gt; shooting" in stayed.text and "<i>" not in stayed.text
    )
    assert "odds-types" in left.text and parse_qs(urlsplit(left.context["address"]).query)["shooter"] == [
        "dog"
    ]
