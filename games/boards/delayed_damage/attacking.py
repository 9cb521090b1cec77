"""The two steps of an attack: each target with its odds, then each amount of heat with its damage."""

from dataclasses import dataclass, replace

from django.http import QueryDict

from builder.drawing.delayed_damage.tracks import effects
from builder.rules.delayed_damage.card import MOST_FIGURE
from builder.rules.delayed_damage.combat import Shot
from builder.rules.delayed_damage.odds import Forecast, forecast
from builder.rules.figures import percent
from games.boards.delayed_damage.units import ShownUnit
from games.boards.fields import number_in


@dataclass(frozen=True)
class Target:
    unit: ShownUnit
    odds: Forecast

    @property
    def destroy(self) -> str:
        return percent(self.odds.destroy)

    @property
    def destroy_with_heat(self) -> str:
        return percent(self.odds.destroy_with_heat)


@dataclass(frozen=True)
class Aim:
    attacker: ShownUnit
    targets: list[Target]
    target: Target


def aim(ready: list[ShownUnit], enemies: list[ShownUnit], picks: QueryDict) -> Aim:
    attacker = next((unit for unit in ready if unit.id == picks.get("unit")), ready[0])
    targets = [Target(enemy, forecast(attacker.stands, enemy.stands)) for enemy in enemies]
    worthwhile = next((each for each in targets if not each.unit.stands.doomed), targets[0])
    target = next((each for each in targets if each.unit.id == picks.get("target")), worthwhile)
    return Aim(attacker, targets, target)


@dataclass(frozen=True)
class HeatOption:
    heat: int
    damage: int
    is_wasted: bool
    """Less heat does as much."""
    eliminates: bool
    heat_after: int
    cost: str


@dataclass(frozen=True)
class Choice:
    attacker: ShownUnit
    target: ShownUnit
    dice: tuple[int, ...]
    adjust: int
    most_adjust = MOST_FIGURE

    @property
    def roll(self) -> int:
        return sum(self.dice)

    @property
    def shot(self) -> Shot:
        return Shot.between(self.attacker.stands, self.target.stands)

    @property
    def margin(self) -> str:
        return str(self.shot.margin(self.roll)).replace("-", "−")

    @property
    def options(self) -> list[HeatOption]:
        shot, attacker, target = self.shot, self.attacker.stands, self.target.stands
        options: list[HeatOption] = []
        for heat in range(attacker.heat_room + 1):
            damage = shot.through(shot.dealt(self.roll, heat), self.adjust)
            heated = replace(attacker, heat=attacker.heat + heat)
            cost = (
                "no orders until it vents"
                if heated.overheated
                else effects(heated.card.heat_level(heated.heat))
            )
            is_wasted = bool(options) and options[-1].damage == damage
            eliminates = not target.doomed and replace(target, pending=target.pending + damage).doomed
            options.append(HeatOption(heat, damage, is_wasted, eliminates, heated.heat, cost))
        return options


def adjustment(picks: QueryDict) -> int:
    number = number_in(picks.get("adjust", ""))
    return number if isinstance(number, int) and abs(number) <= MOST_FIGURE else 0
