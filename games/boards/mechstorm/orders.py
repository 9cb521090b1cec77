"""What the chosen unit can do now, with the odds of each attack."""

from dataclasses import dataclass

from django.http import QueryDict

from builder.rules.figures import percent
from builder.rules.mechstorm import odds
from builder.rules.mechstorm.combat import number_needed
from games.boards.mechstorm.units import Shown
from games.referees.contract import other, side_of
from games.referees.mechstorm.referee import MechstormReferee
from games.referees.mechstorm.state import StormState


@dataclass(frozen=True)
class Target:
    unit: Shown
    chosen: bool
    odds: odds.Odds
    needed: int | None = None
    is_friend: bool = False

    @property
    def destroy(self) -> str:
        return percent(self.odds.destroy)


@dataclass(frozen=True)
class Orders:
    unit: Shown
    edge: str | None
    out_of_turn: bool
    cover: bool
    targets: list[Target]
    bombing: bool
    """Whether a bomber's targets are for a run, and not for its guns."""

    @property
    def may_recharge(self) -> bool:
        profile = self.unit.profile
        return profile.recharges and profile.shields > 0 and not self.unit.now.in_reserve


def _volleys(shooter: Shown, enemies: list[Shown], picks: QueryDict, cover: bool) -> list[Target]:
    chosen = next((enemy for enemy in enemies if enemy.id == picks.get("target")), None)
    return [
        Target(
            enemy,
            enemy is (chosen or enemies[0]),
            odds.volley(shooter.profile, enemy.profile, cover, shooter.now.figures, enemy.now.strength),
            number_needed(shooter.profile, enemy.profile, cover),
        )
        for enemy in enemies
    ]


def orders_for(
    referee: MechstormReferee, state: StormState, units: dict[str, Shown], picks: QueryDict
) -> Orders | None:
    """For the unit picked, which may be out of turn, or else the only one that the card can activate."""
    ready = state.ready(state.to_act) if state.to_act else []
    picked = units.get(picks.get("unit", ""))
    if picked is None or not picked.now.figures:
        if len(ready) != 1:
            return None
        picked = units[ready[0]]
    side, cover = side_of(picked.id), "cover" in picks
    bombing = picked.profile.bombs and picks.get("attack") == "bomb"
    if bombing:
        under = set(picks.getlist("targets"))
        targets = [
            Target(
                units[unit],
                unit in under,
                odds.bombing(units[unit].now.strength),
                None,
                side_of(unit) == side,
            )
            for unit in referee.bomb_targets(state, side)
        ]
    else:
        targets = _volleys(picked, [units[unit] for unit in state.on_table(other(side))], picks, cover)
    return Orders(picked, state.home_of(side), picked.id not in ready, cover, targets, bombing)
