from functools import partial

import pytest
from django.urls import reverse

from builder.forms.odds.mechs import Pick
from builder.models.stowing import stow
from builder.rules.full_mech.samples import DESIGNS
from games.views import duel

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def _few_fights(monkeypatch):
    monkeypatch.setattr(duel, "estimate", partial(duel.estimate, most_fights=10))


def ask(client, **query):
    return client.get(reverse("duel"), {"first": "stock-old-granite", "second": "stock-sandpiper", **query})


def test_it_gives_the_shares_with_their_margin_and_assumptions(client):
    page = ask(client).text
    for words in ("10 fights", "Old Granite wins", "100.0%", "± 27.8", '36" apart', "walk straight in"):
        assert words in page


def test_the_rulings_reach_the_referee(client):
    def turns(**rulings):
        return ask(client, second="stock-bellfounder", **rulings).context["estimate"].mean_turns

    assert turns() == turns() != turns(core_systems="off")


def test_a_name_stays_text(client):
    page = ask(client, first=Pick.of(DESIGNS[0].but(name="<b>x")).ref).text
    assert "&lt;b&gt;x wins" in page


def test_only_its_owner_can_enter_a_mech_by_id(owner, stranger):
    design = stow(owner.hangar, DESIGNS[0])
    assert ask(owner, first=design.pk).status_code == 200
    assert "not in your hangar" in ask(stranger, first=design.pk).text


def test_a_bad_figure_is_named(client):
    reply = ask(client, distance="far")
    assert (reply.status_code, "Enter a distance from 0" in reply.text) == (400, True)


def test_a_busy_server_and_a_greedy_visitor_are_told_when_to_return(client, settings):
    settings.RATE_LIMITS = {"duel": (1, 60)}
    with duel.running:
        busy = ask(client)
    greedy = ask(client)
    assert (busy.status_code, greedy.status_code) == (503, 429)
    assert busy["Retry-After"] and greedy["Retry-After"]
