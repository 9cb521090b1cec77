"""A lesson says what the referee did, and follows the rules or fails when they change."""

import ast
import re
from dataclasses import replace

import pytest

from builder.rules.table import GAMES
from games._lessons._table import COURSES, lesson_of, taught
from games._lessons.rehearsal import Outdated
from games.files.match_file import read_match, unpack
from games.files.opening import read_opening
from games.referees.refusals import Refusal
from tests.serving import ROOT

every_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
# "One" is left out, since it is as often a pronoun.
FIGURE = re.compile(r"\d|\b(two|three|four|five|six|seven|eight|nine|ten|twelve|twice|double|half)\b", re.I)


def stages_of(lesson):
    return (lesson.set_up, *lesson.turn, lesson.ending)


def changed(key, path, value):
    """The game's course with one value of its opening, as a file spells it, replaced."""
    course = COURSES[GAMES[key]]
    holder = data = course.opening.as_json()
    *parents, last = (int(part) if part.isdigit() else part for part in path.split("."))
    for part in parents:
        holder = holder[part]
    holder[last] = value
    return replace(course, opening=read_opening(data))


def words_of(lesson):
    return " ".join(paragraph for stage in stages_of(lesson) for paragraph in stage.paragraphs)


def storm_rules(**type_):
    return {"name": "Club", "types": [type_]}


@every_game
def test_no_figure_is_typed_into_the_words(game):
    files = [
        path for path in (ROOT / "games/_lessons" / game.slug).glob("*.py") if "Stage(" in path.read_text()
    ]
    nodes = [node for path in files for node in ast.walk(ast.parse(path.read_text("utf-8")))]
    texts = [node.value for node in nodes if isinstance(node, ast.Constant) and isinstance(node.value, str)]
    assert len(texts) > 100
    assert [text for text in texts if FIGURE.search(text)] == []


@every_game
def test_it_tells_the_whole_of_a_legal_match_in_order(game):
    course = COURSES[game]
    actions = [
        {**cue.action.as_json(), "dice": list(cue.dice), **({"card": cue.card} if cue.card else {})}
        for cue in course.script.values()
    ]
    file = {"format": "mechwright/match", "version": 1, **course.opening.as_json(), "actions": actions}
    _, *moments = unpack(read_match(file)).moments
    told = [line for stage in stages_of(lesson_of(game)) for line in stage.lines]
    assert told == [line for moment in moments for line in moment.lines]
    assert all(army.check().legal for army in course.opening.armies.values())


@pytest.mark.parametrize(
    ("key", "rule"),
    [
        ("mechstorm", 'objectives 9" or more apart'),
        ("mechstorm", "until the enemy takes it"),
        (
            "epishell",
            "a Y of −2, which helps only against a penalty. Obscure adds 3 to that, so Y comes to 1",
        ),
        ("full-mech", "a large laser has 3 dice"),
        ("full-mech", "one target for each working *fire control system*"),
        ("full-mech", "had 15 boxes and now has 10 left"),
    ],
)
def test_it_gives_the_rules_that_its_story_leans_on(key, rule):
    assert rule in words_of(lesson_of(GAMES[key]))


@pytest.mark.parametrize(
    ("key", "path", "value", "was", "becomes"),
    [
        ("full-mech", "rulings.band_step", 6, '+ 12" (ran)', '+ 6" (ran)'),
        ("full-mech", "sides.0.army.units.0.engine", 7, "*run* for 12", "*run* for 14"),
        ("full-mech", "sides.1.army.units.0.armor", 16, "has 10 left", "has 11 left"),
        ("mechstorm", "house_rules", storm_rules(type="wolf", range=30), '*range* of 24"', '*range* of 30"'),
        ("mechstorm", "house_rules", storm_rules(type="dog", shields=5), "leaves them 2", "leaves them 1"),
        ("delayed-damage", "sides.1.army.units.0.armor", 2, "leaves 2 pending", "leaves 1 pending"),
        ("epishell", "sides.1.army.units.0.pilot.traits.grit", 2, "leaving 3", "leaving 5"),
    ],
)
def test_the_words_follow_the_rules(key, path, value, was, becomes):
    words = words_of(taught(changed(key, path, value)))
    assert was in words_of(lesson_of(GAMES[key]))
    assert becomes in words and was not in words


@pytest.mark.parametrize(
    ("key", "path", "value", "why"),
    [
        ("full-mech", "sides.0.army.units.1.engine", 7, "can run 14"),
        ("full-mech", "setup.table.terrain", [], "only cover tells them apart"),
        ("mechstorm", "house_rules", storm_rules(type="dog", range=6), "Curs is in range"),
        ("mechstorm", "house_rules", storm_rules(type="dog", shields=9), "gets through"),
        ("delayed-damage", "sides.0.army.units.0.dial.0.attack", 13, "only heat dooms"),
        ("delayed-damage", "sides.0.army.units.0.dial.0.speed", 3, "can move that far"),
        ("epishell", "setup.map.obscure", 4, "make it a hit"),
        ("epishell", "rulings.dice", "reroll", "d12 is missing"),
    ],
)
def test_a_story_that_no_longer_holds_is_not_told(key, path, value, why):
    with pytest.raises((Outdated, Refusal), match=why):
        taught(changed(key, path, value))
