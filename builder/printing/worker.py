"""A worker process: answers tasks from its standard input until that closes."""

import gc
import os
import pickle
import platform
import sys
import tempfile
import traceback
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import BinaryIO

from builder.printing.messages import Failure, Ready, Typeset

_TASKS_A_FULL_COLLECTION = 100


def _say(channel: BinaryIO, message: object) -> None:
    pickle.dump(message, channel)
    channel.flush()


def _look_in_homebrew() -> None:
    """On Apple silicon, Homebrew is outside the places where Python looks for a library."""
    if sys.platform == "darwin" and platform.machine() == "arm64":
        homebrew = Path(os.environ.get("HOMEBREW_PREFIX", "/opt/homebrew"), "lib")
        # The variable replaces the usual places, so they are named again.
        chosen = os.environ.get("DYLD_FALLBACK_LIBRARY_PATH")
        places = [chosen, homebrew, Path.home() / "lib", "/usr/local/lib", "/usr/lib"]
        os.environ["DYLD_FALLBACK_LIBRARY_PATH"] = ":".join(str(place) for place in places if place)


def _serve(channel: BinaryIO, folder: Path) -> None:
    _look_in_homebrew()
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
    # WeasyPrint keeps its fonts in the temporary folder, which a system cleans. Without them it prints "?".
    (folder / "in-use").touch()
    files = set(folder.rglob("*"))
    _say(channel, Ready())
    is_spoilt = False
    for done in count(1):
        task = pickle.load(sys.stdin.buffer)
        try:
            answer: object = typesetter.typeset(task) if isinstance(task, Typeset) else bind(task)
        except Exception as error:
            answer = Failure(traceback.format_exc())
            # On a full disk, WeasyPrint keeps half a font for good.
            is_spoilt = isinstance(error, OSError)
        if not all(file.exists() for file in files):
            return  # With no answer, the pool gives the task to a new worker.
        files.update(folder.rglob("*"))
        _say(channel, answer)
        if is_spoilt:
            return
        gc.collect(0 if done % _TASKS_A_FULL_COLLECTION else 2)


def main(niceness: int) -> None:
    if hasattr(os, "nice"):
        os.nice(niceness)
    # On Linux the nicest process still keeps another from its core, and an idle one does not.
    if niceness >= 19 and hasattr(os, "SCHED_IDLE"):
        with suppress(OSError):
            os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))
    # WeasyPrint prints advice when it lacks a library, which must not reach the channel.
    channel = os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    with tempfile.TemporaryDirectory(prefix="mechwright-", ignore_cleanup_errors=True) as folder:
        tempfile.tempdir = folder
        with suppress(EOFError, BrokenPipeError, pickle.UnpicklingError):
            _serve(channel, Path(folder))
    os._exit(0)
