from fractions import Fraction

from builder.rules.full_mech import frame
from builder.rules.full_mech._live import CORE, rows_of
from builder.rules.full_mech.army import FullMechArmy
from builder.rules.full_mech.construction import build
from builder.rules.full_mech.mech import Mech
from builder.rules.full_mech.rulings import FullMechRulings
from games._damage.contract import Damage, DamageRules, Part
from games.referees.full_mech._forces import Forces
from games.referees.full_mech.state import FullMechState

_ENGINE_HITS = 2


def _parts_of(mech: Mech, army: FullMechArmy) -> list[Part]:
    prices, (armor, body) = mech.figures.prices, rows_of(mech, army.rulings)
    engine = prices.engine * frame.engine_mass(mech.mass, mech.engine, army.rulings)
    core = ("shielding", "core") if army.rulings.core_systems == "on" else ()
    parts = [
        *(Part(row.key, row.label, row.size, Fraction(prices.armor)) for row in armor),
        *(Part(row.key, row.label, row.size, Fraction(prices.body)) for row in body),
        Part("engine", "Engine hits", _ENGINE_HITS * bool(mech.engine), Fraction(engine, _ENGINE_HITS)),
        Part("fcs", "FCS", mech.fcs, Fraction(prices.fcs)),
        *(Part(key, CORE[key], 1, Fraction(prices.body)) for key in core),
        *(
            Part(f"weapon{number}", f"{weapon.name} {number}", 1, Fraction(weapon.points))
            for number, weapon in enumerate(mech.weapons, 1)
        ),
    ]
    return [part for part in parts if part.boxes]


def _whole_body(mech: Mech, rulings: FullMechRulings) -> Damage:
    return {row.key: row.size for row in rows_of(mech, rulings)[1]}


def _read(referee: Forces, state: FullMechState, unit: str) -> Damage:
    whole, mech = referee.undamaged[unit], state.units[unit]
    rows = {
        f"{kind}{row}": boxes - left
        for kind in ("armor", "body")
        for row, (boxes, left) in enumerate(zip(getattr(whole, kind), getattr(mech, kind), strict=True), 1)
    }
    # A correction can take the Power Core even where the rulings give it no box.
    wreck = _whole_body(referee.unit(unit), referee.rulings) if mech.destroyed else {}
    return {
        **rows,
        **wreck,
        "engine": mech.engine_hits,
        "fcs": whole.fcs - mech.fcs,
        "shielding": int(not mech.shielding),
        **{f"weapon{number}": 1 for number in mech.weapons_lost},
    }


def _applied(referee: Forces, state: FullMechState, unit: str, damage: Damage) -> FullMechState:
    whole = state.units[unit]

    def rows(kind: str) -> tuple[int, ...]:
        return tuple(boxes - damage.get(f"{kind}{n}", 0) for n, boxes in enumerate(getattr(whole, kind), 1))

    mech = whole.changed(
        armor=rows("armor"),
        body=rows("body"),
        engine_hits=damage.get("engine", 0),
        fcs=whole.fcs - damage.get("fcs", 0),
        shielding="shielding" not in damage,
        working=tuple(f"weapon{number}" not in damage for number in range(1, len(whole.working) + 1)),
    )
    return state.with_unit(unit, mech)


RULES = DamageRules(
    _parts_of,
    lambda mech, army: build(mech, army.rulings).points,
    lambda mech, army: (_whole_body(mech, army.rulings), {"core": 1}),
    _read,
    _applied,
    what_carries="Lost armor, body, weapons, FCS, engine and Reactor Shielding stay lost. "
    "Ammunition and the Head come back free.",
    prices="A box, a weapon or an FCS costs what it does in the designer. An engine hit costs half the "
    "engine, Reactor Shielding one body box, and a new mech its full price.",
)
