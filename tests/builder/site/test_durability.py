"""Real servers under load: one is killed, and one is backed up."""

import http.client
import json
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress

import pytest

from tests.benchmarks import load
from tests.serving import PATIENCE, Designer, Visitor

DESIGNERS = 4
MOST_SAVES = 900


class NoteTaker:
    """Adds to a match's log, and is held to account like a designer."""

    def __init__(self, visitor, seat):
        self.visitor, self.seat, self.confirmed = visitor, seat, 0

    def save(self):
        note = {"do": "note", "text": f"Note {self.confirmed}", "seen": self.confirmed}
        reply = self.visitor.post(self.seat, note, {"HX-Request": "true"})
        assert json.loads(reply.body)["result"] == "done"
        self.confirmed += 1

    def stored(self, port):
        actions = json.loads(Visitor(port).get(f"{self.seat}json/").body)["actions"]
        assert [action["text"] for action in actions] == [f"Note {n}" for n in range(len(actions))]
        assert Visitor(port).get(self.seat).status == 200
        return len(actions)


@contextmanager
def players_at_work(site, server):
    """Yields them once each has had some saves confirmed. They go on to the end of the block."""
    players = [Designer(Visitor(server.port)) for _ in range(DESIGNERS)]
    players += [NoteTaker(Visitor(server.port), seats[0]) for seats in site.begin_matches(["full-mech"] * 2)]
    under_way, enough = threading.Barrier(len(players) + 1, timeout=PATIENCE), threading.Event()

    def work(player):
        try:
            for _ in range(5):
                player.save()
        finally:
            under_way.wait()
        with suppress(ConnectionError, http.client.HTTPException):
            while not enough.is_set() and player.confirmed < MOST_SAVES:
                player.save()

    with ThreadPoolExecutor(len(players)) as pool:
        jobs = [pool.submit(work, player) for player in players]
        try:
            under_way.wait()
            yield players
        finally:
            enough.set()
            for job in jobs:
                job.result()


WHOLE = """
from builder.models.item import Version
for mech in MechDesign.objects.all():
    assert mech.versions.latest("number").number == mech.revision
    assert mech.content_of(mech.head) == mech.content and mech.content.weapons
from games.models import Event, Match
for match in Match.objects.all():
    assert Event.objects.filter(match=match).count() == match.head + 1
print(MechDesign.objects.count())
"""


def test_a_killed_server_loses_no_confirmed_save(site):
    with site.serving("--no-browser") as server, players_at_work(site, server) as players:
        server.process.kill()
    with site.serving("--no-browser") as server:
        for player in players:
            # The save in flight may have been stored without its confirmation.
            assert player.stored(server.port) in (player.confirmed, player.confirmed + 1)
    assert site.python(WHOLE) == str(DESIGNERS)


def test_a_backup_taken_under_load_restores_whole(site, other_site, tmp_path):
    with site.serving("--no-browser") as server, players_at_work(site, server) as players:
        before = [player.confirmed for player in players]
        site.run("backup", tmp_path / "busy.zip")
        assert [player.confirmed for player in players] != before
    assert server.log.read_text() == ""

    other_site.run("restore", tmp_path / "busy.zip")
    assert other_site.python(WHOLE) == str(DESIGNERS)
    with other_site.serving("--no-browser") as server:
        for player, least in zip(players, before, strict=True):
            assert least <= player.stored(server.port) <= player.confirmed


@pytest.mark.database
@pytest.mark.server
def test_a_short_club_night_on_two_processes_loses_nothing(capsys):
    status = load.main(["--matches=4", "--designers=1", "--seconds=4", "--pace=1", "--processes=2"])
    assert status == 0, capsys.readouterr().out
