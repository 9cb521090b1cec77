from typing import Literal

from builder._pacing import paced
from builder.rules.army import Army, Listed, Report, UnitReport
from builder.rules.full_mech.construction import build
from builder.rules.full_mech.mech import Mech
from builder.rules.full_mech.rulings import DEFAULT_RULINGS, FullMechRulings
from builder.rules.game import Game, Words


class ListedMech(Mech, Listed):
    pass


def report_on(mech: Mech, rulings: FullMechRulings = DEFAULT_RULINGS) -> UnitReport:
    built = build(mech, rulings)
    facts = {
        "class": built.weight_class,
        "mass_used": built.mass_used,
        "armor_layers": list(built.armor_layers),
        "body_rows": list(built.body_rows),
    }
    return UnitReport(mech.name, built.points, built.problems, built.summary, built.loadout, facts)


class FullMechArmy(Army[ListedMech]):
    game: Literal["full-mech"] = "full-mech"
    rulings: FullMechRulings = DEFAULT_RULINGS

    def check(self) -> Report:
        return self.priced(tuple(report_on(unit, self.rulings) for unit in paced(self.units)))


GAME = Game(
    key="full-mech",
    title="Full Mech",
    tagline="Design every ton yourself, then peel the enemy's armor layer by layer.",
    army=FullMechArmy,
    rulings=FullMechRulings,
    words=Words(unit="mech", units="mechs"),
    starting_limit=1000,
)
