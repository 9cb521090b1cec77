"""Long work shares one interpreter with every other request, so it pauses while they are answered."""

import threading
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import TypeVar

ThingT = TypeVar("ThingT")

# In seconds of the processor's time: what a request may use before it gives way, and before it is long work.
BRIEF, LONG = 0.05, 0.5
SECONDS_A_STEP = 0.002
# However busy the server is, long work still gets a tenth of the time.
PAUSE_A_SECOND_WORKED = 9
LONGEST_PAUSE = 1.0
# Half of the server's threads stay free of it.
MOST_LONG_WORK = 8
MOST_LONG_WORK_A_BROWSER = 4


class TooMuchAtOnce(Exception):
    """There is no thread to spare for one more piece of long work."""


@dataclass(eq=False)
class _Turn:
    browser: str
    holds_a_lock: Callable[[], bool]
    began: float = field(default_factory=time.thread_time)
    resumed: float = field(default_factory=time.monotonic)


_turn: ContextVar[_Turn | None] = ContextVar("turn", default=None)
_changed = threading.Condition()
_going_first: set[_Turn] = set()
_long: set[_Turn] = set()


@contextmanager
def answering(browser: str, holds_a_lock: Callable[[], bool]) -> Iterator[None]:
    """Marks this thread as busy with a request. Outside one, `give_way` never pauses."""
    outer = _turn.set(turn := _Turn(browser, holds_a_lock))
    with _changed:
        _going_first.add(turn)
    try:
        yield
    finally:
        _turn.reset(outer)
        with _changed:
            _going_first.discard(turn)
            _long.discard(turn)
            _changed.notify_all()


def go_last(seconds: float) -> None:
    """Gives up this request's precedence, and waits at most so long for the others to finish."""
    turn = _turn.get()
    with _changed:
        if turn in _going_first:
            _going_first.remove(turn)
            _changed.notify_all()
        _changed.wait_for(lambda: not _going_first, seconds)
    if turn:
        turn.resumed = time.monotonic()


def let_others_by(seconds: float) -> None:
    """Goes last, but waits for no request that is so old already, as one that is stuck would be."""
    with _changed:
        latest = max((each.resumed for each in _going_first - {_turn.get()}), default=0)
    go_last(latest + seconds - time.monotonic())


def _admit(turn: _Turn) -> None:
    with _changed:
        own = sum(each.browser == turn.browser for each in _long)
        if len(_long) >= MOST_LONG_WORK or own >= MOST_LONG_WORK_A_BROWSER:
            raise TooMuchAtOnce
        _long.add(turn)


def give_way(*, may_refuse: bool = True) -> None:
    """Call this often in anything that can take long. It may raise `TooMuchAtOnce`."""
    turn = _turn.get()
    if turn is None or (worked := time.monotonic() - turn.resumed) < SECONDS_A_STEP:
        return
    used = time.thread_time() - turn.began
    if used < BRIEF or turn.holds_a_lock():
        turn.resumed = time.monotonic()
        return
    if may_refuse and used > LONG and turn not in _long:
        _admit(turn)
    go_last(min(worked * PAUSE_A_SECOND_WORKED, LONGEST_PAUSE))


def paced(things: Iterable[ThingT]) -> Iterator[ThingT]:
    for thing in things:
        give_way()
        yield thing
