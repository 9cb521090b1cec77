"""Seeded computer matches of both games, which the benchmark plays by the thousand."""

import json
from collections import Counter
from dataclasses import replace
from random import Random
from typing import get_args

from builder.rules.full_mech._house_rules import FullMechHouseRules
from builder.rules.table import GAMES
from games.files.match_file import as_json
from games.files.moments import after_action, first_moment
from games.players._contract import LEVELS
from games.players._table import OPPONENTS
from games.referees.contract import SIDES
from games.referees.dice import Dice
from games.replay_command import report_on
from tests.games.players import epishell_armies, full_mech_armies
from tests.games.players.support import played
from tests.games.support import opening_for
from tests.house_rules import CLUB_RULES

ARMIES = {"full-mech": full_mech_armies.army_from, "epishell": epishell_armies.army_from}
HELD_OUT = 1_000_000
"""No player was tuned on a seed from here on."""
_MORTAR = {"type": "mortar", "size": "large", "title": "Mortar", "mass": 3, "points_per_ton": 0}
_ODD_RULES = FullMechHouseRules(
    name="Odd rules",
    weapons=[_MORTAR | {"dice": [0, 2, 0, 1]}, {"type": "missile", "size": "small", "shots": None}],
)


def mirror(game, seed, size=4):
    army = ARMIES[game](seed, size)
    return opening_for(army, army, setup=OPPONENTS[GAMES[game]].setup(seed))


def results(game, level, against, seeds):
    """Each mirror match twice, with the ends swapped. It counts `level`'s wins, its losses, the draws, and
    the matches that ended with one side destroyed or, in Full Mech, at the turn limit."""
    counts = Counter()
    for seed in seeds:
        opening = mirror(game, seed)
        for side, levels in zip(SIDES, ((level, against), (against, level)), strict=True):
            last = played(opening, *levels, seed=2 * seed + SIDES.index(side))[-1].step
            state = last.state
            counts[{side: "won", "draw": "drawn"}.get(state.winner, "lost")] += 1
            standing = {unit[0] for unit in opening.referee.units if opening.referee.strength(state, unit)}
            counts["destroyed"] += len(standing) < len(SIDES)
            counts["timed"] += any(line.endswith("was the last.") for line in last.lines)
    return counts


def _any_rulings(game, chance):
    fields = GAMES[game].rulings.model_fields
    choices = {
        key: (True, False) if field.annotation is bool else get_args(field.annotation)
        for key, field in fields.items()
    }
    return {key: chance.choice(values) for key, values in choices.items()}


def any_opening(game, seed):
    """Two different armies, on any table or map, and half of the time under other rulings."""
    chance = Random(f"opening {seed}")
    size = chance.choice((1, 2, 3, 4, 4, 6))
    if game == "full-mech":
        house_rules = chance.choice((None, None, None, CLUB_RULES, _ODD_RULES))
        armies = [full_mech_armies.army_from(2 * seed + n, size, house_rules) for n in range(2)]
        setup = full_mech_armies.table_from(seed)
    else:
        armies = [epishell_armies.army_from(2 * seed + n, size) for n in range(2)]
        setup = {"map": epishell_armies.map_from(seed).as_json()}
    opening = opening_for(*armies, _any_rulings(game, chance) if chance.random() < 0.5 else {}, setup)
    return replace(opening, computers={side: chance.choice(LEVELS) for side in SIDES})


def fault_in(game, seed):
    """What is wrong, unless the match ends by itself and its file's actions replay to the same end."""
    opening = any_opening(game, seed)
    referee, actions = opening.referee, played(opening, *(opening.computers[side] for side in SIDES), seed)
    last = actions[-1]
    if last.decision.action.do == "end" and not last.decision.reason:
        return "it filled the log"
    moments = [first_moment(referee)]
    for each in actions:
        moments.append(after_action(referee, moments[-1], each.decision.action, Dice(each.dice.results)))
    file = as_json(opening, moments)
    del file["log"]
    ended = {"winner": last.step.state.winner, **referee.summary(last.step.state)}
    return None if report_on(json.loads(json.dumps(file))) == ended else "it replays to another end"
