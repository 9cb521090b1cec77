"""Real threads against the real database, and a real server that is killed."""

import http.client
import json
import os
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connections
from django.test import Client

from games.models import Event, Match
from tests.games.seats import head_of, post
from tests.serving import Site, Visitor, empty_database

THREADS = 4


def together(work):
    barrier = threading.Barrier(THREADS)

    def run(number):
        try:
            barrier.wait()
            return work(number)
        finally:
            connections.close_all()

    with ThreadPoolExecutor(THREADS) as pool:
        return list(pool.map(run, range(THREADS)))


@pytest.mark.django_db(transaction=True)
def test_each_race_has_one_winner(match):
    for seen in range(8):
        replies = together(lambda n, seen=seen: post(match, "AB"[n % 2], do="note", text=str(n), seen=seen))
        results = [reply["result"] for reply in replies]
        assert sorted(results) == ["done"] + ["overtaken"] * (THREADS - 1)
        assert (head_of(match).number, head_of(match).action["text"]) == (
            seen + 1,
            str(results.index("done")),
        )
    assert Event.objects.count() == 9


@pytest.mark.django_db(transaction=True)
def test_taps_that_arrive_together_apply_once(match):
    replies = together(lambda _: post(match, "A", do="draw", by_app="deck", seen=0))
    assert {reply["result"] for reply in replies} == {"done"}
    assert Event.objects.count() == 2


@pytest.mark.django_db(transaction=True)
def test_one_of_several_guests_takes_an_invitation(owner):
    address = owner.post("/matches/new/?game=full-mech", {"a-army": "sample-0", "b-army": "invite"}).url
    statuses = together(lambda _: Client().post(address, {"b-army": "sample-1"}).status_code)
    assert sorted(statuses) == [302] + [409] * (THREADS - 1)
    assert Match.objects.count() == 1


@pytest.mark.skipif(os.name == "nt", reason="needs SIGKILL")
@pytest.mark.database
@pytest.mark.server
def test_a_killed_server_loses_no_confirmed_action(tmp_path):
    def note(visitor, seen):
        return visitor.post(seat, {"do": "note", "text": str(seen), "seen": seen}, {"HX-Request": "true"})

    with empty_database() as database:
        site, confirmed = Site(tmp_path, database), 0
        with site.serving("--no-browser") as server:
            visitor = Visitor(server.port)
            sides = {"a-army": "sample-0", "b-army": "sample-1"}
            seat = visitor.post("/matches/new/?game=full-mech", sides).headers["Location"]
            with pytest.raises((OSError, http.client.HTTPException)):
                while note(visitor, confirmed).status == 200:
                    confirmed += 1
                    if confirmed == 10:
                        threading.Timer(0.05, server.process.kill).start()
            visitor.close()
        with site.serving("--no-browser") as server:
            visitor = Visitor(server.port)
            # Whether or not the last one was stored before the kill, sending it again leaves it there once.
            assert note(visitor, confirmed).status == 200
            actions = json.loads(visitor.get(seat + "json/").text)["actions"]
            visitor.close()
    assert [action["text"] for action in actions] == [str(number) for number in range(confirmed + 1)]
