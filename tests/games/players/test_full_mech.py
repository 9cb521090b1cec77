"""What the Full Mech players choose, and that it is legal in any state."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from random import Random

import numpy as np
import pytest

from builder.rules.full_mech.combat import modifier
from builder.rules.full_mech.odds import attack_odds
from builder.rules.full_mech.weapons import ARCS
from games.players._contract import LEVELS
from games.players.full_mech._ground import Ground
from games.players.full_mech._guns import ARC_AT
from games.players.full_mech._parts import PLAYERS
from games.referees.dice import Dice
from games.referees.full_mech._on_table import sight_between
from games.referees.full_mech._sight import sight
from games.referees.full_mech.actions import Activate, Attack, Deploy, Initiative, Ready
from games.referees.play import Concede, Correct, play
from games.referees.refusals import Refusal
from games.tabletop._places import Place
from tests.games.players.full_mech_scenes import Scene, box, mech, referee_on, weapon
from tests.games.players.matches import any_opening, mirror
from tests.games.players.support import played, player

every_level = pytest.mark.parametrize("level", LEVELS)
LASERS = mech(weapon(), weapon(), weapon(), weapon())
TURRET = mech(weapon(), weapon(), weapon(), weapon(), engine=0)


def test_a_seed_plays_the_same_match_on_any_machine():
    actions = played(mirror("full-mech", 1, 2), "veteran", "novice", seed=1)
    state = actions[-1].step.state
    assert (state.winner, state.turn, len(actions), state.place("A1")) == (
        "A",
        8,
        84,
        (27.0, 13.562177826, 1),
    )


def test_a_shared_player_decides_as_a_new_one_does():
    opening = mirror("full-mech", 2, 2)
    states = [each.step.state for each in played(opening)[:45:2]]

    def decide(by, state):
        return by.decide(state, opening.referee.go(state).sides[0], Random(1))

    shared = player(opening, "veteran")
    with ThreadPoolExecutor(4) as pool:
        together = list(pool.map(lambda state: decide(shared, state), reversed(states)))
    assert together[::-1] == [decide(player(replace(opening), "veteran"), state) for state in states]


def test_its_view_of_many_places_is_the_referees():
    terrain = [
        box("hill", 2, 2, 6, 6),
        box("light", 5, 5, 9, 8),
        box("heavy", 0, 8, 4, 10),
        box("block", 8, 1, 9, 3),
    ]
    surface = referee_on({"terrain": terrain}, [mech()], [mech()]).surface
    points = Random(0).sample([(x, y) for x in range(12) for y in range(12)], 36)
    views = Ground(surface).views(np.array(points[:18]), np.array(points[18:]))
    for at in np.ndindex(18, 18):
        seen = sight(surface, Place(*points[at[0]], sum(at) % 12), points[18 + at[1]])
        assert (*ARCS, None)[ARC_AT[(views.compass[at] - 2 * sum(at)) % 24]] == seen.arc
        assert views.seen[at] == (not seen.blocked_by)
        assert views.cover_there[at] + views.higher_here[at] == modifier(False, seen.cover, seen.higher)


def _meddled(referee, state, chance):
    """After a correction, or a move out of turn, if the referee allows it."""
    value = chance.choice(referee.values(state))
    settings = [choice for choice, _ in value.choices] or [False, True, value.low, value.high]
    action = Correct(values={value.path: chance.choice(settings)}, strict=chance.random() < 0.5)
    if chance.random() < 0.1:
        action = Activate(unit=chance.choice(list(referee.units)), out_of_turn=True)
    with suppress(Refusal):
        return play(referee, state, action, Dice(chance=chance)).state
    return state


@pytest.mark.parametrize("seed", range(3))
def test_every_action_is_legal_whatever_the_players_correct(seed):
    opening, chance = any_opening("full-mech", seed), Random(seed)
    referee, state = opening.referee, opening.referee.start()
    players = [player(opening, level) for level in LEVELS]
    for _ in range(120):
        side = chance.choice(referee.go(state).sides)
        action = chance.choice(players).decide(state, side, chance).action
        assert referee.actor(state, action) in (None, side)
        after = play(referee, state, action, Dice(chance=chance, live=True)).state
        after = after if after.winner else _meddled(referee, after, chance)
        state = state if after.winner else after


@every_level
def test_a_mech_on_top_of_another_still_acts(level):
    scene = Scene([(mech(), 24, 20, 0), (mech(), 24.2, 20, 0)], [(mech(), 24, 20, 6)])
    assert [scene.step(level).action.do for _ in range(2)] == ["activate", "attack"]


def _placed(referee, level, *first):
    state, chance, placer = referee.start(), Random(0), PLAYERS[level](referee)
    waiting = list(first)
    while True:
        action = waiting.pop(0) if waiting else placer.decide(state, "B", chance).action
        state = play(referee, state, action, Dice(live=True)).state
        if not isinstance(action, Deploy):
            return action


@pytest.mark.parametrize(
    "first",
    [
        [Deploy(unit=f"A{n}", x=n, y=6) for n in range(1, 13)],
        [Deploy(unit="B1", x=3, y=9), Deploy(unit="B9", x=8.2, y=7.1)],
    ],
    ids=["the enemy on the line", "its own awry"],
)
def test_it_fills_the_smallest_table_around_what_is_placed(first):
    referee = referee_on({"width": 12, "depth": 12}, [mech(count=12)], [mech(count=72)])
    assert not referee.unplayable()
    assert _placed(referee, "veteran", *first) == Ready(side="B")


@pytest.mark.parametrize(("east", "last"), [(47.8, Ready(side="B")), (48, Concede(side="B"))])
def test_it_concedes_only_where_there_is_no_room_at_all(east, last):
    referee = referee_on({"terrain": [box("block", 0, 29, east, 36)]}, [mech()], [mech()])
    assert _placed(referee, "novice") == last


def test_a_veteran_fires_from_cover():
    scene = Scene([(LASERS, 24, 10, 0)], [(TURRET, 24, 22, 6)], box("heavy", 24.5, 11, 28, 13))
    assert " into heavy cover to fire at Ox (B1) at " in scene.step().reason
    assert sight_between(scene.referee, scene.state, "B1", "A1").cover == "heavy"


def test_a_veteran_climbs_a_hill_for_a_better_band():
    scene = Scene([(LASERS, 24, 6, 0)], [(mech(engine=0), 24, 28, 6)], box("hill", 20, 4, 23.5, 9))
    assert " onto a hill " in scene.step().reason
    assert "for 6.4 damage on average" in scene.step().reason


def test_a_veteran_gets_out_of_the_enemys_arcs():
    scene = Scene([(LASERS | {"engine": 10}, 21, 19, 0)], [(TURRET, 24, 22, 6)])
    assert "from outside its arcs" in scene.step().reason
    assert sight_between(scene.referee, scene.state, "B1", "A1").arc is None


def test_a_veteran_finishes_a_cripple_and_tells_the_exact_odds():
    scene = Scene([(TURRET, 24, 10, 0)], [(LASERS, 24, 14, 6), (LASERS, 26, 20, 6)])
    scene.change("B2", armor=(0,), body=(0, 2, 2, 2)).step()
    odds = attack_odds(scene.referee.unit("A1").weapons, 10.2, 0, (0,), (6,))
    assert scene.step().reason == (
        'Ox (A1) fires 4 weapons at Ox #2 (B2) at 10.2", for 6.4 damage on average: '
        f"the chance to destroy it is {odds.destroy:.0%}."
    )


def test_a_veteran_spends_no_more_on_a_cripple_than_it_needs():
    scene = Scene([(TURRET | {"fcs": 2}, 24, 10, 0)], [(LASERS, 24, 14, 6), (LASERS, 26, 20, 6)])
    scene.change("B2", armor=(0,), body=(0, 0, 0, 1)).step()
    assert [scene.step().action for _ in range(2)] == [
        Attack(target="B2", weapons=(3, 4)),
        Attack(target="B1", weapons=(1, 2)),
    ]


@every_level
@pytest.mark.parametrize(("limit", "weapons"), [(None, (1,)), (1, (1, 2))])
def test_it_keeps_ammunition_for_better_odds_unless_time_is_up(level, limit, weapons):
    gunner = mech(weapon("large"), weapon("large", "autocannon"), engine=1)
    scene = Scene([(gunner, 24, 2, 0)], [(mech(), 24, 33, 6)], turn_limit=limit)
    scene.step(level)
    assert scene.step(level).action == Attack(target="B1", weapons=weapons)


@every_level
def test_it_keeps_nothing_back_from_a_telling_shot(level):
    gunner = mech(*[weapon("large", "autocannon")] * 4, engine=1)
    scene = Scene([(gunner, 24, 2, 0)], [(mech(body=4, armor=2), 24, 33, 6)])
    scene.play(Activate(unit="A1"))
    assert scene.step(level).action == Attack(target="B1", weapons=(1, 2, 3, 4))


def test_it_says_why_it_holds_its_fire():
    scene = Scene([(mech(weapon("large", "autocannon"), engine=1), 24, 2, 0)], [(mech(), 24, 33, 6)])
    scene.play(Activate(unit="A1"))
    assert scene.step().reason == (
        'Ox (A1) keeps its ammunition for better odds: it would average only 0.8 damage to Ox (B1) at 31".'
    )


@pytest.mark.parametrize(("y", "first"), [(20, "A"), (35, "B")])
def test_a_veteran_goes_first_only_with_an_enemy_in_reach(y, first):
    scene = Scene([(mech(), 24, 2, 0)], [(mech(), 24, y, 6)])
    scene.state = scene.state.changed(to_act=None, chooser="A")
    assert scene.step().action == Initiative(first=first)


@pytest.mark.parametrize(("hurt", "is_seen"), [("B2", False), ("A1", True)])
def test_in_the_last_turn_a_veteran_guards_a_lead_and_chases_one(hurt, is_seen):
    ours, theirs = [(mech(body=4, armor=1), 24, 12, 3)], [(TURRET, 24, 22, 6), (mech(), 2, 34, 6)]
    scene = Scene(ours, theirs, box("block", 25, 13, 30, 16), turn=5, turn_limit=5)
    scene.change(hurt, armor=(0,)).step()
    assert (not sight_between(scene.referee, scene.state, "B1", "A1").obstacle) == is_seen
