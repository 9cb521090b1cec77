"""Frames say what the log says, whatever was undone, corrected or loaded."""

import json
from random import Random

import pytest

from games import archive
from games._film import frames
from games._film._table import camera_for
from tests.games.film.support import VOLLEY, WALK, ask_film, duel_on_a_table, film
from tests.games.seats import head_of, play_at_random, post_all, seat_of, start_match, state_now, url_of
from tests.games.support import opening_for, sample_armies, sample_opening


def test_a_move_follows_its_path_and_each_weapon_has_its_look(hangar):
    move, attack = film(duel_on_a_table(hangar, WALK, VOLLEY))["frames"][-2:]
    assert move["move"] == {"unit": "A1", "way": [[10, 22, 0], [10, 22, 90], [12, 22, 90], [12, 22, 0]]}
    looks = [(shot["look"], shot["hits"]) for shot in attack["shots"]]
    assert looks == [("laser", True), ("missile", False), ("shell", True)]
    assert (attack["turn"], attack["damage"]) == ("Turn 1", [["B1", 4]])
    assert attack["changes"] == {"B1": [12, 4, 180, 0.6, False]}
    assert ["attacks" in attack["lines"][0], "takes 4 damage" in attack["lines"][1]] == [True, True]


def test_undone_actions_are_left_out_and_a_live_screen_skips_them(hangar):
    match = duel_on_a_table(hangar, WALK, VOLLEY, {"do": "undo"}, {"do": "done"})
    assert [frame["number"] for frame in film(match)["frames"]] == [1, 2, 5, 6, 9]
    assert [frame["number"] for frame in film(match, since=5, head=7)["frames"]] == [6, 7]
    assert film(match, since=7)["frames"] == []
    assert [frame["number"] for frame in film(match, since=8)["frames"]] == [9]


def test_a_screen_that_is_far_behind_gets_no_frames(hangar, monkeypatch):
    monkeypatch.setattr(frames, "MOST_BEHIND", 2)
    match = duel_on_a_table(hangar)
    assert [len(film(match, since=number)["frames"]) for number in (2, 3, 5, 10**30)] == [0, 2, 0, 0]


def test_a_correction_shows_as_a_change_and_as_nobodys_shot(hangar):
    match = duel_on_a_table(hangar, {"do": "correct", "row": "units.B1.armor.0", "crossed": 5})
    last = film(match)["frames"][-1]
    assert (last["changes"]["B1"][3], last["shots"], last["damage"]) == (0.5, [], [])


def test_a_file_whose_actions_disagree_with_its_states_shows_the_states(hangar):
    data = json.loads(json.dumps(archive.export(duel_on_a_table(hangar, WALK, VOLLEY))))
    data["actions"][-2]["path"] = [{"forward": 900}]
    data["actions"][-1] |= {"target": "B9", "weapons": [40, 2]}
    move, attack = film(archive.store(hangar, archive.read(data)))["frames"][-2:]
    assert move["move"]["way"] == [[10, 22, 0], [12, 22, 0]]
    assert attack["shots"] == [{"unit": "A1", "target": "B1", "look": "missile", "hits": True}]


@pytest.mark.parametrize("game", ["full-mech", "epishell"])
def test_the_reels_join_up_and_end_where_the_match_stands(hangar, monkeypatch, game):
    monkeypatch.setattr(frames, "FRAMES_A_REEL", 7)
    setup = {"table": {"width": 24, "depth": 24}} if game == "full-mech" else None
    match = start_match(hangar, opening_for(*sample_armies(game)[:2], setup=setup))
    play_at_random(match, Random(3), 30)
    post_all(match, [{"do": "undo", "steps": 4}])
    play_at_random(match, Random(4), 30)
    poses, index = film(match)["poses"], 0
    while (reply := ask_film(match, reel=index)).status_code == 200:
        assert reply.json()["poses"] == poses
        for frame in reply.json()["frames"]:
            poses |= frame["changes"]
        index += 1
    assert index > 3
    assert poses == json.loads(json.dumps(camera_for(match.opening).poses(state_now(match))))


def test_a_sealed_allotment_leaves_no_trace(hangar):
    def replay(**allotment):
        match = start_match(hangar, sample_opening("epishell"))
        post_all(match, [{"do": "allot", "side": "A", **allotment}], "A")
        return film(match, "B"), film(match, "B", since=0)

    assert replay(move=["A1"]) == replay(fire=["A2", "A3"])


def test_what_is_no_part_of_a_replay_is_refused(hangar):
    on_a_table = duel_on_a_table(hangar)
    assert [ask_film(on_a_table, **query).status_code for query in ({"reel": "x"}, {"head": -1})] == [400] * 2
    assert ask_film(on_a_table, reel=10**30).status_code == 404


def test_a_match_without_a_map_has_no_frames(hangar, match):
    by_tape = start_match(hangar, sample_opening("full-mech"))
    post_all(by_tape, [{"do": "initiative", "first": "A"}])
    assert film(match) == film(by_tape) == {"poses": {}, "frames": []}


def test_the_report_holds_the_final_map_and_reads_no_frame(hangar, match, client, monkeypatch):
    on_a_table = duel_on_a_table(hangar, WALK)
    monkeypatch.delattr(frames, "_scenes")
    page = client.get(url_of(on_a_table, "watch", "report/")).text
    assert f"film/?head={head_of(on_a_table).number}" in page and 'transform="translate(12,22)"' in page
    assert "<b>Pike" not in page and seat_of(on_a_table, "A").token not in page
    assert 'id="replay"' not in client.get(url_of(match, "watch", "report/")).text
