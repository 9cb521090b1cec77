"""`mechwright simulate`: the computer plays two army files against each other."""

import json
import os
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import Any

from builder.exchange.reading import Unreadable, shown
from builder.rules._house_rules import are_the_same
from builder.rules.army import Army
from builder.rules.table import GAMES
from builder.site.commands.check import _add_spreadsheet_arguments, army_from
from builder.site.stopping import stop
from games._simulation.crew import Crew, Failed, all_cores
from games._simulation.outcome import Outcome
from games._simulation.series import MOST_MATCHES, MOST_SEED, Series, marked, opponent_in, series_of
from games._simulation.tally import RESULTS, Tally, tally_of
from games._simulation.words import as_text
from games._simulation.worker import Task
from games.contenders import Contender
from games.files.opening import agreed_rulings
from games.players._contract import LEVELS, Level
from games.referees.contract import SIDES
from games.referees.refusals import Refusal

USUAL_MATCHES = 100


def _whole(low: int, high: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        try:
            if low <= (number := int(text)) <= high:
                return number
        except ValueError:
            pass
        raise ArgumentTypeError(f"must be a whole number from {low:,} to {high:,}, not {shown(text)}")

    return read


def _levels(text: str) -> tuple[Level, ...]:
    known: dict[str, Level] = {level: level for level in LEVELS}
    names = [name.strip().lower() for name in text.split(",")]
    if len(names) != 2 or not known.keys() >= set(names):
        raise ArgumentTypeError(
            f"must be two of {' and '.join(LEVELS)}, as in veteran,novice, not {shown(text)}"
        )
    return tuple(known[name] for name in names)


def add_arguments(parser: ArgumentParser) -> None:
    vars(parser)["error"] = stop  # One line, without the usage.
    parser.add_argument("first", type=Path, metavar="A", help="an army as JSON, CSV or XLSX")
    parser.add_argument("second", type=Path, metavar="B", help="its opponent, which may be the same file")
    parser.add_argument(
        "--matches",
        type=_whole(1, MOST_MATCHES),
        default=USUAL_MATCHES,
        metavar="N",
        help=f"how many to play, up to {MOST_MATCHES:,} (default {USUAL_MATCHES})",
    )
    parser.add_argument(
        "--seed",
        type=_whole(-MOST_SEED, MOST_SEED),
        default=1,
        metavar="S",
        help="of the tables and dice (default 1)",
    )
    parser.add_argument(
        "--levels",
        type=_levels,
        default=("veteran", "veteran"),
        metavar="L,L",
        help="who plays A and who plays B: novice or veteran (default veteran,veteran)",
    )
    parser.add_argument(
        "--save", type=Path, metavar="DIR", help="write each match there, as a file for replay"
    )
    parser.add_argument("--json", action="store_true", help="print the result as JSON")
    _add_spreadsheet_arguments(parser)


def _army(arguments: Namespace, file: Path) -> Army[Any]:
    arguments.file = file  # An unreadable file is told under this name.
    return army_from(arguments)


def _series(arguments: Namespace, first: Army[Any], second: Army[Any]) -> Series:
    game = GAMES[first.game]
    if second.game != first.game:
        raise Unreadable(f"game: it is {GAMES[second.game].title}, and {arguments.first} is {game.title}")
    if not are_the_same(first.house_rules, second.house_rules):
        raise Unreadable(f"house_rules: they are not those of {arguments.first}; give both files the same")
    sides = (marked(Contender(first.name, first), "first"), marked(Contender(second.name, second), "second"))
    rulings = game.rulings.model_validate(agreed_rulings(first, second))
    try:
        opponent_in(game)
        return series_of(*sides, rulings, arguments.levels, arguments.matches, arguments.seed)
    except Refusal as refusal:
        stop(str(refusal))


def _file_name(number: int) -> str:
    return f"match-{number + 1:05}-first-as-{Series.end_of('A', number)}.json"


def _prepare(folder: Path, matches: int) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        stop(f"--save: cannot make the folder {folder}: {error.strerror}.")
    if not os.access(folder, os.W_OK | os.X_OK):
        stop(f"--save: cannot write to the folder {folder}.")
    if (folder / _file_name(matches)).exists():
        stop(f"--save: {folder} holds a longer run, whose matches would be mixed with these. Choose another.")


def _save(folder: Path, outcome: Outcome) -> None:
    path = folder / _file_name(outcome.number)
    try:
        path.write_bytes(outcome.file.encode())
    except OSError as error:
        stop(f"--save: cannot write {path}: {error.strerror}.")


def _show_progress(text: str) -> None:
    if sys.stderr.isatty():
        print(f"\r{text:<30}\r", end="", file=sys.stderr, flush=True)


def _play(series: Series, folder: Path | None) -> Tally:
    tasks = [Task(series.text, number, bool(folder)) for number in range(series.matches)]
    outcomes = []
    with closing(Crew(min(all_cores(), series.matches))) as crew:
        try:
            for outcome in filter(None, crew.play(tasks)):
                if folder:
                    _save(folder, outcome)
                outcomes.append(replace(outcome, file=""))
                _show_progress(f"{len(outcomes)} of {series.matches} played")
        except Failed as error:
            stop(f"{error} The seed was {series.seed}.")
    _show_progress("")
    return tally_of(series, outcomes)


def _as_json(series: Series, tally: Tally) -> dict[str, Any]:
    return {
        "matches": tally.matches,
        "wins": tally.wins,
        "margins": {result: round(tally.share(result).margin, 4) for result in RESULTS},
        "ranges": {result: [round(end, 4) for end in tally.share(result).interval] for result in RESULTS},
        "seed": series.seed,
        "levels": dict(series.terms.computers),
        "turns": {"mean": tally.mean_turns, "fewest": tally.fewest_turns, "most": tally.most_turns},
        "worth_in": "points" if tally.in_points else "units",
        "units": {
            side: [unit.model_dump() | {"verdict": unit.verdict} for unit in tally.units[side]]
            for side in SIDES
        },
    }


def run(arguments: Namespace) -> int:
    # A file that is named twice is read once, since it may be a pipe.
    armies = {file: _army(arguments, file) for file in dict.fromkeys((arguments.first, arguments.second))}
    first, second = armies[arguments.first], armies[arguments.second]
    series = _series(arguments, first, second)
    if arguments.save:
        _prepare(arguments.save, series.matches)
    if differing := sorted(first.rulings.as_json().keys() - agreed_rulings(first, second).keys()):
        print(
            f"mechwright: note: the armies differ on {', '.join(differing)}, so the default holds.",
            file=sys.stderr,
        )
    tally = _play(series, arguments.save)
    print(json.dumps(_as_json(series, tally), indent=2) if arguments.json else as_text(series, tally))
    illegal = [str(file) for file, army in armies.items() if not army.check().legal]
    if illegal:
        told = "not legal, and played all the same; the `check` command says why"
        print(f"{' and '.join(illegal)}: {told}", file=sys.stderr)
    return 1 if illegal else 0
