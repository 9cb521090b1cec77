from random import Random

import pytest
from django.test import Client

from builder.models import Hangar
from builder.models.stowing import stow
from builder.rules.epishell.samples import ARMIES
from builder.rules.epishell.scenarios import CINDER_FLATS, RELAY_MARSH
from games.boards.epishell.setup import MapChoiceForm
from tests.games.seats import play_at_random, post, start_match, state_now, url_of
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
