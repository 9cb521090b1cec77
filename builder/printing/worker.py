"""A worker process: answers tasks from its standard input until that closes."""

import gc
import os
import pickle
import sys
import tempfile
import traceback
from contextlib import suppress
from typing import BinaryIO

from builder.printing.messages import Failure, Ready, Typeset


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
    # What is loaded by now stays for good, so the collector need not walk it, nor run so often.
    gc.freeze()
    gc.set_threshold(50_000, 2, 2)
    if hasattr(os, "nice"):
        os.nice(niceness)
    _say(channel, Ready())
    while True:
        task = pickle.load(sys.stdin.buffer)
        try:
            answer: object = typesetter.typeset(task) if isinstance(task, Typeset) else bind(task)
        except Exception:
            answer = Failure(traceback.format_exc())
        _say(channel, answer)


def main(niceness: int) -> None:
    # WeasyPrint prints advice when it lacks a library, which must not reach the channel.
    channel = os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    with tempfile.TemporaryDirectory(prefix="mechwright-", ignore_cleanup_errors=True) as folder:
        tempfile.tempdir = folder
        with suppress(EOFError, BrokenPipeError, pickle.UnpicklingError):
            _serve(channel, niceness)
    os._exit(0)
