"""Where a Full Mech match stands."""

from typing import Annotated, Literal

from pydantic import StrictBool

from builder.rules import limits
from builder.rules._personal import unwritten
from builder.rules.full_mech import frame
from builder.rules.full_mech.mech import MOST_MASS, Mech
from builder.rules.full_mech.rulings import FullMechRulings
from builder.rules.full_mech.weapons import MOST_AMMO_MASS
from builder.rules.records import whole
from games.referees.contract import SIDES, Frozen, Side, State, UnitId, other
from games.referees.refusals import Refusal
from games.tabletop._places import Place

Boxes = tuple[Annotated[int, whole(0, MOST_MASS)], ...]
WeaponNumber = Annotated[int, whole(1, limits.WEAPONS_A_MECH)]
# House rules allow 99 shots, and 99 more for each ton.
_MOST_AMMO = 99 * (1 + MOST_AMMO_MASS)
CORE_SYSTEMS = {"head": "Head", "shielding": "Reactor Shielding", "power_core": "Power Core"}


class MechState(Frozen):
    armor: Boxes
    body: Boxes
    ammo: tuple[Annotated[int, whole(0, _MOST_AMMO)] | None, ...]
    working: tuple[StrictBool, ...]
    """One for each weapon."""
    fcs: Annotated[int, whole(0, MOST_MASS)]
    engine_hits: Annotated[int, whole(0, 2)] = 0
    head: StrictBool = True
    shielding: StrictBool = True
    power_core: StrictBool = True
    status: Literal["ready", "acted", "skipped"] = "ready"
    skips_next: StrictBool = False

    @property
    def destroyed(self) -> bool:
        return not (self.power_core and any(self.body))

    @property
    def ready(self) -> bool:
        return self.status == "ready" and not self.destroyed

    @property
    def weapons_lost(self) -> list[int]:
        return [number for number, works in enumerate(self.working, 1) if not works]

    @property
    def core_lost(self) -> list[str]:
        return [name for key, name in CORE_SYSTEMS.items() if not getattr(self, key)]

    def engine(self, mech: Mech) -> int:
        return frame.engine_ratings(mech.engine)[self.engine_hits]


def undamaged(mech: Mech, rulings: FullMechRulings) -> MechState:
    return MechState(
        armor=frame.armor_layers(mech.mass, mech.armor),
        body=frame.body_rows(mech.body, rulings),
        ammo=tuple(weapon.shots for weapon in mech.weapons),
        working=(True,) * len(mech.weapons),
        fcs=mech.fcs,
    )


class Activation(Frozen):
    unit: UnitId
    ran: StrictBool = False
    fired: tuple[WeaponNumber, ...] = ()
    targets: tuple[UnitId, ...] = ()


class Check(Frozen):
    """A threshold check that is due."""

    unit: UnitId
    number: Annotated[int, whole(4, 6)]
    bonus: Annotated[int, whole(0, 1)] = 0

    @property
    def terms(self) -> str:
        return f"at {self.number}+{' with +1 on each die' if self.bonus else ''}"


class Struck(Frozen):
    """The latest target's boxes before the attack, so that the board can show where the damage went."""

    unit: UnitId
    armor: Boxes
    body: Boxes


class OnTable(Frozen):
    places: dict[UnitId, Place | None]
    """None until a mech is placed. A wreck keeps its place."""
    ready: tuple[Side, ...] = ()
    """The sides that have finished placing."""

    def moved(self, unit: str, place: Place) -> "OnTable":
        return self.changed(places={**self.places, unit: place})


class FullMechState(State):
    units: dict[UnitId, MechState]
    chooser: Side | None = None
    """The winner of the initiative roll, until it goes first or defers."""
    to_act: Side | None = None
    """None between turns."""
    active: Activation | None = None
    check: Check | None = None
    struck: Struck | None = None
    table: OnTable | None = unwritten(None)

    @property
    def on_table(self) -> OnTable:
        if self.table is None:
            raise Refusal("This match is not on the app's table.")
        return self.table

    @property
    def placing(self) -> bool:
        return self.table is not None and len(self.table.ready) < len(SIDES)

    def place(self, unit: str) -> Place:
        if place := self.on_table.places[unit]:
            return place
        raise Refusal(f"{unit} has yet to be placed.")

    def standing_places(self, but: str | None = None) -> dict[str, Place]:
        """Those of the mechs that are placed and not destroyed."""
        places = self.on_table.places.items()
        return {
            unit: place for unit, place in places if place and unit != but and not self.units[unit].destroyed
        }

    @property
    def activation(self) -> Activation:
        if self.active is None:
            raise Refusal("No mech is active. Activate one first.")
        return self.active

    def with_unit(self, unit: str, mech: MechState) -> "FullMechState":
        return self.changed(units={**self.units, unit: mech})

    def ready(self, side: Side) -> list[str]:
        # Stored keys come back in any order.
        units = (unit for unit, mech in self.units.items() if unit[0] == side and mech.ready)
        return sorted(units, key=lambda unit: int(unit[1:]))

    def handed_to(self, side: Side) -> "FullMechState":
        """The next activation is that side's, or the other's if it has none left, or nobody's."""
        return self.changed(to_act=next((each for each in (side, other(side)) if self.ready(each)), None))

    def decided(self) -> "FullMechState":
        standing = {unit[0] for unit, mech in self.units.items() if not mech.destroyed}
        if len(standing) == len(SIDES):
            return self
        winner = standing.pop() if standing else "draw"
        return self.changed(winner=winner, chooser=None, to_act=None, active=None, check=None)
