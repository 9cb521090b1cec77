import pytest

from builder.models import MechDesign, Share
from builder.models.stowing import stow
from builder.rules.full_mech.mech import Mech
from builder.rules.full_mech.weapons import Weapon
from builder.rules.table import GAMES
from builder.views.odds.ranges import range_labels

RACK = Weapon(type="missile", size="small", ammo_mass=1)
MULE = Mech(name="Mule", mass=12, body=2, armor=3, engine=0, weapons=[RACK])
BRAWL = {"fill-style": "brawl", "fill-arcs": "front"}


@pytest.fixture
def mule(hangar):
    return stow(hangar, MULE)


def stored(design):
    return MechDesign.loaded().get(pk=design.id)


def test_the_designer_shows_each_arc_the_ammunition_and_a_target(owner, mule):
    context = owner.get(f"/mech/{mule.id}/firepower/", {"target": mule.id}).context
    curves = {series.name: series.values for series in context["chart"].series}
    assert curves == {"Front": pytest.approx((2.5, 2.5 * 5 / 6, 0, 0, 0, 0)), "Left and right": (0,) * 6}
    assert context["ammunition"] == [(1, "Small missile rack", 6)]
    assert context["against"][0] == ("0–6", 0.25, "25.0%", "0%")


def test_a_refresh_leaves_the_inputs_alone(owner, mule):
    assert "<select" in owner.get(f"/mech/{mule.id}/firepower/").text
    refreshed = owner.get(f"/mech/{mule.id}/firepower/", {"target": "stock-sandpiper"}).text
    assert "<select" not in refreshed and "<input" not in refreshed


def test_a_link_holder_sees_the_odds_but_not_the_id_and_cannot_fill(stranger, mule):
    reply = stranger.get(f"/s/{Share.objects.create(item=mule).token}/firepower/")
    assert "Reaches body" in reply.text and "Fill it" not in reply.text and mule.id not in reply.text
    assert stranger.get(f"/mech/{mule.id}/firepower/").status_code == 404
    assert stranger.post(f"/mech/{mule.id}/fill/", {**BRAWL, "revision": 1}).status_code == 404


def test_filling_shows_the_gain_then_applies_it_then_undoes_it(owner, mule):
    address = f"/mech/{mule.id}/fill/"
    shown = owner.get(address, {**BRAWL, "revision": 1}).context["suggestion"]
    assert shown.gain == pytest.approx(4 * 2.5 * 2) and stored(mule).revision == 1
    assert owner.post(address, {**BRAWL, "revision": 1})["HX-Trigger"] == "reload-editor"
    assert stored(mule).content == shown.after.mech
    owner.post(address, {**BRAWL, "revision": 2, "op": "undo"})
    assert stored(mule).content == MULE


@pytest.mark.parametrize("op", ["", "undo"])
def test_a_loadout_shown_for_an_older_mech_changes_nothing(owner, mule, op):
    mule.commit(MULE.but(mass=20), 1)
    reply = owner.post(f"/mech/{mule.id}/fill/", {**BRAWL, "revision": 1, "op": op})
    assert "nothing was done" in reply.text and "HX-Trigger" not in reply
    assert stored(mule).revision == 2


@pytest.mark.parametrize("typed", ["30,24,7.5", "30, 24, 7.5", "30 24,7.5"])
def test_commas_that_can_only_part_distances_do(owner, mule, typed):
    reply = owner.get(f"/mech/{mule.id}/fill/", {**BRAWL, "fill-style": "own", "fill-distances": typed})
    assert reply.context["fill_form"].cleaned_data["distances"] == (30, 24, 7.5)


def test_own_distances_arcs_and_limits_reach_the_optimiser(owner, mule):
    settings = {"fill-style": "own", "fill-distances": '30", 6.5', "fill-arcs": ["front", "left"]}
    found = owner.get(f"/mech/{mule.id}/fill/", settings).context["suggestion"]
    assert found.added == (Weapon(type="laser", size="large", arcs=("left", "front")),)
    capped = owner.get(f"/mech/{mule.id}/fill/", {**settings, "fill-points_limit": 33})
    assert "costs 3 points, and the cap leaves 2" in capped.text


@pytest.mark.parametrize(
    ("settings", "says"),
    [
        ({"fill-style": "own", "fill-distances": "6 <b>"}, "“&lt;b&gt;” is not a distance"),
        ({"fill-style": "own", "fill-distances": "6 " * 101}, "from 1 to 100 distances, not 101"),
        ({"fill-style": "own", "fill-distances": "\0"}, "Null characters"),
        ({"fill-style": "own", "fill-distances": "7,5"}, "one distance or two. Write 7.5 or 7 5."),
        ({"fill-style": "own", "fill-distances": '12, 7,5", 3'}, "“7,5” could be one distance or two"),
        ({"fill-style": "own", "fill-distances": "12;7,25,"}, "“7,25” could be one distance or two"),
        ({"fill-style": "own"}, "not 0"),
        ({"fill-style": "dance"}, "valid choice"),
        ({"fill-arcs": []}, "at least one arc"),
        ({"fill-max_each": 201}, "1 too high"),
    ],
)
def test_bad_settings_are_named_and_change_nothing(owner, mule, settings, says):
    assert says in owner.post(f"/mech/{mule.id}/fill/", {**BRAWL, **settings, "revision": 1}).text
    assert stored(mule).revision == 1


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_game_shows_an_armys_strength(owner, client, hangar, game):
    sample = game.part("builder.rules.{}.samples").ARMIES[0]
    army, empty = stow(hangar, sample), stow(hangar, sample.but(units=()))
    assert "Firepower by range" in owner.get(f"/army/{army.id}/strength/").text
    assert "Firepower by range" in client.get(f"/s/{Share.objects.create(item=army).token}/strength/").text
    assert "Once it has" in owner.get(f"/army/{empty.id}/strength/").text


def test_a_panel_of_another_kind_is_not_found(owner, hangar, mule):
    army = stow(hangar, GAMES["mechstorm"].army(name="Swarm"))
    for address in (f"/army/{army.id}/firepower/", f"/army/{army.id}/fill/", f"/mech/{mule.id}/strength/"):
        assert owner.get(address).status_code == 404


def test_the_optimiser_is_rate_limited(owner, mule, settings):
    settings.RATE_LIMITS = {"optimiser": (1, 60)}
    assert [owner.get(f"/mech/{mule.id}/fill/", BRAWL).status_code for _ in range(2)] == [200, 429]


def test_inches_are_measured_and_hexes_are_counted():
    assert range_labels([0, 6, 7]) == ["0", "0–6", "6–7"]
    assert range_labels([2, 3, 8], "hexes") == ["1–2", "3", "4–8"]


def test_the_designer_tops_up_unless_told_not_to(owner, hangar):
    cannon = Weapon(type="autocannon", size="large")
    mech = stow(hangar, Mech(name="Mule", mass=60, body=11, armor=30, engine=4, weapons=[cannon]))
    address, settings = f"/mech/{mech.id}/fill/", {**BRAWL, "fill-style": "close-in"}
    assert "from 3 to 4 bursts" in owner.get(address, settings).text
    assert "Ammunition for" not in owner.get(address, {**settings, "fill-top_up": "no"}).text
    owner.post(address, {**settings, "revision": 1})
    assert stored(mech).content.weapons == (cannon.but(ammo_mass=1),)
