"""Distributions of damage as runs of floats: all the arithmetic that the odds need."""

from collections.abc import Iterable
from dataclasses import dataclass
from operator import add

# Far below what a float can add to 1, so dropping it changes no figure that we report.
NEGLIGIBLE = 1e-19


@dataclass(frozen=True, slots=True)
class Chances:
    """`run[i]` is the chance of `low + i`. They sum to less than 1 when they are one case among several."""

    low: int
    run: list[float]

    @classmethod
    def of(cls, outcomes: Iterable[tuple[int, float]]) -> "Chances":
        run: list[float] = []
        for outcome, chance in outcomes:
            run += [0.0] * (outcome + 1 - len(run))
            run[outcome] += chance
        return cls(0, run).trimmed()

    def trimmed(self) -> "Chances":
        run, start, stop = self.run, 0, len(self.run)
        while stop and run[stop - 1] < NEGLIGIBLE:
            stop -= 1
        while start < stop and run[start] < NEGLIGIBLE:
            start += 1
        return Chances(self.low + start, run[start:stop])

    def scaled(self, weight: float, shift: int = 0) -> "Chances":
        return Chances(self.low + shift, [chance * weight for chance in self.run]).trimmed()

    def merged(self, other: "Chances") -> "Chances":
        """Either this case or the other."""
        if not (self.run and other.run):
            return self if self.run else other
        first, second = (self, other) if self.low <= other.low else (other, self)
        start = second.low - first.low
        stop = start + len(second.run)
        run = first.run + [0.0] * (stop - len(first.run))
        run[start:stop] = map(add, run[start:stop], second.run)
        return Chances(first.low, run)

    def plus(self, die: "Chances") -> "Chances":
        """The sum of this and an independent die. Pass the shorter run as `die`."""
        run = [chance * die.run[0] for chance in self.run] + [0.0] * (len(die.run) - 1)
        for start, weight in enumerate(die.run):
            if start and weight:
                stop = start + len(self.run)
                run[start:stop] = [a + b * weight for a, b in zip(run[start:stop], self.run, strict=True)]
        return Chances(self.low + die.low, run).trimmed()

    def repeated(self, damage: int, chance: float) -> "Chances":
        """Adds `damage` again and again, each time with `chance`, as a die that explodes does."""
        run = [0.0] * damage + self.run + [0.0] * damage
        for index in range(damage, len(run)):
            run[index] += chance * run[index - damage]
        while max(run[-damage:]) >= NEGLIGIBLE:
            run += [chance * earlier for earlier in run[-damage:]]
        return Chances(self.low - damage, run).trimmed()

    def beyond(self, boxes: int, most: int) -> "Chances":
        """What is left after filling `boxes`, counted no higher than `most`."""
        low, run = self.low - boxes, self.run
        if run and low < 0:
            low, run = 0, [sum(run[: 1 - low]), *run[1 - low :]]
        if run and low + len(run) - 1 > most:
            kept = max(0, most - low)
            low, run = min(low, most), [*run[:kept], sum(run[kept:])]
        return Chances(low, run)

    def _parted(self, outcome: int) -> tuple["Chances", float]:
        """The cases below `outcome`, and the chance of the rest."""
        kept = max(0, outcome - self.low)
        return Chances(self.low, self.run[:kept]).trimmed(), sum(self.run[kept:])

    @property
    def mean(self) -> float:
        return sum((outcome * chance for outcome, chance in enumerate(self.run, self.low)), 0.0)

    def at_least(self, outcome: int) -> float:
        if self.run and outcome <= self.low:
            return 1.0
        return min(1.0, sum(self.run[max(0, outcome - self.low) :], 0.0))

    def from_zero(self, tail: float = 0.0) -> tuple[float, ...]:
        """The chance of 0, 1, 2, …, stopping once less than `tail` is left."""
        run, dropped = list(self.run), 0.0
        while len(run) > 1 and dropped + run[-1] < tail:
            dropped += run.pop()
        return (0.0,) * self.low + tuple(run)


NEVER = Chances(0, [])
NO_DAMAGE = Chances(0, [1.0])
