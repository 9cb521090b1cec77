import copy
import json
from contextlib import suppress
from random import Random

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from builder.exchange.reading import Unreadable, parse_json
from builder.rules import limits
from builder.rules.table import GAMES
from builder.site.command import main
from games import archive
from games.files.changes import apply_change, changes_between, compact
from games.files.match_file import as_json, read_match, unpack
from games.files.moments import after_action, first_moment, state_of
from games.referees.dice import Dice
from games.replay_command import report_on
from tests.games.seats import url_of
from tests.games.support import READY_TO_SHOOT, SHOOT, sample_opening, skirmish

HIT_TWICE = (*READY_TO_SHOOT, SHOOT | {"dice": [2, 6, 6]})


def plain_file(*actions, **keys):
    return {
        "format": "mechwright/match",
        "version": 1,
        **skirmish().as_json(),
        "actions": list(actions),
        **keys,
    }


def with_log(*actions):
    whole = unpack(read_match(plain_file(*actions)))
    return json.loads(compact(as_json(whole.opening, whole.moments)))


def random_file(game, most):
    opening, chance = sample_opening(game), Random(1)
    moments = [first_moment(opening.referee)]
    while len(moments) <= most and not moments[-1].winner:
        action = opening.referee.random_action(state_of(opening.referee, moments[-1]), chance)
        moments.append(after_action(opening.referee, moments[-1], action, Dice(chance=chance)))
    return json.loads(compact(as_json(opening, moments)))


def test_a_stored_log_is_kept_though_the_rules_now_say_otherwise():
    data = with_log(*HIT_TWICE)
    data["log"]["events"][-1]["changes"]["units.B1.shields"] = 1
    whole = unpack(read_match(data))
    assert state_of(whole.opening.referee, whole.moments[-1]).units["B1"].shields == 1
    assert report_on(data)["units"]["B1"]["shields"] == 4


def test_actions_past_the_log_are_played():
    data = with_log(*READY_TO_SHOOT)
    data["actions"] += [HIT_TWICE[-1], {"do": "undo", "steps": 2}]
    assert [moment.depth for moment in unpack(read_match(data)).moments] == [0, 1, 2, 3, 4, 2]


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"units.B1.shields": 7}, "does not fit"),
        ({"units.B1.shields": "6"}, "must be a whole number"),
        ({"units.B9.shields": 1}, "has no"),
        ({"units": {}}, "does not fit"),
        ({"turn.deeper": 1}, "has no"),
    ],
)
def test_a_stored_state_must_fit_the_armies(changes, cause):
    data = with_log(*HIT_TWICE)
    data["log"]["events"][-1]["changes"] = changes
    with pytest.raises(Unreadable, match=rf"log\.events\[3\]\.changes.*{cause}"):
        archive.read(data)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (plain_file({"do": "fly"}), r"actions\[0\]\.do: must be one of"),
        (plain_file({"do": "move", "unit": "A1", "speed": 3}), r"actions\[0\]\.speed: is not a known key"),
        (plain_file({"do": "gamble", "dice": ["3"]}), r"actions\[0\]\.dice\[0\]: must be a whole number"),
        (plain_file({"do": "undo"}), r"actions\[0\]: the rules forbid this: There is nothing to undo"),
        (plain_file(rulings={"luck": True}), r"rulings\.luck: is not a known key"),
        (plain_file(sides=[]), "sides: needs at least 2"),
        (plain_file(game="full-mech"), r"sides\[0\]\.army\.game: must be"),
        (plain_file(*[{"do": "note", "text": "x"}] * 5_001), "actions: has more than 5000"),
    ],
)
def test_an_unreadable_file_names_the_place_and_the_cause(data, message):
    with pytest.raises(Unreadable, match=message):
        archive.read(data)


@pytest.mark.parametrize("word", ["Infinity", "NaN"])
def test_a_distance_that_is_no_finite_number_is_refused_in_our_words(word):
    walk = {"do": "activate", "unit": "A1", "move": "walk", "inches": float(word)}
    with pytest.raises(Unreadable, match=rf"actions\[0\]\.inches: must be a number, not {word}"):
        archive.read(plain_file(walk, **sample_opening("full-mech").as_json()))


def test_rulings_are_the_matchs_own_or_else_those_both_armies_have():
    data = plain_file(rulings={})
    data["sides"][0]["army"]["rulings"] = {"cost_per": "figure", "spare_activations": "lost"}
    data["sides"][1]["army"]["rulings"] = {"spare_activations": "lost"}
    assert read_match(data).opening.rulings.as_json() == {"cost_per": "unit", "spare_activations": "lost"}
    data["rulings"] = {"spare_activations": "carry-on"}
    assert read_match(data).opening.rulings.spare_activations == "carry-on"


def test_a_file_that_would_unpack_too_large_is_refused(monkeypatch):
    monkeypatch.setattr(limits, "UNPACKED_BYTES", 20_000)
    with pytest.raises(Unreadable, match="every state written out"):
        archive.read(plain_file(*[{"do": "note", "text": "x"}] * 200))


@pytest.mark.parametrize("game", GAMES)
def test_five_thousand_usual_events_fit_a_file(game):
    data = random_file(game, 150)
    assert parse_json(compact(data).encode()) == data
    assert len(compact(data)) / len(data["actions"]) * limits.EVENTS_A_MATCH < limits.FILE_BYTES / 2


_leaves = (
    st.none() | st.booleans() | st.integers(-2, 300) | st.sampled_from(["", "A", "B1", "A9", "\0", "x.y"])
)
_json = st.recursive(
    _leaves,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["A1", "a.b", "0"]), inner),
)


@given(_json, _json)
def test_changes_lead_from_any_state_to_any_other(old, new):
    data = {"key": copy.deepcopy(old)}
    for path, value in changes_between(data, {"key": new}).items():
        apply_change(data, path, value)
    assert compact(data) == compact({"key": new})


def _slots(data):
    for key in data if isinstance(data, dict) else range(len(data)):
        yield data, key
        if isinstance(data[key], dict | list):
            yield from _slots(data[key])


@pytest.mark.parametrize("game", GAMES)
def test_a_damaged_file_is_refused_or_else_safe_to_show(client, hangar, game):
    sound = random_file(game, 16)

    @settings(phases=[Phase.generate])
    @given(st.integers(0, 2**32), _json)
    def damage(seed, garbage):
        data = copy.deepcopy(sound)
        holder, key = Random(seed).choice([*_slots(data["log"]), *_slots(data["actions"])])
        holder[key] = garbage
        with suppress(Unreadable):
            report_on(data)
        with suppress(Unreadable):
            match = archive.store(hangar, archive.read(data))
            for page in ("", "report/", "json/"):
                assert client.get(url_of(match, "both", page)).status_code == 200

    damage()


def test_the_command_stops_at_a_refused_action(tmp_path, capsys):
    path = tmp_path / "match.json"
    path.write_text(json.dumps(plain_file(*HIT_TWICE, {"do": "concede", "side": "B"}, {"do": "pass"})))
    assert main(["replay", str(path), "--json"]) == 1
    report = json.loads(capsys.readouterr().out)
    assert (report["winner"], report["refused"]["index"]) == ("A", 5)
    path.write_text(json.dumps(plain_file(*HIT_TWICE)))
    assert main(["replay", str(path)]) == 0
    assert "Wolf #1 (B1): " in capsys.readouterr().out
    path.write_text(json.dumps(plain_file({"do": "fly"})))
    assert main(["replay", str(path)]) == 2
    assert "actions[0].do" in capsys.readouterr().err
