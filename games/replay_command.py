"""`mechwright replay`: plays a match file through the referee, and prints where it stands."""

import json
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import Any

from builder.exchange.reading import parse_json, read_file
from games.files.match_file import MatchFile, read_match, start_of
from games.files.moments import state_of
from games.files.replay import replay
from games.referees.contract import SIDES, AnyReferee, State
from games.referees.play import result
from games.referees.refusals import Refusal


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a match as JSON")
    parser.add_argument("--json", action="store_true", help="print the state as JSON")


def _play(file: MatchFile) -> tuple[State, dict[str, Any] | None]:
    referee, last, refused = file.opening.referee, start_of(file), None
    try:
        for moment in replay(referee, [last], file.entries):
            last = moment
    except Refusal as refusal:
        refused = {"index": last.number, "message": str(refusal)}
    return state_of(referee, last), refused


def _as_json(referee: AnyReferee, state: State, refused: dict[str, Any] | None) -> dict[str, Any]:
    return {"winner": state.winner, **referee.summary(state), **({"refused": refused} if refused else {})}


def report_on(data: Any) -> dict[str, Any]:
    file = read_match(data)
    return _as_json(file.opening.referee, *_play(file))


def _as_text(referee: AnyReferee, state: State, refused: dict[str, Any] | None) -> str:
    if state.winner:
        standing = result(referee, state.winner)
    else:
        go = referee.go(state)
        standing = f"{' and '.join(referee.names[side] for side in go.sides)}: {go.text}"
    lines = [f"{referee.turn_word} {state.turn}. {standing}."]
    if house_rules := referee.armies["A"].house_rules:
        lines.append(f"House rules: {house_rules.name}")
    for side in SIDES:
        lines.append(f"{referee.names[side]}: {referee.armies[side].name}")
        lines += [f"  {referee.label(unit)}: {referee.condition(state, unit)}" for unit in referee.ids(side)]
    if refused:
        lines.append(f"Refused at actions[{refused['index']}]: {refused['message']}")
    return "\n".join(lines)


def run(arguments: Namespace) -> int:
    file = read_match(parse_json(read_file(arguments.file)))
    referee = file.opening.referee
    state, refused = _play(file)
    if arguments.json:
        print(json.dumps(_as_json(referee, state, refused), indent=2))
    else:
        print(_as_text(referee, state, refused))
    return 1 if refused else 0
