import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from types import SimpleNamespace

import pytest
from django.http import HttpResponse

from builder import _pacing
from builder.site.server import THREADS
from builder.views import _fair_shares
from tests.serving import PATIENCE


@pytest.fixture
def clock(monkeypatch):
    """Time passes only when the test says so, and all of it is work."""
    clock = SimpleNamespace(now=0.0, pauses=[])

    def work(seconds):
        clock.now += seconds
        _pacing.give_way()

    clock.work = work
    began = SimpleNamespace(wall=_pacing.time.monotonic(), used=_pacing.time.thread_time())
    stand_in = SimpleNamespace(
        monotonic=lambda: began.wall + clock.now, thread_time=lambda: began.used + clock.now
    )
    monkeypatch.setattr(_pacing, "time", stand_in)
    monkeypatch.setattr(_pacing._changed, "wait", lambda seconds: clock.pauses.append(seconds) or finish())

    def finish():
        _pacing._going_first.clear()

    return clock


def another_request_arrives():
    _pacing._going_first.add(_pacing._Turn("other", bool))


def test_only_long_work_pauses_and_only_while_another_is_answered(clock):
    with _pacing.answering("own", lambda: False):
        clock.work(100)
        assert not clock.pauses
        another_request_arrives()
        clock.work(0.1)
    assert clock.pauses == [pytest.approx(0.1 * _pacing.PAUSE_A_SECOND_WORKED)]


@pytest.mark.parametrize(("seconds", "holds_a_lock"), [(_pacing.BRIEF / 2, False), (100, True)])
def test_a_brief_request_or_one_that_holds_a_lock_never_pauses(clock, seconds, holds_a_lock):
    with _pacing.answering("own", lambda: holds_a_lock):
        another_request_arrives()
        clock.work(seconds)
    _pacing._going_first.clear()
    assert not clock.pauses


@pytest.mark.parametrize(
    ("others", "is_refused"),
    [
        (["own"] * _pacing.MOST_LONG_WORK_A_BROWSER, True),
        (["other"] * _pacing.MOST_LONG_WORK_A_BROWSER, False),
        (["other"] * _pacing.MOST_LONG_WORK, True),
    ],
)
def test_long_work_never_takes_every_thread(clock, rf, monkeypatch, others, is_refused):
    monkeypatch.setattr(_pacing, "_long", {_pacing._Turn(browser, bool) for browser in others})
    monkeypatch.setattr(_fair_shares, "_browser_of", lambda request: "own")
    reply = _fair_shares.FairShares(lambda request: clock.work(100) or HttpResponse())(rf.get("/"))
    assert reply.status_code == (503 if is_refused else 200) and _pacing.MOST_LONG_WORK < THREADS


def test_stuck_writers_leave_threads_for_reading(rf):
    inside, released = threading.Semaphore(0), threading.Event()

    def view(request):
        if request.method == "POST":
            inside.release()
            released.wait(PATIENCE)
        return HttpResponse()

    site = _fair_shares.FairShares(view)
    with ThreadPoolExecutor(THREADS) as server, ExitStack() as stack:
        stack.callback(released.set)
        writes = [server.submit(site, rf.post("/")) for _ in range(3 * THREADS)]
        assert all(inside.acquire(timeout=PATIENCE) for _ in range(_fair_shares.MOST_WRITERS))
        assert server.submit(site, rf.get("/")).result(PATIENCE / 4).status_code == 200
    statuses = [write.result().status_code for write in writes]
    assert set(statuses) == {200, 503} and statuses.count(200) >= _fair_shares.MOST_WRITERS


@pytest.mark.parametrize(("age", "waits"), [(0, True), (2 * PATIENCE, False)])
def test_a_poll_lets_a_fresh_request_by_but_not_one_that_is_stuck(age, waits):
    poll = threading.Thread(target=_pacing.let_others_by, args=[PATIENCE])
    with _pacing.answering("player", lambda: False):
        _pacing._turn.get().resumed -= age
        poll.start()
        poll.join(0.05 if waits else PATIENCE / 2)
        assert poll.is_alive() == waits
    poll.join(PATIENCE / 2)
    assert not poll.is_alive()
