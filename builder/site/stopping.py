import signal
import sys
from typing import NoReturn


def stop(reason: str) -> NoReturn:
    """Ends a command with one plain line. A traceback would only bury it."""
    print("mechwright:", *reason.split(), file=sys.stderr)
    raise SystemExit(2)


def _end_at_next_ctrl_c() -> None:
    """Python waits for its threads as it ends, and would answer a second Ctrl+C there with a traceback."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def _interrupted() -> int:
    """The status of a command that Ctrl+C has ended."""
    _end_at_next_ctrl_c()
    print("\nmechwright: Stopped.", file=sys.stderr)
    return 128 + signal.SIGINT
