import re
from itertools import combinations
from random import Random

import pytest
from django.http import QueryDict
from django.template.loader import render_to_string
from django.utils.http import urlencode

from builder.rules.full_mech.odds import attack_odds
from games.boards._table import board_of
from games.boards.contract import View
from games.boards.full_mech._table_picks import path_in
from games.referees.dice import Dice
from games.referees.full_mech._setup import generated_table
from games.referees.full_mech.actions import Activate, Attack
from games.referees.play import play, random_match
from games.referees.refusals import Refusal
from games.tabletop._paths import PathStep
from games.tabletop._places import Place, distance
from tests.games.boards.full_mech.tables import BEGUN, PLACED, lamps, yard_opening
from tests.games.seats import head_of, post, post_all, start_match, state_now, url_of
from tests.games.support import opening_for, sample_opening, step
from tests.house_rules import CLUB_LANCE

YARD = yard_opening()


def state_after(opening, *actions):
    state = opening.referee.start()
    for action in actions:
        state = step(opening.referee, state, **action).state
    return state


def view_of(opening, state, sides=("A", "B"), **picks):
    go = None if state.winner else opening.referee.go(state)
    return View(opening.referee, state, sides, go, (), QueryDict(urlencode(picks, doseq=True)), lambda: state)


def shown(opening, state, **picks):
    return board_of(opening).context(view_of(opening, state, **picks))


def markup(opening, state, **picks):
    board, view = board_of(opening), view_of(opening, state, **picks)
    return render_to_string(f"games/full_mech/{board.template}", board.context(view) | {"view": view})


START = state_after(YARD, *BEGUN)


def test_only_a_table_loads_the_tables_assets():
    by_tape, on_table = board_of(sample_opening("full-mech")), board_of(YARD)
    assert not any("table" in asset for asset in (*by_tape.scripts, *by_tape.stylesheets))
    assert "games/tabletop/live.js" in on_table.scripts


@pytest.mark.parametrize(
    ("picks", "move", "end"),
    [
        ({}, "stand", (6, 5, 0)),
        ({"to": "6_8"}, "walk", (6, 8, 0)),
        ({"to": "6_9.5"}, "walk", (6, 9, 0)),
        ({"to": "6_11"}, "run", (6, 11, 0)),
        ({"to": "6_900"}, "run", (6, 13, 0)),
        ({"to": "6_11", "move": "walk"}, "walk", (6, 9, 0)),
        ({"move": "run"}, "run", (6, 13, 0)),
        ({"facing": "10"}, "walk", (6, 5, 10)),
        ({"facing": "6"}, "walk", (6, 5, 4)),
        ({"to": "6_9", "facing": "1"}, "walk", (6, 8, 1)),
        ({"to": "6_13", "facing": "3"}, "walk", (6, 6, 3)),
        ({"target": "B2"}, "walk", (6, 5, 2)),
    ],
)
def test_picks_become_a_move(picks, move, end):
    plan = shown(YARD, START, **picks)["plan"]
    assert (plan.move, plan.route.end) == (move, pytest.approx(end, abs=0.6))


def test_told_only_to_walk_it_ends_facing_the_enemy():
    state = START.changed(table=START.table.moved("B1", Place(12, 10, 6)))
    assert shown(YARD, state, move="walk")["shot"].seen.arc == "front"


def test_what_is_left_of_a_move_is_spent_on_facing_a_target():
    context = shown(YARD, START, to="6.5_5.87")
    assert (context["plan"].route.end.facing, context["shot"].target) == (0, "B1")
    assert context["plan"].cost == "1″ + 2 turn points = 3 of 4"


def test_the_odds_before_a_move_are_those_of_the_shot_after_it():
    hurt = START.with_unit("B1", START.units["B1"].changed(armor=(0,), body=(0, 0, 0, 2)))
    hurt = hurt.with_unit("A1", hurt.units["A1"].changed(working=(True, False)))
    seen, far = shown(YARD, hurt, to="6_12")["shots"]
    laser = YARD.referee.unit("A1").weapons[:1]
    assert seen.odds == attack_odds(laser, 3, -1, (0,), (0, 0, 0, 2), YARD.referee.rulings)
    assert (seen.terms, far.why_not) == ("3″ front", "Out of reach after a run")
    assert shown(YARD, START, unit="A2")["shots"][-1].why_not == "Hidden by a block"


