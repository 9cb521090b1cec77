"""What a seat on the app's table is told of the play, and of its end."""

import re

import pytest
from django.utils.html import strip_tags

from tests.games.boards.full_mech.tables import BEGUN, PLACED, lamps, yard_opening
from tests.games.computer.support import ask_advice, page_of
from tests.games.seats import post, post_all, start_match

DONE = {"do": "done"}


def shot(unit, target, dice):
    return [{"do": "activate", "unit": unit}, {"do": "attack", "target": target, "weapons": 1, "dice": dice}]


def brief(match, role):
    html = re.search(r'id="in-brief".*?</div>', page_of(match, role), re.DOTALL)[0]
    return [" ".join(strip_tags(line).split()) for line in re.findall(r"<p.*?</p>", html, re.DOTALL)]


@pytest.fixture
def match(hangar):
    match = start_match(hangar, yard_opening(lamps(armor=18), turn_limit=1))
    post_all(match, BEGUN)
    return match


def test_everybody_is_told_of_both_shots_and_not_that_a_mech_is_done(match):
    post_all(match, [*shot("A1", "B1", [5, 4]), DONE], "A")
    assert brief(match, "A") == ["A1 Lamp #1 hits B1 for 2."]
    post_all(match, [*shot("B1", "A1", [1, 1]), DONE], "B")
    for role in ("A", "watch", "both"):
        assert brief(match, role) == ["A1 Lamp #1 hits B1 for 2.", "B1 Lamp #1 misses A1."]
    assert brief(match, "B") == ["B1 Lamp #1 misses A1."]


def test_what_was_undone_is_no_longer_news(match):
    post_all(match, [*shot("A1", "B1", [5, 4]), {"do": "undo"}], "A")
    assert brief(match, "A")[0].startswith("Undo: ")
    post_all(match, [DONE], "A")
    assert brief(match, "A") == ["A1 Lamp #1 stands."]


def test_damage_outlasts_lesser_news(match):
    post_all(match, [*shot("A1", "B1", [5, 4]), DONE], "A")
    post_all(match, [{"do": "note", "text": text} for text in "xyz"], "B")
    first, *others = brief(match, "A")
    assert ("hits B1 for 2" in first, len(others), "z" in others[-1]) == (True, 2, True)


def test_the_brief_is_there_from_the_start_and_gives_no_coordinates(hangar):
    match = start_match(hangar, yard_opening())
    assert brief(match, "A") == ["The match begins."]
    post_all(match, PLACED[:1], "A")
    assert brief(match, "B") == ["A1 Lamp #1 is placed."]
    post(match, "A", do="undo")
    assert brief(match, "A") == ["Undo: Lamp #1 (A1) is placed."]


def test_only_the_side_to_act_is_given_an_order(match):
    assert "<b>Activate a mech</b>" in page_of(match, "A")
    for role in ("B", "watch"):
        assert "<b>Waiting for a mech to move</b>" in page_of(match, role)


def test_the_result_says_what_decided_it(match):
    post_all(match, [*shot("A1", "B1", [5, 4]), DONE])
    for unit in ("B1", "A2", "B2"):
        post_all(match, [{"do": "activate", "unit": unit}, DONE])
    why = re.search(r'id="why-it-ended".*', page_of(match))[0]
    assert "Turn 1 was the last. Boxes lost broke the tie." in why
    assert "Red 0, Black 2." in why


def test_advice_that_is_laid_out_is_said_once_and_left_to_the_boards_button(match):
    words = strip_tags(ask_advice(match).json()["html"])
    assert len(re.findall(r"A\d", words)) == 1
    assert "Do it" not in words
