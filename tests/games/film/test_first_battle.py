"""The guided battle: starting it from the home page, and its hints."""

import re
from random import Random

from django.db import connection
from django.http import QueryDict
from django.test.utils import CaptureQueriesContext

from builder.models import Hangar
from games import log
from games._computer.playing import take_go
from games._hints import showing
from games._hints.first_battle import first_battle
from games._hints.wording import hints
from games.files.entries import Entry, Rolled
from games.models import Event, Match
from games.views.screen import view_of
from tests.games.players.support import played, player
from tests.games.seats import head_of, post_all, seat_of, state_now, url_of

START = "/first-battle/"


def topic_on(client, match, role="A", **picks):
    page = client.get(url_of(match, role), picks, headers={"HX-Request": "true"}).text
    return next(iter(re.findall(r'data-topic="([a-z-]+)"', page)), None)


def topic_now(match):
    seat, head = seat_of(match, "A"), head_of(match)
    hint = showing.hint_for(seat.match, head, view_of(seat, head, QueryDict()))
    return hint and hint.topic


def let_the_computer_play(match):
    while (head := head_of(match)).number != take_go(Match.objects.get(pk=match.pk), head).number:
        pass


def play_a_step(match, chance):
    """As the novice would, and then the computer answers."""
    decision = player(match.opening, "novice").decide(state_now(match), "A", chance)
    wish = log.Request(Entry(decision.action, Rolled()), app_dice=True)
    log.append(seat_of(match, "A"), head_of(match), wish)
    let_the_computer_play(match)


def test_one_tap_starts_it_once_for_a_visitor_with_no_hangar(db, client):
    page = client.get("/").text
    assert page.index("Design a mech") < page.index("Play a first battle") and not Hangar.objects.exists()
    replies = [client.post(START, {"once": "abc"}) for _ in range(2)]
    match = Match.objects.get()
    assert [reply.url for reply in replies] == [url_of(match, "A")] * 2
    assert (match.guided, match.computer_a, match.computer_b) == (True, "", "novice")
    assert client.get(START).status_code == 405


def test_an_unfinished_battle_is_offered_until_it_ends_or_is_deleted(db, client):
    seat = client.post(START).url
    match = Match.objects.get()
    assert f'href="{seat}"' in client.get("/").text
    log.set_deleted(match, True)
    assert "Resume" not in client.get("/").text
    log.set_deleted(match, False)
    post_all(match, [{"do": "concede", "side": "A"}], "A")
    assert "Resume" not in client.get("/").text
    assert topic_on(client, match) == "not-won"


def test_it_is_limited_like_any_new_match(db, client, settings):
    settings.RATE_LIMITS = {"create": (1, 60)}
    assert [client.post(START).status_code for _ in range(2)] == [302, 429]
    settings.RATE_LIMITS, settings.CLOSED = {}, True
    client.cookies.clear()
    assert "closed to new hangars" in client.post(START, follow=True).text
    assert Match.objects.count() == 1


def test_the_forces_are_legal_and_equal_and_plain_play_shoots_early_and_usually_wins():
    opening = first_battle()
    assert not any(unit.problems for army in opening.armies.values() for unit in army.check().units)
    assert len(set(opening.totals)) == 1
    battles = [played(opening, "novice", "novice", seed) for seed in range(12)]
    assert sum(battle[-1].step.state.winner == "A" for battle in battles) >= 9
    for battle in battles:
        assert next(each.step.state.turn for each in battle if each.side == "A" and each.step.hits) <= 2
    for side in "AB":
        actions = (each.decision.action for battle in battles for each in battle if each.side == side)
        steps = (step for action in actions if action.do == "activate" for step in action.path or ())
        assert sum(step.forward or 0 for step in steps) / len(battles) > 10


def test_each_hint_comes_once_as_its_thing_happens(hangar):
    match, chance = log.begin(hangar, first_battle(), guided=True), Random(2)
    told = [topic_now(match)]
    let_the_computer_play(match)
    while not head_of(match).winner:
        play_a_step(match, chance)
        if (topic := topic_now(match)) not in (told[-1], None):
            told.append(topic)
            if topic == "ammunition":
                assert match.opening.referee.unit(state_now(match).active.unit).name == "Thistle"
            log_text = str(list(Event.objects.values_list("lines")))
            assert {"wreck": "is destroyed", "rerolls": "6→", "armor": " damage ("}.get(topic, "") in log_text
    assert len(told) == len(set(told))
    assert (told[:2], told[-1]) == (["placing", "initiative"], "won")
    assert {"moving", "facing", "range", "firing", "armor", "rerolls", "ammunition", "wreck"} <= set(told)


def test_a_hint_follows_the_picks_and_comes_back_with_an_undo(hangar, client):
    match, chance = log.begin(hangar, first_battle(), guided=True), Random(2)
    let_the_computer_play(match)
    while topic_now(match) != "moving":
        play_a_step(match, chance)
    assert topic_on(client, match, to="15_9") == "pace"
    assert topic_on(client, match, "watch") is None
    depth = head_of(match).depth
    while topic_now(match) != "facing":
        play_a_step(match, chance)
    post_all(match, [{"do": "undo", "steps": head_of(match).depth - depth}], "A")
    assert topic_on(client, match) == "moving"


def test_a_hint_costs_one_query_and_a_long_log_none(hangar, client, monkeypatch):
    def queries(match):
        topic_on(client, match)
        with CaptureQueriesContext(connection) as made:
            topic_on(client, match)
        return len(made)

    plain, guided = (log.begin(hangar, first_battle(), guided=each) for each in (False, True))
    assert queries(guided) == queries(plain) + 1
    monkeypatch.setattr(showing, "MOST_EVENTS", -1)
    assert queries(guided) == queries(plain)


def test_every_hint_of_play_fits_three_lines_of_a_phone():
    lengths = {each.topic: len(each.title + each.text) for each in hints(first_battle().referee, 6).values()}
    assert {topic for topic, length in lengths.items() if length > 125} == set()
