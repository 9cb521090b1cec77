"""Real servers under load: one is killed, and one is backed up."""

import http.client
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress

from tests.serving import PATIENCE, Designer, Visitor

DESIGNERS = 6
MOST_SAVES = 3_000


@contextmanager
def designers_at_work(server):
    """Yields them once each has had some saves confirmed. They go on to the end of the block."""
    designers = [Designer(Visitor(server.port)) for _ in range(DESIGNERS)]
    under_way, enough = threading.Barrier(DESIGNERS + 1, timeout=PATIENCE), threading.Event()

    def work(designer):
        try:
            for _ in range(5):
                designer.save()
        finally:
            under_way.wait()
        with suppress(ConnectionError, http.client.HTTPException):
            while not enough.is_set() and designer.confirmed < MOST_SAVES:
                designer.save()

    with ThreadPoolExecutor(DESIGNERS) as pool:
        jobs = [pool.submit(work, designer) for designer in designers]
        try:
            under_way.wait()
            yield designers
        finally:
            enough.set()
            for job in jobs:
                job.result()


WHOLE = """
from builder.models.item import Version
for mech in MechDesign.objects.all():
    assert mech.versions.latest("number").number == mech.revision
    assert mech.content_of(mech.head) == mech.content and mech.content.weapons
print(MechDesign.objects.count())
"""


def test_a_killed_server_loses_no_confirmed_save(site):
    with site.serving("--no-browser") as server, designers_at_work(server) as designers:
        server.process.kill()
    with site.serving("--no-browser") as server:
        for designer in designers:
            # The save in flight may have been stored without its confirmation.
            assert designer.stored(server.port) in (designer.confirmed, designer.confirmed + 1)
    assert site.python(WHOLE) == str(DESIGNERS)


def test_a_backup_taken_under_load_restores_whole(site, other_site, tmp_path):
    with site.serving("--no-browser") as server, designers_at_work(server) as designers:
        before = [designer.confirmed for designer in designers]
        site.run("backup", tmp_path / "busy.zip")
        assert [designer.confirmed for designer in designers] != before
    assert server.log.read_text() == ""

    other_site.run("restore", tmp_path / "busy.zip")
    assert other_site.python(WHOLE) == str(DESIGNERS)
    with other_site.serving("--no-browser") as server:
        for designer, least in zip(designers, before, strict=True):
            assert least <= designer.stored(server.port) <= designer.confirmed
