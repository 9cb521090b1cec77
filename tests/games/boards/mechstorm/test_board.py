import re
from random import Random

import pytest

from builder.rules.mechstorm.army import MechstormArmy, Unit
from builder.rules.mechstorm.profiles import TYPES
from tests.games.seats import play_at_random, post, start_match, state_now, url_of
from tests.games.support import opening_for

ALL_SIX = MechstormArmy(name="All six", units=[Unit(name=f"<i>{kind}", type=kind) for kind in TYPES])


@pytest.fixture
def match(hangar):
    """Black's pups are on the table, and Red has an ace."""
    match = start_match(hangar, opening_for(ALL_SIX, ALL_SIX, {"spare_activations": "lost"}))
    post(match, do="draw", card="2S")
    post(match, do="move", unit="B1")
    post(match, do="draw", card="AH")
    return match


def offered(client, match, **picks):
    form = client.get(url_of(match, "A"), picks).text.split('id="ms-activation"')[1].split("</form>")[0]
    return set(re.findall(r'name="do" value="(\w+)"', form))


@pytest.mark.parametrize(
    ("unit", "actions"),
    [("A1", "jump recharge"), ("A4", "recharge"), ("A5", ""), ("A6", "")],
    ids=["pups", "titan", "fighter", "bomber"],
)
def test_a_unit_is_offered_only_its_own_actions(client, match, unit, actions):
    from_reserve = {"move", "shoot", *actions.split()} - {"recharge"}
    assert offered(client, match, unit=unit, attack="shoot") == from_reserve
    post(match, do="move", unit=unit)
    assert offered(client, match, unit=unit) == {"move", "shoot", *actions.split()}


def test_only_a_bomber_makes_a_run(client, match):
    assert offered(client, match, unit="A6", attack="bomb") == {"move", "bomb"}
    assert "bomb" not in offered(client, match, unit="A5", attack="bomb")


def test_the_odds_are_for_the_target_as_it_stands(client, match):
    post(match, do="shoot", unit="A4", target="B1", outcome=["", 10])
    page = client.get(url_of(match, "A"), {"unit": "A1", "cover": "on"}).text
    # Five shots on 5+, and one figure left: 1 − (2/3)^5.
    assert "needs </span>5+" in page and "86.8%" in page


def test_the_gamble_is_weighed_by_the_units_ready(client, match):
    assert "The gamble pays" in client.get(url_of(match, "A")).text
    post(match, do="pass")
    post(match, do="draw", card="AD")
    for unit in ("A1", "A2", "A3"):
        post(match, do="move", unit=unit)
    post(match, do="draw", card="AC")
    post(match, do="pass")
    post(match, do="shuffle")
    post(match, do="draw", card="AH")
    assert "The gamble does not pay" in client.get(url_of(match, "A")).text


def test_a_reroll_stores_the_layout_that_it_chose(match):
    post(match, do="battlefield", width=2, depth=2, seed="", reroll="true")
    assert len(state_now(match).table.layout.squares) == 4


@pytest.mark.parametrize("role", ["A", "both", "watch"])
def test_any_moment_draws_whatever_is_picked(client, match, role):
    chance = Random(2)
    for picks in ({}, {"unit": "Z9", "target": "\0"}, {"unit": "B6", "attack": "bomb", "targets": "x"}) * 2:
        page = client.get(url_of(match, role), picks)
        assert page.status_code == 200 and "<i>pup" not in page.text
        assert ("data-pick" in page.text) == (role != "watch")
        play_at_random(match, chance, 7)


def test_a_finished_match_has_no_activations_left(client, match):
    assert re.search(r": 3 activations\s*</h2>", client.get(url_of(match, "A")).text)
    post(match, do="concede", side="B")
    assert not re.search(r"activations\s*</h2>", client.get(url_of(match, "A")).text)


def test_a_bomber_set_to_bomb_does_not_shoot_from_a_screen_that_is_behind(match):
    reply = post(match, do="shoot", unit="A6", attack="bomb", target="B1", by_app="dice")
    assert reply["message"] == "Choose the targets for this attack first."
