"""A worker process: plays the matches that its standard input asks for, until that closes."""

import gc
import os
import pickle
import sys
import traceback
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from builder.printing.messages import Failure
from games._simulation.outcome import Outcome, play_match
from games._simulation.series import Series

# A match makes many small objects and next to no cycles.
_OBJECTS_A_COLLECTION = 50_000
_series = lru_cache(maxsize=16)(Series.read)


class Task(NamedTuple):
    series: str
    """Its `text`."""
    number: int
    with_file: bool = False


def _answer(task: Task) -> Outcome | Failure:
    try:
        return play_match(_series(task.series), task.number, task.with_file)
    except Exception:
        return Failure(traceback.format_exc())


def main() -> None:
    channel, sys.stdout = sys.stdout.buffer, sys.stderr
    gc.freeze()
    gc.set_threshold(_OBJECTS_A_COLLECTION)
    with suppress(EOFError, OSError, pickle.UnpicklingError):
        while True:
            pickle.dump(_answer(pickle.load(sys.stdin.buffer)), channel)
            channel.flush()
    os._exit(0)
