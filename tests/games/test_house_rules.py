"""Matches under any set of house rules, and boards under figures that the standard game never has."""

import json
from random import Random

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from builder.exchange.reading import parse_json
from builder.rules.full_mech.army import FullMechArmy
from builder.rules.mechstorm.army import MechstormArmy
from games import archive
from games.files.changes import compact
from games.referees.play import random_match
from games.replay_command import report_on
from tests.games.seats import head_of, post, post_all, start_match, state_now, url_of
from tests.games.support import READY_TO_SHOOT, SHOOT, opening_for, sample_armies
from tests.games.test_properties import eventful, seeds
from tests.house_rules import RESTATED, SETS, armies_under

both_games = pytest.mark.parametrize("game", SETS)
a_few = settings(max_examples=max(3, settings.default.max_examples // 6), phases=[Phase.generate])

_LINE = {"size": "large", "mass": 1, "points_per_ton": 0}
ODD_LINES = [
    _LINE
    | {"type": "far", "title": "<b>Far</b> Eye", "dice": [0, 0, 1, 6], "shots": 99, "shots_per_ton": 99},
    _LINE | {"type": "dud", "title": "Dud", "bands": 1, "damage": [0] * 8},
    _LINE | {"type": "maul", "title": "Maul", "bands": 3, "damage": [0, *range(12, 21)]},
]
_MOUNTS = [{"type": each["type"], "size": "large", "ammo_mass": 20 * ("shots" in each)} for each in ODD_LINES]
ODD_LANCE = FullMechArmy(
    name="Oddities",
    house_rules={"name": "Odd club", "weapons": ODD_LINES},
    units=[{"name": "Ox", "mass": 100, "body": 16, "armor": 32, "engine": 4, "weapons": _MOUNTS}],
)
_HORDE = {"type": "<horde>", "like": "dog", "title": "Horde", "figures": 20, "shields": 0, "shots": "3D6"}
HORDES = MechstormArmy(
    name="Hordes",
    house_rules={"name": "Odd", "types": [_HORDE, {"type": "titan", "shields": 40, "figures": 20}]},
    units=[{"name": "Mob", "type": "<horde>"}, {"name": "Wall", "type": "titan"}],
)


@both_games
@a_few
@given(data=st.data(), seed=seeds)
def test_any_set_survives_a_random_match_its_pages_and_its_file(client, hangar, game, data, seed):
    armies = armies_under(data.draw(SETS[game]))
    opening = opening_for(data.draw(armies), data.draw(armies))
    match = eventful(start_match(hangar, opening), Random(seed), 40)
    for page in ("?boxes=A1&correcting=B1&unit=A1", "report/"):
        reply = client.get(url_of(match, "both", page))
        assert reply.status_code == 200 and "<b>R&" not in reply.text
    content = compact(archive.export(match)).encode()
    loaded = archive.store(hangar, archive.read(parse_json(content)))
    assert loaded.opening.armies == opening.armies and archive.export(loaded) == json.loads(content)
    assert report_on(json.loads(content))["units"] == opening.referee.summary(state_now(match))["units"]


@both_games
@a_few
@given(seed=seeds)
def test_a_set_that_restates_the_standard_figures_changes_no_step_of_a_match(game, seed):
    def played(house_rules):
        opening = opening_for(*(army.under(house_rules) for army in sample_armies(game)[:2]))
        return opening.totals, [step for *_, step in random_match(opening.referee, Random(seed), 120)]

    assert played(RESTATED[game]) == played(None)


@pytest.fixture
def aiming(hangar):
    match = start_match(hangar, opening_for(ODD_LANCE, ODD_LANCE))
    post_all(match, [{"do": "initiative", "first": "A"}, {"do": "activate", "unit": "A1"}])
    return match


def fire(match, distance, **fields):
    return post(match, do="attack", aimed="true", target="B1", distance=distance, **fields)


def test_a_fourth_band_can_be_tapped_and_spends_ammunition(client, aiming):
    page = client.get(url_of(aiming, "A", "?distance=48&boxes=A1")).text
    assert 'name="distance" value="48" checked' in page and "<b>Far" not in page
    assert 'name="distance" value="60"' in page  # From higher ground.
    fire(aiming, 48, dice=[4] * 6)
    assert head_of(aiming).lines[1] == "<b>Far</b> Eye 1 rolls 4, 4, 4, 4, 4, 4: 6 damage."
    assert state_now(aiming).units["A1"].ammo == (99 * 21 - 1, None, None)


def test_a_board_holds_back_a_weapon_with_no_dice_and_an_attack_may_do_nothing(client, aiming):
    assert "no dice at this range" in client.get(url_of(aiming, "A", "?distance=6")).text
    assert "1d8" in fire(aiming, 6)["pad"] and "1d10" in fire(aiming, 6, dice=[8])["pad"]
    fire(aiming, 6, dice=[8, 1])
    assert state_now(aiming).active.fired == (2, 3) and "takes no damage" in head_of(aiming).lines[-1]


def test_the_rules_let_a_weapon_fire_with_no_dice(aiming):
    post(aiming, do="attack", target="B1", distance=6, weapons=[1])
    assert "rolls no dice at this range: 0 damage" in head_of(aiming).lines[1]


def test_an_outcome_is_held_to_the_sets_faces(aiming):
    assert "the nearest are 0 and 12" in fire(aiming, 6, outcome=[5])["message"]
    fire(aiming, 6, outcome=[20])
    assert head_of(aiming).lines[1] == "It fires Dud 2, Maul 3: 20 damage."


def test_a_matchs_sheets_name_its_set_and_its_weapons(client, aiming):
    fire(aiming, 48, dice=[4] * 6)
    sheets = client.get(url_of(aiming, "watch", "print/a/?output=page")).text
    assert "Odd club" in sheets and "&lt;b&gt;Far" in sheets and "<b>Far" not in sheets


def test_the_most_shots_at_a_unit_with_no_shields(client, hangar):
    match = start_match(hangar, opening_for(HORDES, HORDES))
    post_all(match, [*READY_TO_SHOOT[:2], {"do": "draw", "card": "KH"}, {"do": "move", "unit": "A1"}])
    post_all(match, [{"do": "correct", "row": "units.A1.activated", "crossed": 0}])
    page = client.get(url_of(match, "A", "?unit=A1&boxes=A1")).text
    assert "20 × 3D6 shots" in page and 'value="recharge"' not in page and "<horde>" not in page
    assert "360d6" in post(match, **SHOOT, dice=[6] * 60)["pad"]
    post_all(match, [SHOOT | {"dice": [6] * 420}])
    assert not state_now(match).units["B1"].figures
