import sys
from typing import NoReturn


def stop(reason: str) -> NoReturn:
    """Ends a command with one plain line. A traceback would only bury it."""
    print("mechwright:", *reason.split(), file=sys.stderr)
    raise SystemExit(2)
