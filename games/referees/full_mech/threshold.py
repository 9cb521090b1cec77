"""The threshold check: a die for each working system."""

from dataclasses import dataclass

from builder.rules.full_mech.mech import Mech
from builder.rules.full_mech.rulings import FullMechRulings
from games.referees.contract import Step
from games.referees.dice import Dice, Figure
from games.referees.full_mech._forces import Forces
from games.referees.full_mech.state import CORE_SYSTEMS, Check, FullMechState, MechState
from games.referees.refusals import Refusal


@dataclass(frozen=True)
class System:
    kind: str
    """weapon, fcs, engine, or a key of `CORE_SYSTEMS`."""
    name: str
    lost_on: int
    """The face of the die, with the check's bonus allowed for."""
    index: int = 0


def systems_at_risk(design: Mech, mech: MechState, check: Check, rulings: FullMechRulings) -> list[System]:
    """In the order of their dice."""
    face = check.number - check.bonus
    systems = [
        System("weapon", f"{weapon.name} {index + 1}", face, index)
        for index, weapon in enumerate(design.weapons)
        if mech.working[index]
    ]
    systems += [System("fcs", f"FCS {n + 1}" if mech.fcs > 1 else "FCS", face) for n in range(mech.fcs)]
    if mech.engine(design):
        systems.append(System("engine", "Engine", face))
    if rulings.core_systems == "on" and check.number < 6:
        systems += [System(key, name, face + 1) for key, name in CORE_SYSTEMS.items() if getattr(mech, key)]
    return systems


def _lose(system: System, design: Mech, mech: MechState) -> tuple[MechState, str]:
    match system.kind:
        case "weapon":
            working = tuple(works and index != system.index for index, works in enumerate(mech.working))
            return mech.changed(working=working), f"{system.name} is lost."
        case "fcs":
            return mech.changed(fcs=mech.fcs - 1), f"An FCS is lost, leaving {mech.fcs - 1}."
        case "engine":
            hit = mech.changed(engine_hits=mech.engine_hits + 1)
            return hit, f"The engine drops from {mech.engine(design)} to {hit.engine(design)}."
        case "head" if mech.status == "ready":
            return mech.changed(head=False, status="skipped"), "The Head is lost: it sits out this turn."
        case "head":
            return mech.changed(head=False, skips_next=True), "The Head is lost: it sits out the next turn."
        case "shielding":
            return mech.changed(shielding=False), "The Reactor Shielding is lost: it can no longer run."
    return mech.changed(power_core=False), "The Power Core is lost."


def threshold(referee: Forces, state: FullMechState, dice: Dice) -> Step[FullMechState]:
    check = state.check
    if check is None:
        raise Refusal("No threshold check is due.")
    design, mech, name = referee.unit(check.unit), state.units[check.unit], referee.label(check.unit)
    systems = systems_at_risk(design, mech, check, referee.rulings)
    lines = [f"{name} makes a threshold check {check.terms}."]

    told = dice.outcome(*(Figure(f"{system.name} is lost", 1) for system in systems))
    if told is None:
        each = [f"{system.name}, lost on {system.lost_on}+" for system in systems]
        rolled = list(zip(systems, dice.roll("Threshold check", 6, len(systems), each), strict=True))
        lost = [system for system, face in rolled if face >= system.lost_on]
        if rolled:
            faces = (
                f"{s.name}: {face} {'≥' if face >= s.lost_on else '<'} {s.lost_on}" for s, face in rolled
            )
            lines.append(f"{'; '.join(faces)}.")
    else:
        lost = [system for system, gone in zip(systems, told, strict=True) if gone]

    for system in lost:
        mech, line = _lose(system, design, mech)
        lines.append(line)
    if not lost:
        lines.append("Every system holds.")
    if mech.destroyed:
        lines.append(f"{name} is destroyed.")
    state = state.with_unit(check.unit, mech).changed(check=None)
    if state.to_act and not state.active:
        # A correction removed the attacker, and this mech may have been the next to act.
        state = state.handed_to(state.to_act)
    return Step(state.decided(), tuple(lines))
