"""The `mechwright` command. Each subcommand is a module with `add_arguments` and `run`."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module  # noqa: TID251

from builder.site.stopping import _interrupted

# Named in strings, so that a subcommand loads only what it needs.
COMMANDS = {
    "serve": ("builder.site.commands.serve", "set up the data folder and serve the app (the default)"),
    "check": ("builder.site.commands.check", "price and validate an army"),
    "sheets": ("builder.site.commands.sheets", "print an army as a PDF"),
    "replay": ("games.replay_command", "play a match file through the referee"),
    "odds": ("builder.site.commands.odds", "answer a list of odds questions"),
    "suggest": ("builder.site.commands.suggest", "answer a list of loadout requests"),
    "simulate": ("builder.site.commands._simulate", "have the computer play two armies against each other"),
    "backup": ("builder.site.commands.backup", "save all data to a file"),
    "restore": ("builder.site.commands.restore", "restore all data from a backup"),
    "hangars": ("builder.site.commands.hangars", "list the hangars, or give one's private link"),
    "admit": ("builder.site.commands.admit", "make a hangar for a new player, even on a closed site"),
    "reset-password": ("builder.site.commands.reset_password", "give a link that resets a password"),
}


def main(argv: Sequence[str] | None = None) -> int:
    try:
        return _run(argv)
    except KeyboardInterrupt:
        return _interrupted()


def _run(argv: Sequence[str] | None) -> int:
    # A name that this terminal cannot show must not end the command.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    words = list(sys.argv[1:] if argv is None else argv)
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help")):
        words.insert(0, "serve")
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "builder.site.settings")
    parser = argparse.ArgumentParser(prog="mechwright")
    subparsers = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, (module_name, summary) in COMMANDS.items():
        subparser = subparsers.add_parser(name, help=summary, description=summary)
        if name == words[0]:
            module = import_module(module_name)
            module.add_arguments(subparser)
            subparser.set_defaults(run=module.run)
    arguments, unknown = parser.parse_known_args(words)
    if unknown:
        subparsers.choices[words[0]].error(f"unrecognized arguments: {' '.join(unknown)}")

    from builder.exchange.reading import Unreadable

    try:
        return int(arguments.run(arguments))
    except Unreadable as error:
        print(f"{getattr(arguments, 'file', 'mechwright')}: {error}", file=sys.stderr)
        return 2