def test_with_nothing_in_sight_it_says_why_and_only_finishes():
    state = step(YARD.referee, START, do="activate", unit="A2", move="walk", path=[{"turn": 2}]).state
    assert shown(YARD, state)["step"] == "finish"
    assert "Hidden by a block" in markup(YARD, state)


@pytest.mark.parametrize(
    "opening", [YARD, yard_opening(CLUB_LANCE), yard_opening(lamps(engine=1, weapons=[]))]
)
def test_any_picks_at_any_moment_draw_a_screen_whose_move_is_legal(opening):
    chance, moves = Random(1), 0
    junk = ["", "A1", "A2", "B1", "B9", "run", "walk", "7", "-1", "nan_1", "t1_f2", "f999", "t", "٣_٣", "\0"]
    for _, _, played in random_match(opening.referee, chance, 20):
        names = chance.sample(["unit", "move", "facing", "path", "target", "look", "instead", "weapons"], 3)
        picks = {name: chance.choice(junk) for name in names}
        picks["to"] = chance.choice([f"{chance.uniform(-2, 26):.1f}_{chance.uniform(-2, 22):.1f}", "nan_1"])
        assert 'class="tabletop"' in markup(opening, played.state, **picks)
        if plan := (context := shown(opening, played.state, **picks)).get("plan"):
            unit, moves = context["card"].id, moves + 1
            action = Activate(unit=unit, move=plan.move, path=path_in(plan.path), out_of_turn=True)
            assert play(opening.referee, played.state, action, Dice()).state.place(unit) == plan.route.end
    assert moves


def test_advice_is_laid_out_exactly():
    board = board_of(YARD)
    zigzag = tuple(
        PathStep(**each) for each in ({"turn": 1}, {"forward": 0.75}, {"turn": -2}, {"forward": 0.25})
    )
    picks = board.picks_for(view_of(YARD, START), Activate(unit="A2", move="walk", path=zigzag))
    context = shown(YARD, START, **picks)
    assert (context["card"].id, path_in(context["plan"].path)) == ("A2", zigzag)
    state = step(YARD.referee, START, do="activate", unit="A1").state
    picks = board.picks_for(view_of(YARD, state), Attack(target="B1", weapons=(2,)))
    assert list(shown(YARD, state, **picks)["shot"].firing) == [2]


def test_wrecks_lie_under_standing_mechs_and_ids_above_every_figure():
    page = markup(YARD, START.with_unit("A2", START.units["A2"].changed(body=(0, 0, 0, 0))), to="6_8")
    assert re.findall(r'data-unit="(\w+)"', page) == ["A2", "B1", "B2", "A1"]
    assert page.rindex('class="miniature"') < page.index("data-label=")


@pytest.mark.parametrize(("x", "first"), [(9, "B2"), (17, "B1")])
def test_the_more_damaged_target_leads_only_if_it_is_nearly_as_good(x, first):
    opening = yard_opening(lamps(armor=18))
    moved = {"do": "deploy", "unit": "B2", "x": x, "y": 15}
    state = state_after(opening, *PLACED, moved, *BEGUN[len(PLACED) :])
    *rows, last = state.units["B2"].armor
    state = state.with_unit("B2", state.units["B2"].changed(armor=(*rows, last - 1)))
    assert shown(opening, state)["shot"].target == first


def test_a_run_that_was_not_asked_for_says_so_with_its_cost():
    page = markup(YARD, START, to="6_11")
    assert "Too far to walk: run 6″" in page
    assert "adds 12″ to its shots" in page
    assert "Too far" not in markup(YARD, START, move="run")


def test_a_chosen_enemy_that_cannot_be_shot_is_named_with_the_cause():
    said = " ".join(markup(YARD, START, target="B2", facing="10").partition('id="fm-says"')[2].split())
    assert re.search(r"No shot at [^:]+\(B2\): Behind, in no arc\. [^:]+\(B1\) can be shot", said)


def test_a_line_up_keeps_its_distance_from_a_placed_mech():
    opening = opening_for(lamps(5), lamps(), setup={"table": {}})
    state = state_after(opening, {"do": "deploy", "unit": "A2", "x": 24, "y": 3.5})
    places = board_of(opening).read(view_of(opening, state), QueryDict("do=line_up&side=A"))["places"]
    assert min(distance(*pair) for pair in combinations([(24, 3.5), *places.values()], 2)) >= 4


