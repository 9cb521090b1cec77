import re
from html import unescape
from random import Random

import pytest

from builder.rules.delayed_damage.samples import ARMIES
from tests.games.seats import play_at_random, post, start_match, state_now, url_of
from tests.games.support import opening_for


def text_of(client, match, role="A", **picks):
    reply = client.get(url_of(match, role), picks)
    assert reply.status_code == 200
    return " ".join(unescape(re.sub(r"<[^>]+>", " ", reply.text)).split())


def attacking(hangar, **rulings):
    match = start_match(hangar, opening_for(*ARMIES, rulings))
    post(match, do="start", dice=[3, 1])
    post(match, do="next")
    post(match, do="next")
    return match


def test_odds_follow_the_picks_and_the_target_as_it_stands(client, hangar):
    match = attacking(hangar)
    assert "A1 at B1: expect 2.6 damage, 0% to destroy." in text_of(client, match, unit="B1", target="<x>")
    assert "A6 at B3: expect 0.2 damage, 0% to destroy." in text_of(client, match, unit="A6", target="B3")
    post(match, do="attack", unit="A3", target="B3", dice=[4] * 4)
    # One click is left beyond the pending four, and 4d4 + 8 + 2 − 22 reaches 1 on 13 or more.
    assert "13.7% to destroy." in text_of(client, match, unit="A6", target="B3")


def test_each_amount_of_heat_shows_its_damage(client, hangar):
    match = attacking(hangar)
    post(match, do="roll", unit="A1", target="B1", dice=[1, 2, 2, 3])
    for adjust, damages in (("", "1234444"), ("-2", "0012222"), ("1e9", "1234444")):
        assert "".join(re.findall(r"(\d) damage", text_of(client, match, adjust=adjust))[:7]) == damages


def test_pending_damage_is_apart_from_damage_taken(client, hangar):
    match = attacking(hangar)
    post(match, do="attack", unit="A1", target="B1", dice=[4] * 4)
    assert "Deepkeel Click 1 of 11 Heat 1/5 4 pending Attack 10 Defense 22" in text_of(client, match, "watch")
    post(match, do="next")
    post(match, do="next")
    assert "Click 5 of 11 · 4 taken Heat 1/5 Attack 9 Defense 21" in text_of(client, match, "watch")


@pytest.mark.parametrize("free", [False, True])
def test_the_helicopter_reminder_follows_the_ruling(client, hangar, free):
    assert ("changes height at no cost" in text_of(client, attacking(hangar, free_elevation=free))) == free


@pytest.mark.parametrize("sequence", ["short", "double"])
def test_every_moment_of_a_match_can_be_shown(client, hangar, sequence):
    match, chance = start_match(hangar, opening_for(*ARMIES, {"sequence": sequence})), Random(2)
    for role in ("A", "B", "both", "watch") * 8:
        play_at_random(match, chance, 3)
        state = state_now(match)
        assert not state.phase or f"{state.orders['A']} order" in text_of(client, match, role)
