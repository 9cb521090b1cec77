"""When there is nothing left to play for."""

from games.players._contract import Decision
from games.players.full_mech._field import Field, points_of
from games.players.full_mech._quarry import march_of
from games.players.full_mech._shots import shots
from games.referees.contract import other
from games.referees.play import Concede, End

MOST_TURNS_TO_HOLD_OUT = 10


def _can_attack(field: Field) -> bool:
    """Whether the side could do harm even to an enemy that stood still."""
    armed, ways = [each for each in field.ours if each.is_armed], field.survey.ways
    held = set(ways.stretches_of(points_of(field.theirs)))
    stretches = zip(armed, ways.stretches_of(points_of(armed)), strict=True)
    return any(
        me.guns.by_step[0] or march_of(field, me)
        for me, stretch in stretches
        if me.engine and stretch in held
    ) or any(next(shots(field, me, me.place, False, field.theirs), None) for me in armed)


def ending(field: Field) -> Decision | None:
    """A side that can do no more harm concedes, unless it can win or draw by lasting to a near turn limit.
    If neither side can, it is a draw, or the side that is behind concedes. None names itself the winner."""
    side = field.side
    if _can_attack(Field(field.survey, field.state, other(side))):
        is_lasting = field.ends_within(MOST_TURNS_TO_HOLD_OUT) and field.leader != other(side)
        if is_lasting or any(each.is_armed for each in field.ours):
            return None
        return Decision(Concede(side=side), "No mech on this side can do any more damage.")
    if _can_attack(field):
        return None
    leader = field.leader if field.referee.turn_limit else None
    if not leader:
        return Decision(End(winner="draw"), "Neither side can get another shot, so the match is a draw.")
    behind = "Neither side can get another shot, and this one would lose at the turn limit."
    return None if leader == side else Decision(Concede(side=side), behind)
