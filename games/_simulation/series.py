"""Many matches between two armies. Everything about each one follows from the seed and its number."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random
from typing import Self, TypeVar

from builder.rules import limits
from builder.rules.game import Game
from builder.rules.rulings import Rulings
from builder.rules.table import GAMES
from games.contenders import Contender, opening_of
from games.files.changes import compact
from games.files.opening import Opening, read_opening
from games.players._contract import Level
from games.players._table import OPPONENTS, Opponent
from games.referees._table import REFEREES
from games.referees.contract import SIDES, Side, other
from games.referees.refusals import Refusal, require

MOST_MATCHES = 10_000
MOST_UNITS = 40
"""A side. With more, a match would often fill its log before it was decided."""
MOST_SEED = 2**63 - 1
_TABLE_SEEDS = 10**9
# Enough for each scenario from both ends. Generated tables all have the same room.
_MATCHES_CHECKED = 4

ThingT = TypeVar("ThingT")


def opponent_in(game: Game) -> Opponent:
    if opponent := OPPONENTS[game]:
        return opponent
    played = " and ".join(each.title for each in GAMES.values() if OPPONENTS[each])
    raise Refusal(f"The computer does not play {game.title}, only {played}.")


@dataclass(frozen=True)
class Series:
    terms: Opening
    """Its side A is the first army, whichever end that has in a match. Its setup is not used."""
    matches: int
    seed: int

    @cached_property
    def text(self) -> str:
        return compact({"terms": self.terms.as_json(), "matches": self.matches, "seed": self.seed})

    @classmethod
    def read(cls, text: str) -> Self:
        data = json.loads(text)
        return cls(read_opening(data["terms"]), data["matches"], data["seed"])

    @staticmethod
    def end_of(army: Side, number: int) -> Side:
        """Matches count from 0, and go in pairs: one table, from both ends. It is its own inverse."""
        return other(army) if number % 2 else army

    @cached_property
    def _first_table(self) -> int:
        return Random(f"series {self.seed}").randrange(_TABLE_SEEDS)

    def dice_seed(self, number: int) -> int:
        return 2 * self._first_table + number

    def opening_of(self, number: int) -> Opening:
        def seated(by_army: Mapping[Side, ThingT]) -> dict[Side, ThingT]:
            return {end: by_army[self.end_of(end, number)] for end in SIDES}

        return replace(
            self.terms,
            names=seated(self.terms.names),
            armies=seated(self.terms.armies),
            computers=seated(self.terms.computers),
            # Seeds that follow one another take a game's scenarios in turn.
            setup=opponent_in(self.terms.game).setup(self._first_table + number // 2),
        )

    @cached_property
    def prices(self) -> dict[Side, list[int]] | None:
        """Of one copy of each entry, under the match's rulings. None where points cannot weigh the units."""
        armies = (
            self.terms.armies[side].model_copy(update={"rulings": self.terms.rulings}) for side in SIDES
        )
        first, second = ([unit.points or 0 for unit in army.check().units] for army in armies)
        return {"A": first, "B": second} if any(first) and any(second) else None

    def worth(self, army: Side, entry: int) -> int:
        """Without prices every unit counts as one, as squads are matched by their number."""
        return self.prices[army][entry] if self.prices else 1


def marked(contender: Contender, mark: str) -> Contender:
    """Under a name that tells it from the other at either end."""
    return replace(contender, name=f"{contender.name[: limits.NAME_LENGTH - len(mark) - 3]} ({mark})")


def _check_size(contender: Contender) -> None:
    army, units = contender.army, GAMES[contender.army.game].words.units
    require(army.size, f"“{army.name}” has no {units}.")
    require(
        army.size <= MOST_UNITS,
        f"“{army.name}” has {army.size} {units}. A simulation takes at most {MOST_UNITS} a side.",
    )


def series_of(
    first: Contender,
    second: Contender,
    rulings: Rulings,
    levels: tuple[Level, Level],
    matches: int,
    seed: int,
) -> Series:
    """Raises `Refusal` if these armies cannot play one."""
    game = GAMES[first.army.game]
    _check_size(first)
    _check_size(second)
    if first.name == second.name:
        first, second = marked(first, "first"), marked(second, "second")
    terms = opening_of(game, first, second, rulings, REFEREES[game].setup_type())
    series = Series(replace(terms, computers={"A": levels[0], "B": levels[1]}), matches, seed)
    for number in range(min(matches, _MATCHES_CHECKED)):
        referee = series.opening_of(number).referee
        if why := referee.unplayable():
            raise Refusal(why)
        referee.start()
    return series
