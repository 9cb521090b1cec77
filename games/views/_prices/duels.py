"""The duels are fought one a request, so the page fills as they come and no thread is held for long."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256
from typing import Any
from urllib.parse import urlencode

from django.core.cache import cache
from django.http import HttpRequest

from builder._pacing import paced
from builder.exchange.mech_code import write_code
from builder.forms.odds._sets import SetPick
from builder.rules._causes import Unreadable
from builder.rules.full_mech._house_rules import FullMechHouseRules
from builder.rules.full_mech.construction import Build
from builder.rules.full_mech.mech import Mech
from builder.rules.full_mech.samples import DESIGNS
from builder.rules.full_mech.weapons import Arc
from games.referees.full_mech._refits import SEED, Bout, fight
from games.referees.full_mech.duel import NEAREST, TURN_LIMIT, Share

KEPT_SECONDS = 24 * 60 * 60
TOO_CLOSE = "Not fought: too many loadouts are nearly equal to find the best."


@dataclass(frozen=True)
class Side:
    loadout: str
    points: int
    over: int
    """Tons over its chassis."""

    @classmethod
    def of(cls, built: Build) -> "Side":
        ammo = sum(weapon.ammo_mass for weapon in built.mech.weapons)
        loadout = built.loadout + f", {ammo}\N{NO-BREAK SPACE}t of ammo" * bool(ammo)
        return cls(loadout or "no weapons", built.points, max(0, -built.spare_mass))


@dataclass(frozen=True)
class Row:
    """All that the page shows of a bout. It is small, for the cache."""

    name: str
    mass: int
    stock: Side
    refit: Side
    wins: Share
    draws: Share
    winner: str
    query: str
    """Names both mechs to the compare page."""

    @classmethod
    def of(cls, bout: Bout) -> "Row":
        mech, sides = bout.stock.mech, (Side.of(bout.stock), Side.of(bout.refit))
        both = (bout.refit.mech.but(name=f"Best {mech.name}"), mech)
        query = urlencode({"mech": list(map(write_code, both))}, doseq=True)
        return cls(mech.name, mech.mass, *sides, bout.wins, bout.draws, bout.winner, query)

    @property
    def percent(self) -> float:
        return 100 * self.wins.chance

    @property
    def margin(self) -> float:
        return 100 * self.wins.margin

    @property
    def span(self) -> tuple[float, float]:
        return max(0, self.percent - self.margin), min(100, self.percent + self.margin)


@dataclass(frozen=True)
class Unfought:
    name: str
    why: str


def _row(stock: Mech, arcs: tuple[Arc, ...], lighter: Sequence[Row | Unfought]) -> Row | Unfought:
    # The optimiser's refusal is its slowest answer, and a heavier mech has more loadouts still.
    if all(isinstance(row, Row) for row in lighter):
        with suppress(Unreadable):
            return Row.of(fight(stock, arcs))
    return Unfought(stock.name, TOO_CLOSE)


def _compare_query(house_rules: FullMechHouseRules) -> str | None:
    """What the compare page must be told of the set. None if that is too much for an address."""
    if house_rules == house_rules.standard():
        return ""
    pick = SetPick(house_rules)
    return f"&{urlencode(pick.query)}" if pick.ref else None


def duels(request: HttpRequest, house_rules: FullMechHouseRules, arcs: tuple[Arc, ...]) -> dict[str, Any]:
    """Fights the first so many that `?duels=` asks for, and shows any more that are known."""
    wanted = {str(count): count for count in range(len(DESIGNS) + 1)}.get(request.GET.get("duels", ""), 0)
    content = sha256(repr((house_rules._figures, arcs)).encode()).hexdigest()
    rows: list[Row | Unfought] = []
    for number, mech in enumerate(paced(DESIGNS)):
        key = f"price-duel-{content}-{number}"
        if not (row := cache.get(key)):
            if number >= wanted:
                break
            cache.set(key, row := _row(mech.under(house_rules), arcs, rows), KEPT_SECONDS)
        rows.append(row)
    fought = [row for row in rows if isinstance(row, Row)]
    return {
        "rows": [*rows, *(Unfought(mech.name, "Not fought yet") for mech in DESIGNS[len(rows) :])],
        "done": len(rows),
        "fought": len(fought),
        "total": len(DESIGNS),
        "won": sum(row.winner == "refit" for row in fought),
        "lost": sum(row.winner == "stock" for row in fought),
        "illegal": sum(bool(row.stock.over) for row in fought),
        "rules_query": _compare_query(house_rules),
        "seed": SEED,
        "nearest": NEAREST,
        "turn_limit": TURN_LIMIT,
    }
