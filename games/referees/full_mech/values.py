"""What the players may correct, and what a corrected or loaded state must satisfy."""

from collections.abc import Iterator

from builder.rules.full_mech.mech import Mech
from games.referees._boxes import Boxes
from games.referees.contract import SIDES, Value, other, side_of
from games.referees.full_mech._forces import Forces
from games.referees.full_mech.state import CORE_SYSTEMS, FullMechState, MechState
from games.referees.refusals import require

_STATUSES = (("ready", "Yet to act"), ("acted", "Has acted"), ("skipped", "Sits out"))
_ENGINE_HITS = ((0, "Whole"), (1, "Halved"), (2, "Stopped"))
_ENGINE_BOXES = Boxes("Engine hits", choices=(0, 1, 2))
_ACTED_BOX = Boxes("Has acted", choices=("ready", "acted"))
_SKIPS_BOX = Boxes("Sits out the next turn")


def mech_values(unit: str, design: Mech, whole: MechState) -> Iterator[Value]:
    at = f"units.{unit}"

    def left(path: str, label: str, name: str, high: int = 1) -> Value:
        return Value(f"{at}.{path}", label, high, unit=unit, boxes=Boxes(name, left=True))

    for part, rows in (("armor", whole.armor), ("body", whole.body)):
        for row, boxes in enumerate(rows):
            name = f"{part.capitalize()} {row + 1}"
            yield left(f"{part}.{row}", f"{name}, boxes left", name, boxes)
    for index, weapon in enumerate(design.weapons):
        name = f"{weapon.name} {index + 1}"
        yield left(f"working.{index}", f"{name} works", f"{name} lost")
        if weapon.shots:
            shots = f"{name}, {weapon.line.shots_noun}"
            yield left(f"ammo.{index}", shots, shots, weapon.shots)
    yield left("fcs", "Working FCS", "FCS", design.fcs)
    yield Value(f"{at}.engine_hits", "Engine", unit=unit, choices=_ENGINE_HITS, boxes=_ENGINE_BOXES)
    for key, name in CORE_SYSTEMS.items():
        yield left(key, f"{name} works", f"{name} lost")
    yield Value(f"{at}.status", "This turn", unit=unit, choices=_STATUSES, boxes=_ACTED_BOX)
    yield Value(f"{at}.skips_next", _SKIPS_BOX.name, unit=unit, boxes=_SKIPS_BOX)


def match_values(referee: Forces, state: FullMechState) -> Iterator[Value]:
    sides = tuple((side, referee.names[side]) for side in SIDES)
    if not state.table:
        yield Value("turn", "Turn", max(state.turn, 999))
    elif state.turn:
        yield Value("turn", "Turn", referee.turn_limit or max(state.turn, 999), 1)
    if state.chooser:
        yield Value("chooser", "Winner of the initiative", choices=sides)
    if state.active:
        yield Value("active.ran", "Ran in this activation", unit=state.active.unit)
    elif state.to_act:
        yield Value("to_act", "Side to activate", choices=sides)
    if state.check:
        yield Value("check.number", "Threshold number", 6, 4, state.check.unit)
        yield Value("check.bonus", "Bonus to each threshold die", 1, 0, state.check.unit)


def settle(state: FullMechState) -> FullMechState:
    state = state.changed(struck=None)
    if state.check and state.units[state.check.unit].destroyed:
        state = state.changed(check=None)
    if state.active and state.units[state.active.unit].destroyed:
        state = state.changed(active=None, to_act=other(side_of(state.active.unit)))
    if (state.turn or state.to_act) and not (state.active or state.chooser):
        state = state.handed_to(state.to_act or "A")
    return state.decided()


def check(referee: Forces, state: FullMechState) -> None:
    require(state.units.keys() == referee.units.keys(), "The mechs are not those of the two armies.")

    def shape(mech: MechState) -> object:
        return len(mech.armor), len(mech.body), len(mech.working), [shots is None for shots in mech.ammo]

    for unit, mech in state.units.items():
        fits = shape(mech) == shape(referee.undamaged[unit])
        require(fits, f"The rows or weapons of {referee.label(unit)} do not fit its design.")
    for part in (state.active, state.check, state.struck):
        if part:
            referee.unit(part.unit)
    if state.struck:
        mech = state.units[state.struck.unit]
        fits = (len(state.struck.armor), len(state.struck.body)) == (len(mech.armor), len(mech.body))
        require(fits, f"The rows of {referee.label(state.struck.unit)} do not fit its design.")
    if state.active:
        require(state.to_act == side_of(state.active.unit), "The active mech is not of the side to act.")
    elif state.to_act:
        require(state.ready(state.to_act), "The side to act has no mech left to activate.")
    require(not (state.chooser and state.to_act), "The initiative cannot be open in the middle of a turn.")
