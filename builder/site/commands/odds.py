import json
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import Any

from builder.exchange.questions import read_list
from builder.exchange.reading import game_of, validated
from builder.rules._table import RULES
from builder.rules.figures import at_least, likely_outcomes, percent
from builder.rules.game import Game

FURTHER_FIGURES = (
    ("reach_body", "reaches the body", percent),
    ("mean_body_damage", "mean body damage", "{:.2f}".format),
    ("destroy", "destroys", percent),
)


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a list of questions as JSON")
    parser.add_argument("--json", action="store_true", help="print the answers as JSON")


def _as_text(number: int, game: Game, question: Any, answer: dict[str, Any]) -> str:
    further = "".join(
        f", {label} {show(answer[key])}" for key, label, show in FURTHER_FIGURES if key in answer
    )
    exactly = answer["distribution"]
    or_more = at_least(exactly)
    rows = (f"{n:>9}{percent(exactly[n]):>9}{percent(or_more[n]):>10}" for n in likely_outcomes(exactly))
    # A mech may carry its own set, where the question has none.
    house_rules = getattr(question, "attacker", question).house_rules
    under = f" under “{house_rules.name}”" if house_rules else ""
    heading = f"{number}. {game.title}{under}: mean {answer['mean']:.2f}{further}"
    return "\n".join((heading, "   result  exactly  at least", *rows))


def run(arguments: Namespace) -> int:
    asked = []
    for index, entry in enumerate(read_list(arguments.file, "questions")):
        game = game_of(entry, (index,))
        asked.append((game, validated(RULES[game].question, entry, (index,))))
    answers = [(game, question, RULES[game].answer(question)) for game, question in asked]
    if arguments.json:
        print(json.dumps([answer for *_, answer in answers], indent=2))
    else:
        print("\n\n".join(_as_text(number, *answered) for number, answered in enumerate(answers, 1)))
    return 0
