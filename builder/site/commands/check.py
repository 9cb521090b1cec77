import json
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import Any

from builder.exchange._bare_sets import bare_set_in
from builder.exchange.reading import Unreadable, parse_json, read_army, read_file
from builder.exchange.spreadsheets.detection import is_spreadsheet
from builder.rules.army import Army, Report
from builder.rules.table import GAMES


def add_army_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="an army as JSON, CSV or XLSX")
    _add_spreadsheet_arguments(parser)


def _add_spreadsheet_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--game", choices=GAMES, help="the game of a CSV or XLSX file")
    parser.add_argument(
        "--encoding", metavar="NAME", help="of a CSV file, such as windows-1250; otherwise it is guessed"
    )


def _army_in(data: Any) -> Army[Any]:
    if bare_set_in(data.get("design", data) if isinstance(data, dict) else None):
        raise Unreadable('it holds house rules and no army; put them into an army\'s file, as "house_rules"')
    return read_army(data)


def army_from(arguments: Namespace) -> Army[Any]:
    encoding = getattr(arguments, "encoding", None)
    if encoding is not None:
        from builder.exchange.spreadsheets.encodings import _codec_named

        _codec_named(encoding)  # A wrong name is told, whatever the kind of file.
    content = read_file(arguments.file)
    if not is_spreadsheet(content, arguments.file.name):
        return _army_in(parse_json(content))

    from builder.exchange.spreadsheets.armies import read_with_notes

    reading = read_with_notes(content, GAMES.get(arguments.game), arguments.file.stem, encoding)
    for note in reading.notes:
        print(f"{arguments.file}: note: {note}", file=sys.stderr)
    return reading.army


def add_arguments(parser: ArgumentParser) -> None:
    add_army_arguments(parser)
    parser.add_argument("--json", action="store_true", help="print the report as JSON")


def _as_text(army: Army[Any], report: Report) -> str:
    total = "" if report.points is None else f"{report.points} points, "
    under = f" under the house rules “{army.house_rules.name}”" if army.house_rules else ""
    lines = [f"{army.name}: {total}{'legal' if report.legal else 'not legal'}{under}"]
    lines += [f"  {problem.level}: {problem.message}" for problem in report.problems]
    for unit, line in zip(army.units, report.units, strict=True):
        each = "" if line.points is None else f", {line.points} points each"
        lines.append(f"  {unit.count} × {unit.name}: {line.summary}{each}")
        lines += [f"    {problem.level}: {problem.message}" for problem in line.problems]
    return "\n".join(lines)


def run(arguments: Namespace) -> int:
    army = army_from(arguments)
    report = army.check()
    under = {"house_rules": army.house_rules.name} if army.house_rules else {}
    print(json.dumps(under | report.as_json(), indent=2) if arguments.json else _as_text(army, report))
    return 0 if report.legal else 1
