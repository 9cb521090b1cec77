"""A Full Mech attack in figures: what each weapon needs, its dice, and the target's record."""

from collections.abc import Iterator

from builder.drawing.full_mech.damage import damage_diagram
from builder.rules.full_mech import combat
from games._lessons.contract import Figure
from games._lessons.figures import Die, Throw, dice_of, records_figure, table_figure
from games._lessons.full_mech.maps import Played
from games.referees.full_mech._on_table import sight_between
from games.referees.full_mech._sight import Sight
from games.referees.full_mech.aiming import Range, need, range_of, weapon_obstacle
from games.referees.full_mech.referee import FullMechReferee
from games.referees.full_mech.state import FullMechState
from games.referees.full_mech.threshold import System, systems_at_risk

_RECORD_WIDTH = 280


def aim(referee: FullMechReferee, state: FullMechState, target: str) -> tuple[Sight, Range]:
    """From the active mech."""
    seen = sight_between(referee, state, state.activation.unit, target)
    return seen, range_of(seen.attack(target), state.activation.ran, referee.rulings)


def prospects(referee: FullMechReferee, state: FullMechState, targets: list[str], caption: str) -> Figure:
    aims = [aim(referee, state, target) for target in targets]
    rows = (
        (
            weapon.name,
            *(
                weapon_obstacle(referee, state, number, str(seen.arc), span) or need(weapon, span.effective)
                for seen, span in aims
            ),
        )
        for number, weapon in enumerate(referee.unit(state.activation.unit).weapons, 1)
    )
    return table_figure(("Weapon", *(f"At {referee.unit(target).name}" for target in targets)), rows, caption)


def throws(referee: FullMechReferee, beat: Played) -> Iterator[Throw]:
    """One for each weapon that fired."""
    batches, (_, span) = iter(beat.batches), aim(referee, beat.before, beat.action.target)
    needed = combat.number_to_hit(span.effective)
    for number in beat.action.weapons:
        weapon, batch = referee.unit(beat.before.activation.unit).weapons[number - 1], next(batches)
        if weapon.fires_as_laser:
            damage = sum(map(combat.laser_damage, batch.faces))
            yield Throw(weapon.name, dice_of(batch, combat.laser_damage), f"{damage or 'no'} damage")
            continue
        to_hit = [] if needed == combat.AUTOMATIC else dice_of(batch, lambda face: face >= needed)
        if to_hit and not to_hit[0].counts:
            yield Throw(weapon.name, to_hit, "a miss")
            continue
        batch = next(batches) if to_hit else batch
        (face,) = batch.faces
        dice = [*to_hit, Die(batch.sides, face, follows=bool(to_hit))]
        yield Throw(weapon.name, dice, f"{combat.hit_damage(weapon, face)} damage")


def at_risk(referee: FullMechReferee, beat: Played) -> list[tuple[System, int]]:
    """Each system of a threshold check, with its die."""
    check = beat.before.check
    assert check
    systems = systems_at_risk(referee.unit(check.unit), beat.before.units[check.unit], check, referee.rulings)
    return list(zip(systems, beat.batches[0].faces, strict=True))


def record(referee: FullMechReferee, beat: Played, caption: str, with_before: bool = False) -> Figure:
    unit = beat.action.target
    whole, was, now = referee.undamaged[unit], beat.before.units[unit], beat.after.units[unit]
    shown = {"before": was, "after": now} if with_before else {"after": now}
    records = {
        f"{referee.unit(unit).name}, {when}": damage_diagram(
            whole.armor,
            whole.body,
            width=_RECORD_WIDTH,
            left=(mech.armor, mech.body),
            before=(was.armor, was.body),
        )
        for when, mech in shown.items()
    }
    return records_figure(records, caption)
