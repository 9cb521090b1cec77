#!/usr/bin/env python3
"""Runs Mechwright's commands, Django's, or the tests. Installs what they need first."""

import os
import sys
from pathlib import Path


def main() -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(f"Mechwright needs Python 3.11 or later, and this is {sys.version.split()[0]}.")

    from builder.site.stopping import _interrupted

    try:
        return _run()
    except KeyboardInterrupt:
        return _interrupted()


def _run() -> int:
    from builder.site import bootstrap, command

    root, words = Path(__file__).resolve().parent, sys.argv[1:] or ["serve"]
    bootstrap.ensure_installed(root, for_tests=words[0] == "test")
    if words[0] == "test":
        import pytest

        chosen = {(): "", ("--quick",): "not browser and not server"}.get(tuple(words[1:]))
        whole = [str(root / "tests"), "--numprocesses=auto", "--maxprocesses=4", "--dist=worksteal"]
        return pytest.main(words[1:] if chosen is None else [*whole, "-m", chosen])
    # Django has a `check` too. Ours is the one that takes a file.
    if words[0] in command.COMMANDS and (words[0] != "check" or any("." in word for word in words)):
        return command.main(words)

    from django.core.management import execute_from_command_line

    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "builder.site.settings")
    execute_from_command_line(sys.argv)
    return 0


if __name__ == "__main__":
    sys.exit(main())
