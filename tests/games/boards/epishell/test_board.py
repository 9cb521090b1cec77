import re
from random import Random

import pytest
from django.http import QueryDict
from django.test import Client

from builder.models import Hangar
from builder.models.stowing import stow
from builder.rules.epishell.hexmap import HexMap
from builder.rules.epishell.samples import ARMIES
from builder.rules.epishell.scenarios import CINDER_FLATS, RELAY_MARSH
from games.boards.epishell.board import BOARD
from games.boards.epishell.setup import MapChoiceForm
from games.referees.epishell.state import Allot, Deploy, Done, Fire, Move
from games.views.screen import view_of
from tests.games.seats import head_of, play_at_random, post, post_all, seat_of, start_match, state_now, url_of
from tests.games.support import opening_for

pytestmark = pytest.mark.django_db


def test_a_match_is_played_on_a_scenario_or_ones_own_map(hangar):
    own, theirs = (stow(each, RELAY_MARSH.but(name="Mine")) for each in (hangar, Hangar.objects.create()))
    for key, hexmap in (("scenario-1", CINDER_FLATS), (own.id, own.content)):
        form = MapChoiceForm({"map": key}, hangar=hangar)
        assert form.is_valid() and form.setup().map == hexmap
    assert not MapChoiceForm({"map": theirs.id}, hangar=hangar).is_valid()


def test_a_turn_button_turns_where_the_unit_stands(hangar):
    match = start_match(hangar, opening_for(*ARMIES, setup={"map": CINDER_FLATS.as_json()}))
    before = state_now(match).units["A1"]
    post(match, "A", do="deploy", unit="A1", to="0116", turn="left")
    assert state_now(match).units["A1"] == before.changed(facing="NW")


def test_the_board_draws_through_a_match_whatever_is_picked(hangar):
    hostile = {"name": "<i>Gas</i>", "damage": 1}
    match = start_match(
        hangar, opening_for(*ARMIES, setup={"map": RELAY_MARSH.but(hostile_1=hostile).as_json()})
    )
    chance, pages = Random(3), ""
    while not play_at_random(match, chance, 9).winner:
        for role, picks in (
            ("both", ""),
            ("B", "?unit=A2&target=B1&to=0905"),
            ("watch", "?unit=x&to=&side=C"),
        ):
            reply = Client().get(url_of(match, role, picks))
            assert reply.status_code == 200
            pages += reply.text
    assert "expected damage" in pages and "<i>" not in pages
    assert "wins" in Client().get(url_of(match, "watch", "report/")).text or state_now(match).winner == "draw"


def laid_out(match, action):
    """The page of seat A with the picks for that action."""
    picks = BOARD.picks_for(view_of(seat_of(match, "A"), head_of(match), QueryDict()), action)
    return Client().get(url_of(match, "A"), picks).text


def test_advice_is_laid_out_ready_to_confirm(hangar):
    yard = HexMap(name="Yard", columns=6, rows=6)
    match = start_match(hangar, opening_for(*ARMIES, setup={"map": yard.as_json()}))
    page = laid_out(match, Deploy(unit="A2", to="0106", facing="NE"))
    assert re.search(r'value="A2"[^>]*checked', page) and "hx-ghost" in page

    post_all(match, [{"do": "ready", "side": side} for side in "AB"])
    page = laid_out(match, Allot(side="A", fire=("A1",), move=("A3",)))
    assert re.findall(r'name="order-(\w+)" value="(\w+)" checked', page) == [("A1", "fire"), ("A3", "move")]

    post_all(match, [{"do": "allot", "side": "A", "fire": "A1"}, {"do": "allot", "side": "B"}])
    assert "Fire Built-in gun at B2" in laid_out(match, Fire(unit="A1", target="B2", weapon=2))
    assert "Turning to face SE: 2 points" in " ".join(laid_out(match, Move(unit="A1", facing="SE")).split())
    assert "hx-reach has-shot" in laid_out(match, Done(unit="A1"))
