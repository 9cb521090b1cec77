import json
from argparse import ArgumentParser, Namespace
from pathlib import Path

from builder.exchange.questions import read_list
from builder.exchange.reading import Unreadable, validated
from builder.rules._causes import refuse
from builder.rules.full_mech.loadout import Request, Suggestion, suggest


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a list of loadout requests as JSON")
    parser.add_argument("--json", action="store_true", help="print the answers as JSON")


def _as_text(suggestion: Suggestion) -> str:
    after = suggestion.after
    lines = [
        f"{after.mech.name}: {suggestion.expected_damage:.2f} expected damage (+{suggestion.gain:.2f}), "
        f"{after.mass_used} of {after.mech.mass} t, {after.points} points"
    ]
    if house_rules := after.mech.house_rules:
        lines.append(f"  House rules: {house_rules.name}")
    for each in suggestion.topped_up:
        shots = f"{each.after.shots} {each.after.line.shots_noun}"
        lines.append(
            f"  top up weapon {each.number} ({each.after.line.in_a_sentence}) by {each.tons} t, to {shots}"
        )
    for weapon, copies in suggestion.tally:
        ammo = f", {weapon.shots} {weapon.line.shots_noun}" if weapon.shots else ""
        lines.append(f"  add {copies} × {weapon.line.in_a_sentence} ({', '.join(weapon.arcs)}){ammo}")
    if suggestion.reason:
        lines.append(f"  Nothing fits. {suggestion.reason}")
    return "\n".join(lines)


def _answer(index: int, request: Request) -> Suggestion:
    try:
        return suggest(request)
    except Unreadable as refusal:
        raise refuse((index, "house_rules"), str(refusal)) from refusal


def run(arguments: Namespace) -> int:
    entries = read_list(arguments.file, "requests")
    requests = [validated(Request, entry, (index,)) for index, entry in enumerate(entries)]
    suggestions = [_answer(index, request) for index, request in enumerate(requests)]
    if arguments.json:
        print(json.dumps([suggestion.as_json() for suggestion in suggestions], indent=2))
    else:
        print("\n\n".join(map(_as_text, suggestions)))
    return 0
