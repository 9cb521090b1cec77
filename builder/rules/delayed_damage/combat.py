"""What an attack does: the one source for the cards, the referee and the odds."""

from dataclasses import dataclass

from builder.rules.delayed_damage.card import FIGURES, Card

DIE_SIDES = 4
ATTACK_DICE = 4
COMMAND_NEEDS = 3
MOST_TOKENS = 2
ENERGY_HEAT = 1


@dataclass(frozen=True)
class Figures:
    attack: int
    defense: int
    damage: int
    speed: int


@dataclass(frozen=True)
class Condition:
    """A unit as it stands."""

    card: Card
    clicks: int = 0
    heat: int = 0
    pending: int = 0

    @property
    def clicks_left(self) -> int:
        return max(0, len(self.card.dial) - self.clicks)

    @property
    def doomed(self) -> bool:
        """Its pending damage will eliminate it at the end of the turn."""
        return 0 < self.clicks_left <= self.pending

    @property
    def heat_room(self) -> int:
        return max(0, self.card.heat_limit - self.heat) if self.card.is_mech else 0

    @property
    def overheated(self) -> bool:
        return self.card.is_mech and not self.heat_room

    @property
    def figures(self) -> Figures:
        """The present click with the modifiers of the present heat. Pending damage changes nothing."""
        click = self.card.dial[min(self.clicks, len(self.card.dial) - 1)]
        level = self.card.heat_level(self.heat)
        return Figures(*(max(0, getattr(click, key) + getattr(level, key)) for key in FIGURES))


@dataclass(frozen=True)
class Shot:
    """The figures of one attack, fixed before the dice: heat taken for it does not change them."""

    attack: int
    damage: int
    defense: int
    armor: int = 0

    @classmethod
    def between(cls, attacker: Condition, target: Condition) -> "Shot":
        figures = attacker.figures
        return cls(figures.attack, figures.damage, target.figures.defense, target.card.armor)

    def margin(self, roll: int, heat: int = 0) -> int:
        return roll + self.attack + self.damage + heat - self.defense

    def dealt(self, roll: int, heat: int = 0) -> int:
        """The damage before armor."""
        return max(0, min(self.damage, self.margin(roll, heat)))

    def through(self, dealt: int, adjust: int = 0) -> int:
        """What becomes pending: the damage after armor, then the players' adjustment for other abilities."""
        return max(0, max(0, dealt - self.armor) + adjust)


def heat_from_hit(attacker: Card, target: Condition, through: int) -> int:
    if attacker.damage_type != "energy" or through <= 0:
        return 0
    return min(ENERGY_HEAT, target.heat_room)
