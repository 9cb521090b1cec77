"""A stock mech against its own frame, rearmed with the best loadout that its points can buy."""

from dataclasses import dataclass
from typing import Literal

from builder._pacing import give_way
from builder.rules.full_mech._prices import fights_of
from builder.rules.full_mech.construction import Build, build
from builder.rules.full_mech.loadout import Request, suggest
from builder.rules.full_mech.mech import Mech
from builder.rules.full_mech.rulings import DEFAULT_RULINGS
from builder.rules.full_mech.weapons import Arc
from games.referees.full_mech.duel import Estimate, Share, estimate

SEED = 1
FEWEST_FIGHTS, MOST_FIGHTS = 5, 200
# Counted and never timed, so that a set gives the same figures on any machine.
_WORK = 70_000
_WORK_A_TURN, _WORK_A_WEAPON, _WORK_A_DIE = 200, 8, 1
_SCOUTING_FIGHTS = 3
_SEARCH_STEPS = 20_000


@dataclass(frozen=True)
class Bout:
    stock: Build
    refit: Build
    result: Estimate

    @property
    def wins(self) -> Share:
        """The refit's."""
        return self.result.shares["A"]

    @property
    def draws(self) -> Share:
        return self.result.shares["draw"]

    @property
    def winner(self) -> Literal["refit", "stock", ""]:
        """One that wins more than half the fights, even at the far end of the margin."""
        ours, theirs = (each.chance - each.margin > 0.5 for each in (self.wins, self.result.shares["B"]))
        return "refit" if ours else "stock" if theirs else ""


def _stopped_clock() -> float:
    """`estimate` reads it after every fight, which is the moment to let other requests by."""
    give_way()
    return 0


def fight(stock: Mech, arcs: tuple[Arc, ...] = ("front",)) -> Bout:
    """Under the mech's own house rules, even if they leave it illegal. `suggest` may refuse."""
    before, distances = build(stock), fights_of(stock.figures)["close-in"]
    request = Request(mech=stock.but(weapons=()), distances=distances, points_limit=before.points, arcs=arcs)
    refit = suggest(request, most_steps=_SEARCH_STEPS).after

    def play(fights: int, seed: int) -> Estimate:
        terms = {"distance": distances[0], "seed": seed, "most_fights": fights}
        return estimate(refit.mech, stock, DEFAULT_RULINGS, closing=True, clock=_stopped_clock, **terms)

    # Fights that count for nothing tell how many can be afforded, so their results cannot bias that number.
    weapons = (*stock.weapons, *refit.mech.weapons)
    a_turn = _WORK_A_TURN + sum(_WORK_A_WEAPON + _WORK_A_DIE * max(w.line.dice, default=2) for w in weapons)
    affordable = int(_WORK / (a_turn * play(_SCOUTING_FIGHTS, SEED - 1).mean_turns))
    return Bout(before, refit, play(min(max(affordable, FEWEST_FIGHTS), MOST_FIGHTS), SEED))
