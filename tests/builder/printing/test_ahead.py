"""Stand-ins take the workers' place, so that a test decides when each sheet is done."""

import os
import threading
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing
from queue import Empty, Queue

import pytest

from builder.printing import _ahead
from builder.printing._ahead import PrintAhead
from builder.printing.messages import Bind, Pdf
from builder.printing.pool import Broken
from builder.printing.press import Press
from tests.builder.printing.test_press import document

PATIENCE = 30


@pytest.fixture
def _eager_print_ahead():
    """These tests keep the real priority."""


class Workers:
    """Holds each sheet until it is let go."""

    def __init__(self, press):
        self.held, self.names, self.is_open = Queue(), [], False
        press.pool.submit = self.submit

    def submit(self, task):
        future = Future()
        if not isinstance(task, Bind):
            self.names.append(task.html.split("§")[1])
        if self.is_open or isinstance(task, Bind):
            future.set_result(Pdf(b"%PDF"))
        else:
            self.held.put(future)
        return future

    def next(self):
        return self.held.get(timeout=PATIENCE)

    def open(self, *taken):
        self.is_open = True
        for future in (*taken, *self.held.queue):
            if future.set_running_or_notify_cancel():
                future.set_result(Pdf(b"%PDF"))


def named(letters):
    return document(*(f"§{letter}§" for letter in letters))


@pytest.fixture
def press():
    return Press(1)


@pytest.fixture
def ahead(press):
    return PrintAhead(press)


@pytest.fixture
def asked(press):
    return Workers(press)


@pytest.fixture
def spare(ahead):
    return Workers(ahead.spare)


def finish(ahead):
    ahead._thread.submit(int).result(PATIENCE)


def test_the_click_finds_the_pdf_made(press, ahead, asked, spare):
    spare.open()
    ahead.start("one", named("abc"))
    finish(ahead)
    assert list(press.run(named("abc"))) == [Pdf(b"%PDF")]
    assert (spare.names, asked.names) == (list("abc"), [])


def test_a_pdf_that_is_asked_for_waits_for_none_of_it(press, ahead, asked, spare):
    ahead.start("one", named("abcdef"))
    stuck = spare.next(), spare.next()
    asked.open()
    assert press.pdf(named("abx")) and asked.names == list("abx")
    spare.open(*stuck)
    finish(ahead)


def test_it_pauses_while_a_pdf_is_being_made_and_then_goes_on(press, ahead, asked, spare):
    with ThreadPoolExecutor() as threads:
        job = threads.submit(press.pdf, named("x"))
        sheet = asked.next()
        ahead.start("one", named("ab"))
        try:
            with pytest.raises(Empty):
                spare.held.get(timeout=0.2)
        finally:
            spare.open()
            asked.open(sheet)
        assert job.result(PATIENCE)
    finish(ahead)
    assert spare.names == list("ab")


def test_a_change_of_options_drops_the_rest_of_the_last(ahead, spare):
    ahead.start("one", named("abcdef"))
    begun = spare.next(), spare.next()
    ahead.start("one", named("pq"))
    ahead.start("two", named("t"))
    ahead.start("one", named("xy"))
    spare.open(*begun)
    finish(ahead)
    assert spare.names[:2] == list("ab") and spare.names[-3:] == list("xyt")
    assert not set(spare.names) & set("efpq")


def test_its_queue_and_its_sheets_are_limited(ahead, spare, monkeypatch):
    monkeypatch.setattr(_ahead, "MOST_SHEETS", 2)
    monkeypatch.setattr(_ahead, "MOST_WAITING", 2)
    go = threading.Event()
    ahead._thread.submit(go.wait, PATIENCE)
    for browser, letters in enumerate(("abc", "d", "e")):
        ahead.start(str(browser), named(letters))
    spare.open()
    go.set()
    finish(ahead)
    assert spare.names == list("abd")


def test_a_fault_does_not_stop_the_next(ahead, spare):
    ahead.start("one", named("a"))
    spare.next().set_exception(Broken())
    spare.open()
    ahead.start("one", named("b"))
    finish(ahead)
    assert spare.names == list("ab")


@pytest.mark.skipif(not hasattr(os, "SCHED_IDLE"), reason="a policy of Linux")
def test_its_workers_take_only_time_that_nothing_else_wants(ahead):
    with closing(ahead.spare):
        ahead.spare.warm(patience=120)
        assert os.sched_getscheduler(ahead.spare.pool.workers[0].process.pid) == os.SCHED_IDLE
