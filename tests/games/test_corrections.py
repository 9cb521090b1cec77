"""A correction that is logged as made was made, in every game."""

from random import Random

import pytest

from builder.rules.table import GAMES
from games import archive
from games.files.moments import after_action, first_moment, state_of
from games.referees.corrections import value_at
from games.referees.dice import Dice
from games.referees.play import Correct, play
from games.referees.refusals import Refusal
from games.replay_command import report_on
from tests.games.seats import head_of, post, post_all, start_match, state_now
from tests.games.support import sample_opening, skirmish
from tests.games.test_properties import any_correction, any_opening

DIAL = len(sample_opening("delayed-damage").referee.unit("B1").dial)
USED_UP = ("counters come off.", " begins.", " was the last.")


def correct(match, **values):
    return post(match, do="correct", **{f"set:{path.replace('__', '.')}": v for path, v in values.items()})


def as_file(opening, *actions):
    return {"format": "mechwright/match", "version": 1, **opening.as_json(), "actions": list(actions)}


@pytest.mark.parametrize("game", GAMES)
def test_every_correction_that_is_logged_holds_or_says_what_used_it_up(game):
    logged = 0
    for seed in range(4):
        chance = Random(seed)
        referee = any_opening(game, chance).referee
        last = first_moment(referee)
        for _ in range(70):
            if last.winner:
                break
            state, tried = state_of(referee, last), []
            for _ in range(8):
                values = {}
                for _ in range(chance.choice((1, 1, 2, 4))):
                    values |= any_correction(referee, state, chance).values
                try:
                    moment = after_action(referee, last, Correct(values=values), Dice(live=True))
                except Refusal as refusal:
                    assert "take that back" not in str(refusal), "It has no reason of its own."
                    continue
                old, new = state.as_json(), state_of(referee, moment).as_json()
                assert new != old
                if not any(words in line for line in moment.lines for words in USED_UP):
                    changed = {path: to for path, to in values.items() if value_at(old, path) != to}
                    assert {path: value_at(new, path) for path in changed} == changed, moment.lines
                assert play(referee, state, Correct(**moment.action), Dice()).state.as_json() == new
                tried.append(moment)
            logged += len(tried)
            if tried and not tried[0].winner and chance.random() < 0.2:
                last = tried[0]
            action = referee.random_action(state_of(referee, last), chance)
            last = after_action(referee, last, action, Dice(chance=chance))
    assert logged > 200


@pytest.mark.parametrize(
    ("game", "before", "values", "reason"),
    [
        (
            "mechstorm",
            [{"units.B1.figures": 0}],
            {"units.B1.shields": 2},
            "no figures left, so it can have no sh",
        ),
        ("mechstorm", [{"units.B1.figures": 0}], {"units.B1.activated": True}, "can have no counter"),
        ("mechstorm", [{"do": "draw", "card": "JOKER"}], {"activations": 2}, "A joker gives no activations"),
        ("mechstorm", [], {"activations": 2}, "No card is showing"),
        ("mechstorm", [{"do": "draw", "card": "2H"}], {"may_gamble": True}, "Only a face card"),
        (
            "full-mech",
            [{"do": "initiative", "first": "A"}, {f"units.B{n}.status": "acted" for n in (1, 2, 3)}],
            {"to_act": "B"},
            "Black has no mech left to activate",
        ),
        (
            "full-mech",
            [{"do": "initiative", "first": "A"}, {"do": "activate", "unit": "A1"}],
            {"active.ran": True, "units.A1.power_core": False},
            "would be destroyed, which ends its activation",
        ),
        ("delayed-damage", [{"units.B1.clicks": DIAL}], {"units.B1.pending": 2}, "no clicks left"),
    ],
)
def test_one_that_the_rules_take_back_is_refused_but_still_replays(hangar, game, before, values, reason):
    opening = sample_opening(game)
    actions = [each if "do" in each else {"do": "correct", "values": each} for each in before]
    match = archive.store(hangar, archive.read(as_file(opening, *actions)))
    reply = correct(match, **{path: "true" if to is True else to for path, to in values.items()})
    assert (reply["result"], head_of(match).number) == ("refused", len(actions))
    assert reason in reply["message"]
    old = as_file(opening, *actions, {"do": "correct", "values": values})
    assert (
        "refused" not in report_on(old) and archive.store(hangar, archive.read(old)).head == len(actions) + 1
    )


def test_the_log_says_what_follows_from_a_correction(hangar, match):
    post_all(match, [{"do": "draw", "card": "2H"}, {"do": "move", "unit": "A1"}])
    correct(match, units__A2__activated="true")
    assert head_of(match).lines[1] == "Every unit of Red has activated, so all counters come off."
    correct(match, units__A2__figures=0)
    assert head_of(match).lines[1] == "Wolf #2 (A2) is destroyed."
    assert "would come off at once" in correct(match, units__A1__activated="true")["message"]
    mechs = start_match(hangar, sample_opening("full-mech"))
    post_all(mechs, [{"do": "initiative", "first": "A"}, {"do": "activate", "unit": "A1"}])
    correct(mechs, units__A1__power_core="false")
    assert head_of(mechs).lines[1:] == ["Slaghammer “Clinker” (A1) is destroyed.", "It is Black's go."]


MOVE = {"do": "move", "unit": "A1"}


@pytest.mark.parametrize(
    ("entered", "then", "real"),
    [
        ("2H", [], "KS"),
        ("KH", [], "3D"),
        ("KH", [], "JOKER"),
        ("JOKER", [], "AS"),
        ("2H", [MOVE], "AH"),
        ("AH", [MOVE], "KD"),
        ("KH", [{"do": "gamble", "dice": [3]}], "QD"),
    ],
)
def test_a_corrected_card_is_as_if_it_had_been_drawn(hangar, entered, then, real):
    right, wrong = start_match(hangar, skirmish()), start_match(hangar, skirmish())
    first = [{"do": "draw", "card": "5S"}, {"do": "pass"}]
    post_all(right, [*first, {"do": "draw", "card": real}, *then])
    post_all(wrong, [*first, {"do": "draw", "card": entered}, *then])
    assert correct(wrong, card=real)["result"] == "done"
    assert state_now(wrong) == state_now(right)
    right.refresh_from_db()
    wrong.refresh_from_db()
    assert report_on(archive.export(wrong)) == report_on(archive.export(right))


def test_a_corrected_card_keeps_the_activations_given_and_must_be_in_the_deck(match):
    post_all(
        match, [{"do": "draw", "card": "5S"}, {"do": "move", "unit": "B1"}, {"do": "draw", "card": "2H"}]
    )
    assert "5 of spades is not in the deck" in correct(match, card="5S")["message"]
    correct(match, card="AH", activations=5)
    assert (state_now(match).activations, state_now(match).drawn) == (5, ("5S", "AH"))
    correct(match, card="JOKER")
    assert not state_now(match).units["B1"].activated
    correct(match, card="None")
    assert state_now(match).drawn == ("5S",)


def test_a_card_corrected_in_an_earlier_release_replays_as_it_was_played():
    actions = [{"do": "draw", "card": "2H"}, {"do": "correct", "values": {"card": "KH"}}]
    assert report_on(as_file(skirmish(), *actions))["activations"] == 1
    assert "refused" not in report_on(as_file(skirmish(), *actions, MOVE, {"do": "draw", "card": "KH"}))
