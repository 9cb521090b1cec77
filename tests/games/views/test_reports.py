from django.db import connection
from django.test.utils import CaptureQueriesContext

from builder.models.stowing import stow
from games import log
from games.models import Match
from games.records import army_records
from tests.games.seats import head_of, post, post_all, start_match, url_of
from tests.games.support import READY_TO_SHOOT, SHOOT, opening_for, sample_armies, skirmish


def test_the_report_leaves_out_what_was_undone_and_the_log_marks_it(client, match):
    shots = [
        SHOOT | {"dice": [3, 6, 6, 6]},
        {"do": "undo"},
        SHOOT | {"dice": [1, 6]},
        {"do": "concede", "side": "B"},
    ]
    post_all(match, [*READY_TO_SHOOT, *shots])
    report = client.get(url_of(match, "watch", "report/")).context
    red, black = report["forces"]
    assert report["result"] == "Red wins"
    assert [(unit.dealt, unit.taken) for unit in (*red.units, *black.units)] == [
        (1, 0),
        (0, 0),
        (0, 1),
        (0, 0),
    ]
    assert [list(series.values) for series in report["chart"].series] == [[14, 14], [14, 13]]
    assert [told.moment.number for _, turn in report["turns"] for told in turn if told.undone] == [4]


def test_an_earlier_moment_shows_that_state_and_can_be_undone_to(client, match):
    post_all(match, [*READY_TO_SHOOT, SHOOT | {"dice": [1, 6]}, {"do": "undo"}])
    undone, earlier = (client.get(url_of(match, "A", f"moments/{number}/")) for number in (4, 1))
    assert undone.context["view"].state.units["B1"].shields == 5
    assert "undone later" in undone.text and "Undo back to here (2 steps)" in earlier.text
    assert client.post(url_of(match, "A"), {"do": "undo", "steps": 2, "seen": 5}).status_code == 302
    assert head_of(match).depth == 1


def test_sheets_carry_the_damage_so_far(client, match):
    def sheets():
        return [client.get(url_of(match, "A", f"print/{side}/?output=page")).text for side in "ab"]

    red, black = sheets()
    post(match, do="correct", **{"set:units.B2.shields": "2"})
    red_now, black_now = sheets()
    assert (red_now.count("☒") - red.count("☒"), black_now.count("☒") - black.count("☒")) == (0, 4)


def test_an_armys_record_follows_it_through_a_new_name(hangar):
    first, second = sample_armies("mechstorm")[:2]
    army = stow(hangar, first)
    for winner in ("A", "A", "B", "draw", None):
        match = log.begin(hangar, opening_for(first, second), army_a_id=army.id)
        if winner:
            post(match, do="end", winner=winner)
    army.commit(army.content.but(name="Renamed"), army.revision)
    records = army_records(hangar, Match.objects.all())
    assert [(each.name, each.won, each.lost, each.drawn) for each in records] == [
        ("Renamed", 2, 1, 1),
        (second.name, 1, 2, 1),
    ]


def test_armies_of_one_name_keep_their_own_records(hangar):
    army = sample_armies("mechstorm")[0]
    for winner in ("A", "draw"):
        post(
            log.begin(hangar, opening_for(army, army), army_a_id=stow(hangar, army).id),
            do="end",
            winner=winner,
        )
    records = army_records(hangar, Match.objects.all())
    assert [(each.is_own, each.won, each.lost, each.drawn) for each in records] == [
        (True, 1, 0, 0),
        (True, 0, 0, 1),
        (False, 0, 1, 1),
    ]


def test_the_list_makes_as_many_queries_for_many_matches_as_for_one(owner, hangar, match):
    def count():
        with CaptureQueriesContext(connection) as queries:
            assert "Red v Black" in owner.get("/matches/").text
        return len(queries)

    for_one = count()
    for _ in range(5):
        post(start_match(hangar, skirmish()), do="end", winner="A")
    assert count() == for_one