def test_a_players_text_stays_text():
    opening = yard_opening(lamps(name="<script>&"))
    for actions in (PLACED[:1], BEGUN, (*BEGUN, {"do": "activate", "unit": "A1"})):
        page = markup(opening, state_after(opening, *actions), look="B1")
        assert "<script>" not in page
        assert "&lt;script&gt;&amp;" in page


def test_a_design_is_drawn_once_in_its_armys_colours():
    opening = opening_for(
        lamps() | {"colours": {"main": "#55aa77", "trim": "#ffffff"}}, lamps(), setup={"table": {}}
    )
    page = markup(opening, state_after(opening, *PLACED[:2]))
    assert page.count("<symbol") == 2
    assert 'fill="#55aa77"' in page.partition("</defs>")[0]


def test_two_hundred_a_side_line_up_and_are_drawn_as_counters():
    opening = opening_for(lamps(200), lamps(200), setup={"table": generated_table(1)})
    state, board = opening.referee.start(), board_of(opening)
    for side in "AB":
        keys = board.read(view_of(opening, state), QueryDict(f"do=line_up&side={side}"))
        state = step(opening.referee, state, **keys).state
    for action in BEGUN[len(PLACED) :]:
        state = step(opening.referee, state, **action).state
    page = markup(opening, state, move="walk", target="B200")
    assert (page.count('class="mech '), page.count("<symbol"), page.count('id="fm-shot-')) == (400, 0, 13)


@pytest.mark.parametrize(
    ("places", "why"),
    [
        ({}, "at least one"),
        ({"B1": [3, 18]}, "not a mech of Red"),
        ({"A1": [3, 3], "A2": [3, 3.5]}, "less than 1"),
    ],
)
def test_a_line_up_obeys_the_rules_of_placing(places, why):
    with pytest.raises(Refusal, match=why):
        state_after(YARD, {"do": "line_up", "side": "A", "places": places})


@pytest.mark.django_db
def test_a_tap_is_snapped_into_the_zone_or_refused_with_its_cause(hangar):
    match = start_match(hangar, YARD)
    post_all(match, [{"do": "deploy", "unit": "A1", "to": "5_8.5"}, {"do": "deploy", "turn": "A1 11"}])
    post_all(match, [{"do": "deploy", "unit": unit, "to": "7_6"} for unit in ("A1", "A2")])
    one, other = map(state_now(match).place, ("A1", "A2"))
    assert one == (7, 6, 11)
    assert distance(one.point, other.point) == pytest.approx(1, abs=0.01)
    assert 'within 6" of the south edge' in post(match, do="deploy", unit="A1", to="5_18")["message"]
    assert "Choose a mech" in post(match, do="deploy", unit="", to="5_5")["message"]


@pytest.mark.django_db
def test_both_sides_place_at_once_and_a_line_up_leaves_what_is_placed(hangar):
    match = start_match(hangar, YARD)
    post(match, "A", do="deploy", unit="A2", to="2_2")
    for side in "BA":
        assert post(match, side, do="line_up", side=side, seen=1, entry=side)["result"] == "done"
    assert len(state_now(match).standing_places()) == 4
    assert state_now(match).place("A2") == (2, 2, 0)


@pytest.mark.django_db
def test_a_late_or_garbled_move_moves_nothing(client, hangar):
    match = start_match(hangar, YARD)
    post_all(match, BEGUN)
    walk, seen = {"do": "activate", "unit": "A1", "move": "walk"}, head_of(match).number
    assert "cannot be read" in post(match, **walk, route="f1_x")["message"]
    results = [
        post(match, **walk, route=route, seen=seen, entry=route)["result"] for route in ("f2", "f2", "f3")
    ]
    assert (results, state_now(match).place("A1")) == (["done", "done", "dropped"], (6, 7, 0))
    assert 'id="fm-fire"' not in client.get(url_of(match, "B")).text
    assert 'name="insist"' in client.get(url_of(match, "B"), {"rival": "1"}).text
    for address in (url_of(match, "watch"), url_of(match, "A", f"moments/{seen}/")):
        page = client.get(address, {"look": "B1"}).text
        assert "Record of Lamp" in page
        assert 'id="fm-confirm"' not in page
