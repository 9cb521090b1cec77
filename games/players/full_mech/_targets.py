"""How a veteran splits a mech's fire."""

from collections.abc import Sequence

from games.players._contract import Decision
from games.players.full_mech import _words
from games.players.full_mech._field import Field, Fighter
from games.players.full_mech._judgment import gain, worth
from games.players.full_mech._shots import Shot, chance_to_destroy

_SURE_ENOUGH = 0.85
_MOST_WEAPONS_SPARED = 6
_WORTH_TELLING = 0.05


def _a_box(field: Field, shot: Shot) -> float:
    return worth(field, shot.target) / shot.target.boxes


def _split(field: Field, me: Fighter, shot: Shot, others: Sequence[Shot]) -> Shot:
    """Without the weapons that do more to another target, or that this one's destruction does not need."""
    elsewhere = {n: max(each.means.get(n, 0) * _a_box(field, each) for each in others) for n in shot.means}
    if (chance_to_destroy(field, me, shot) or 0) < _WORTH_TELLING:
        better = [
            n for n, mean in shot.means.items() if round(elsewhere[n] - mean * _a_box(field, shot), 6) > 0
        ]
        return shot.without(better) if len(better) < len(shot.means) else shot
    spare = sorted(
        (n for n in shot.means if elsewhere[n]), key=lambda n: round(shot.means[n] / elsewhere[n], 6)
    )
    for number in spare[:_MOST_WEAPONS_SPARED]:
        fewer = shot.without([number])
        if fewer.means and (chance_to_destroy(field, me, fewer) or 0) >= _SURE_ENOUGH:
            shot = fewer
    return shot


def best_attack(field: Field, me: Fighter, shots: Sequence[Shot]) -> Decision:
    def value(shot: Shot) -> float:
        share, destroys = shot.mean / shot.target.boxes, chance_to_destroy(field, me, shot)
        if destroys is None:
            destroys = share > 1
        return round(float(worth(field, shot.target) * gain(field, min(share, 1), destroys)), 6)

    whole = shot = max(shots, key=value)
    others = [each for each in shots if each is not shot]
    if others and me.mech.fcs - len(field.state.activation.targets) > 1:
        shot = _split(field, me, shot, others)
    words, destroys = _words.firing(field, me, shot), chance_to_destroy(field, me, shot) or 0
    if destroys >= _WORTH_TELLING:
        percent = round(100 * destroys) if destroys == 1 else min(99, round(100 * destroys))
        words += f", and its chance to destroy it is {percent}%"
    elif others and all(shot.target.boxes < each.target.boxes for each in others):
        words += f": with {shot.target.boxes} boxes, that is the weakest of its targets"
    if len(shot.means) < len(whole.means):
        words += ", keeping the rest for another target"
    return Decision(shot.attack, f"{words}.")
