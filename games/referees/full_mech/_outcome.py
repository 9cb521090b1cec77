"""An attack entered as just its outcome: the figures asked for, and whether any dice could give them."""

from collections.abc import Sequence

from builder.rules.full_mech import combat
from builder.rules.full_mech.weapons import Weapon
from games.referees.dice import Dice, Figure
from games.referees.full_mech.turns import counted
from games.referees.refusals import require

_MOST_DEPTHS_ASKED = 5
_MOST_DAMAGE_TOLD = 9_999
_SIX = combat.laser_damage(combat.REROLL_FACE)


def _gun_totals(weapons: Sequence[Weapon], effective: float) -> set[int]:
    """Every total that the racks and autocannons can deal."""
    miss = set() if combat.number_to_hit(effective) == combat.AUTOMATIC else {0}
    totals = {0}
    for weapon in weapons:
        if not weapon.fires_as_laser:
            hits = {combat.hit_damage(weapon, face + 1) for face in range(combat.damage_die(weapon))}
            totals = {total + damage for total in totals for damage in hits | miss}
    return totals


def _figures(guns: set[int], laser_dice: int, depths: int, bounded: bool) -> list[Figure]:
    labels = ["Damage", *(f"Reroll damage, {counted(depth, 'row')} deeper" for depth in range(1, depths))]
    if not bounded:
        return [Figure(label, _MOST_DAMAGE_TOLD) for label in labels]
    highs = [max(guns) + _SIX * laser_dice, *[_SIX * laser_dice] * (depths - 1)]
    if laser_dice:
        # Rerolls have no limit, and the last figure takes all that would go deeper.
        highs[-1] = _MOST_DAMAGE_TOLD
    lows = [min(guns), *[0] * (depths - 1)]
    return [Figure(*figure) for figure in zip(labels, highs, lows, strict=True)]


def _require_possible(told: Sequence[int], figures: Sequence[Figure], guns: set[int], rolling: int) -> None:
    if not rolling:
        below, above = max(n for n in guns if n <= told[0]), min(n for n in guns if n >= told[0])
        require(told[0] in guns, f"These weapons cannot deal {told[0]}: the nearest are {below} and {above}.")
        return
    if len(told) == 1:
        return
    shares = [told[0] - total for total in guns if 0 <= told[0] - total <= _SIX * rolling]
    require(shares, f"These weapons cannot deal {told[0]} before their rerolls.")
    # The most sixes that the figures so far allow, as each die that rolls again only widens the rest.
    rolling = min(rolling, max(shares) // _SIX)
    for figure, damage in zip(figures[1:], told[1:], strict=True):
        most = figure.high if rolling and figure is figures[-1] else _SIX * rolling
        require(
            damage <= most,
            f"{figure.label} can be at most {most}, not {damage}: "
            f"only a six rolls again, and it first does {_SIX} damage on the row before.",
        )
        rolling = min(rolling, damage // _SIX)


def damage_told(
    weapons: Sequence[Weapon], effective: float, deepest_row: int, dice: Dice
) -> tuple[int, ...] | None:
    """The damage by depth, if the players enter it in place of the dice."""
    laser_dice = sum(combat.laser_dice(weapon, effective) for weapon in weapons if weapon.fires_as_laser)
    depths = min(deepest_row + 1, _MOST_DEPTHS_ASKED) if laser_dice else 1
    bounded = dice.live and dice.told is not None
    guns = _gun_totals(weapons, effective) if bounded else {0}
    figures = _figures(guns, laser_dice, depths, bounded)
    told = dice.outcome(*figures)
    if told and bounded:
        _require_possible(told, figures, guns, laser_dice)
    return told
