import pytest

from builder.rules.full_mech.samples import ARMIES
from tests.games.seats import head_of, post, start_match, state_now, url_of
from tests.games.support import opening_for, sample_opening

pytestmark = pytest.mark.django_db
AIM = {"do": "attack", "aimed": "true", "target": "B1", "distance": "12", "by_app": "dice"}


@pytest.fixture
def match(hangar):
    match = start_match(hangar, sample_opening("full-mech"))
    post(match, do="initiative", first="A")
    return match


def test_each_weapon_shows_its_roll_or_why_it_cannot_fire(client, match):
    post(match, do="activate", unit="A2", move="run", inches="3")
    page = client.get(url_of(match, "A"), {"distance": "18"})
    assert [line.says for line in page.context["aim"].weapons] == ["hits on 5+", *['out of reach (24")'] * 4]
    page = client.get(url_of(match, "A"), {"distance": "6", "arc": "left"})
    says = [line.says for line in page.context["aim"].weapons]
    assert says == ["no left arc", "no left arc", "hits on 3+", "1 die", "1 die"]


def test_the_odds_are_against_the_target_as_it_stands(client, match):
    post(match, do="activate", unit="A1")

    def destroys():
        return (
            client.get(url_of(match, "A"), {"target": "B3", "distance": "6"}).context["aim"].odds["Destroys"]
        )

    assert destroys() != "100%"
    emptied = {f"set:units.B3.{row}": "0" for row in ("armor.0", "body.0", "body.1")}
    assert post(match, do="correct", **emptied)["result"] == "done"
    assert destroys() == "100%"


def test_an_unticked_weapon_is_kept_for_the_next_target(match):
    post(match, do="activate", unit="A1")
    post(match, **AIM, offered=["1", "2", "3"], weapons=["1", "3"])
    assert state_now(match).active.fired == (1, 3, 4, 5, 6)


def test_a_typed_measurement_outranks_the_tapped_one_and_is_checked(match):
    walk = {"do": "activate", "unit": "A1", "move": "walk", "inches": "2", "turns": "1"}
    assert "can walk 5" in post(match, **walk, exact="4.5")["message"]
    assert post(match, **walk, exact="3,5")["result"] == "done"
    assert "Distance" in post(match, **AIM, exact="far", weapons=["1"])["message"]
    assert "No weapon" in post(match, **AIM, exact="25")["message"]


def test_nonsense_picks_give_way_to_defaults(client, match):
    junk = dict.fromkeys(("unit", "move", "turns", "exact", "target", "distance", "arc", "instead"), "<9")
    assert client.get(url_of(match, "A"), junk).context["moving"].unit == "A1"
    post(match, do="activate", unit="A1")
    assert client.get(url_of(match, "A"), junk).context["aim"].attack.target == "B1"


def test_a_spectator_sees_the_records_and_no_controls(client, match):
    page = client.get(url_of(match, "watch")).text
    assert page.count('class="fm-damage"') == 8
    assert "fm-step" not in page and "out of turn" not in page


def test_a_big_match_draws_one_record_at_a_time(client, hangar):
    horde = ARMIES[0].but(units=[ARMIES[0].units[0].but(count=200)])
    match = start_match(hangar, opening_for(horde, horde))
    assert client.get(url_of(match, "A"), {"look": "B200"}).text.count('class="fm-damage"') == 1


def test_the_board_walks_through_an_activation(client, hangar):
    match = start_match(hangar, sample_opening("full-mech"))
    actions = [
        ("initiative", {"do": "roll_off", "dice": ["5", "2"]}),
        ("choose", {"do": "initiative", "first": "A"}),
        ("move", {"do": "activate", "unit": "A3"}),
        (
            "attack",
            {"do": "attack", "target": "B3", "distance": "6", "weapons": "3", "outcome": [2, 2, 0, 0, 0]},
        ),
        ("threshold", {"do": "threshold", "dice": [1] * 6}),
        ("finish", {"do": "done"}),
    ]
    for step, action in actions:
        assert client.get(url_of(match, "A")).context["step"] == step
        assert post(match, "A", **action)["result"] == "done"
    assert "Enter it for the other side" in client.get(url_of(match, "A")).text


def test_sheets_printed_during_a_match_carry_the_damage(client, match):
    post(match, do="activate", unit="A1")
    post(match, do="attack", target="B3", distance="6", weapons=["1", "2"], outcome=[6])
    assert "Armor 9 of 15." in client.get(url_of(match, "B", "print/b/?output=page")).text


@pytest.mark.parametrize("typed", ['3"', "3 in", "3”", " 3 inches "])
def test_a_measurement_may_carry_its_unit(match, typed):
    post(match, do="activate", unit="A1", move="walk", exact=typed)
    assert head_of(match).action["inches"] == 3


@pytest.mark.parametrize("typed", ["far", "-1", "1e3", "2000"])
def test_a_measurement_that_is_none_is_quoted_in_plain_words(match, typed):
    reply = post(match, do="activate", unit="A1", move="walk", exact=typed)
    assert reply["message"] == f"Distance must be a number of inches up to 1,000, such as 2.5, not “{typed}”."


def test_a_move_is_refused_until_its_distances_have_been_on_the_screen(match):
    walk = {"do": "activate", "unit": "A1", "move": "walk"}
    assert "How far does it walk?" in post(match, **walk, offered_for="A1 stand")["message"]
    assert "How far" in post(match, **walk, inches=2, offered_for="A2 walk")["message"]
    assert post(match, **walk, inches=2, offered_for="A1 walk")["result"] == "done"


def test_picks_made_at_another_step_are_ignored(client, match):
    moving = client.get(url_of(match, "A")).context["step_key"]
    post(match, do="correct", **{"set:units.B1.armor.0": 1})
    picks = {"exact": "2.5", "step": moving, "correcting": "B1"}
    assert client.get(url_of(match, "A"), picks).context["moving"].exact == "2.5"
    post(match, do="activate", unit="A1")
    context = client.get(url_of(match, "A"), picks).context
    assert (context["aim"].attack.distance, context["corrections"].chosen) == (12, "B1")
