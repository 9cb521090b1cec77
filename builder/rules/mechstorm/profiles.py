"""The six kinds of unit: their figures, their guns and what they may do."""

from dataclasses import dataclass
from typing import Literal, cast

from builder.rules._house_rules import slug_of
from builder.rules.mechstorm.rulings import MechstormRulings

UnitType = Literal["pup", "dog", "wolf", "titan", "fighter", "bomber"]
TYPES: tuple[UnitType, ...] = ("pup", "dog", "wolf", "titan", "fighter", "bomber")


@dataclass(frozen=True)
class Shots:
    """What one figure rolls to learn how many shots it has. With no dice it has one."""

    dice: int = 0
    sides: int = 0

    def __str__(self) -> str:
        return f"{self.dice if self.dice > 1 else ''}D{self.sides}" if self.dice else "1"

    @property
    def most(self) -> int:
        return self.dice * self.sides or 1


@dataclass(frozen=True)
class Profile:
    type: str
    """One of `TYPES`, unless house rules add it. Then it is a player's text, as `title` is."""
    plural: str
    role: str
    figures: int
    shields: int
    range: int
    shots: Shots
    needs: tuple[int, int, int, int, int, int]
    """The roll that damages each of `TYPES` in the open."""
    cost: int
    move: str = 'up to 6"'
    jumps: bool = False
    flies: bool = False
    bombs: bool = False
    like: UnitType | None = None
    """Set for a type that house rules add."""
    own_title: str = ""

    @property
    def kind(self) -> UnitType:
        """The standard type that it acts as, is shot at as and is drawn as."""
        return self.like or cast(UnitType, self.type)

    @property
    def slug(self) -> str:
        return slug_of(self.type)

    @property
    def title(self) -> str:
        """What one unit is called: Pups, but Wolf."""
        return self.own_title or (self.plural if self.figures > 1 else self.type).capitalize()

    @property
    def against(self) -> tuple[tuple[UnitType, int], ...]:
        return tuple(zip(TYPES, self.needs, strict=True))

    @property
    def recharges(self) -> bool:
        return not self.flies

    @property
    def toughness(self) -> int:
        """The damage that destroys a fresh unit."""
        return self.shields + self.figures

    @property
    def actions(self) -> tuple[str, ...]:
        choices = (
            (True, f"Move {self.move} and shoot"),
            (self.jumps, 'Jump up to 12"'),
            (self.recharges, "Recharge D3 shields"),
            (self.bombs, 'Make a bombing run of up to 12"'),
        )
        return tuple(words for allowed, words in choices if allowed)

    def points(self, rulings: MechstormRulings) -> int:
        return self.cost * (self.figures if rulings.cost_per == "figure" else 1)


# fmt: off
PROFILES: dict[UnitType, Profile] = {profile.kind: profile for profile in (
    Profile("pup", "pups", "Cheap, many and slow to kill",
            5, 6, 12, Shots(), (4, 5, 6, 6, 6, 6), 3, jumps=True),
    Profile("dog", "dogs", "A pack with plenty of shots",
            3, 6, 18, Shots(1, 3), (3, 4, 5, 6, 6, 6), 5, jumps=True),
    Profile("wolf", "wolves", "A lone hunter with long reach",
            1, 6, 24, Shots(1, 6), (2, 3, 4, 5, 6, 6), 6, jumps=True),
    Profile("titan", "titans", "Slow, huge, and in range of everything",
            1, 12, 48, Shots(2, 6), (2, 3, 4, 4, 5, 5), 22),
    Profile("fighter", "fighters", "Clears the sky, and never stands still",
            1, 6, 18, Shots(1, 6), (3, 4, 5, 6, 4, 4), 6, move='12"', flies=True),
    Profile("bomber", "bombers", "Hits everything under its path",
            1, 6, 18, Shots(1, 3), (2, 3, 4, 4, 5, 5), 7, move='up to 12"', flies=True, bombs=True),
)}
# fmt: on
