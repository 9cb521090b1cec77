"""A worker process: answers tasks from its standard input until that closes."""

import gc
import os
import pickle
import sys
import tempfile
import traceback
from contextlib import suppress
from itertools import count
from typing import BinaryIO

from builder.printing.messages import Failure, Ready, Typeset

_TASKS_A_FULL_COLLECTION = 100


def _say(channel: BinaryIO, message: object) -> None:
    pickle.dump(message, channel)
    channel.flush()


def _serve(channel: BinaryIO, niceness: int) -> None:
    try:
        from builder.printing.typesetter import Typesetter
    except (ImportError, OSError) as error:
        _say(channel, Ready(lacking=str(error) or type(error).__name__))
        return
    from builder.printing.binding import bind

    typesetter = Typesetter()
    # What is loaded by now stays for good, and what a sheet makes lives until the sheet is done.
    # So the collector runs only between tasks, and mostly looks at nothing older than the last.
    gc.freeze()
    gc.disable()
    if hasattr(os, "nice"):
        os.nice(niceness)
    _say(channel, Ready())
    for done in count(1):
        task = pickle.load(sys.stdin.buffer)
        try:
            answer: object = typesetter.typeset(task) if isinstance(task, Typeset) else bind(task)
        except Exception:
            answer = Failure(traceback.format_exc())
        _say(channel, answer)
        gc.collect(0 if done % _TASKS_A_FULL_COLLECTION else 2)


def main(niceness: int) -> None:
    # WeasyPrint prints advice when it lacks a library, which must not reach the channel.
    channel = os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    with tempfile.TemporaryDirectory(prefix="mechwright-", ignore_cleanup_errors=True) as folder:
        tempfile.tempdir = folder
        with suppress(EOFError, BrokenPipeError, pickle.UnpicklingError):
            _serve(channel, niceness)
    os._exit(0)
