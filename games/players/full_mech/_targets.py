"""How a veteran splits a mech's fire."""

from collections.abc import Sequence

from games.players._contract import Decision
from games.players.full_mech import _words
from games.players.full_mech._field import Field, Fighter
from games.players.full_mech._judgment import gain, worth
from games.players.full_mech._shots import Shot, chance_to_destroy

_AMPLE = 1.4
"""Mean damage, in a target's boxes, beyond which weapons may be better spent on another."""
_SURE_ENOUGH = 0.8
_WORTH_TELLING = 0.05


def _best(field: Field, me: Fighter, shots: Sequence[Shot]) -> Shot:
    def value(shot: Shot, destroys: float | None) -> float:
        share = shot.mean / shot.target.boxes
        gained = gain(field, min(share, 1), share > 1 if destroys is None else destroys)
        return round(float(worth(field, shot.target) * gained), 6)

    # Exact odds are dear, so they are asked only while they could change the choice.
    hopes = sorted(((value(shot, shot.may_destroy), shot) for shot in shots), key=lambda pair: -pair[0])
    most, best = -1.0, hopes[0][1]
    for hope, shot in hopes if hopes[1:] else ():
        if hope > most and (exact := value(shot, chance_to_destroy(field, me, shot))) > most:
            most, best = exact, shot
    return best


def _split(field: Field, me: Fighter, shot: Shot, others: Sequence[Shot]) -> Shot:
    """Without the weapons that do more to another target, or that this one's destruction does not need."""
    a_box = {each.target.unit: worth(field, each.target) / each.target.boxes for each in (shot, *others)}
    elsewhere = {
        n: round(max(each.means.get(n, 0) * a_box[each.target.unit] for each in others) / mean, 6)
        for n, mean in shot.means.items()
    }
    if not shot.may_destroy:
        better = [n for n in shot.means if elsewhere[n] > round(a_box[shot.target.unit], 6)]
        return shot.without(better) if len(better) < len(shot.means) else shot
    fewer = shot
    for number in sorted(filter(elsewhere.get, shot.means), key=lambda n: -elsewhere[n]):
        if fewer.mean - shot.means[number] >= _AMPLE * shot.target.boxes + 1:
            fewer = fewer.without([number])
    destroys = None if fewer is shot else chance_to_destroy(field, me, fewer)
    return fewer if destroys is None or destroys >= _SURE_ENOUGH else shot


def best_attack(field: Field, me: Fighter, shots: Sequence[Shot]) -> Decision:
    whole = shot = _best(field, me, shots)
    others = [each for each in shots if each is not shot]
    if others and me.mech.fcs - len(field.state.activation.targets) > 1:
        shot = _split(field, me, shot, others)
    words, destroys = _words.firing(field, me, shot), chance_to_destroy(field, me, shot) or 0
    if destroys >= _WORTH_TELLING:
        percent = round(100 * destroys)
        words += f": the chance to destroy it is {'over 99' if percent == 100 else percent}%"
    elif others and all(shot.target.boxes < each.target.boxes for each in others):
        words += f": with {_words.boxes(shot.target)} left, that is the nearest to destruction"
    if len(shot.means) < len(whole.means):
        words += ", and the other weapons are better used elsewhere"
    return Decision(shot.attack, f"{words}.")
