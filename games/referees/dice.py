"""Where a referee gets its dice and cards: from a file, from the players' hands, or from the app.

A referee asks for each batch as it comes to need it. When the players have not entered it yet, `Wanted`
stops the action; the dice pad asks for that batch, and the action is then played again from its start.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from games.referees.refusals import Refusal, require

_SUITS = {"H": ("hearts", "♥"), "D": ("diamonds", "♦"), "C": ("clubs", "♣"), "S": ("spades", "♠")}
CARDS = 0
Throw = tuple[int, int | str]
"""What the app once rolled or drew: the die's sides (or `CARDS`), and the result."""


@dataclass(frozen=True)
class Figure:
    """One number of an outcome. 0 to 1 is asked as a tick box; `names` makes it a choice, from `low` up."""

    label: str
    high: int
    low: int = 0
    names: tuple[str, ...] = ()


@dataclass(frozen=True)
class Roll:
    label: str
    sides: int
    count: int
    explodes: bool = False
    each: tuple[str, ...] = ()


@dataclass(frozen=True)
class Draw:
    label: str
    cards: tuple[str, ...]

    def face(self, card: str) -> tuple[str, str]:
        """A playing card's suit, and what its button says: `10S` is ("spades", "10♠")."""
        suit, sign = _SUITS.get(card[-1], ("", ""))
        return suit, card[:-1] + sign if suit else card.capitalize()


class Wanted(Refusal):
    """The action needs something that has not been entered. In a file, that is a refusal."""

    def __init__(self, message: str, what: Roll | Draw | tuple[Figure, ...], has_outcome: bool) -> None:
        super().__init__(message)
        self.what = what
        self.has_outcome = has_outcome


class Dice:
    """Gives out what was entered, in order. Past that, `chance` rolls if there is one.

    `returned` holds app rolls that were undone. They come up again before any new one, so an undo never
    buys a second try, and there is no seed that could leak.

    `live` is set for an action that is being entered. Only then is an outcome held to what dice could give:
    files hold outcomes that were logged without that check, and those must replay.
    """

    def __init__(
        self,
        results: Sequence[int] = (),
        card: str | None = None,
        outcome: Sequence[int] | None = None,
        chance: Random | None = None,
        returned: Sequence[Throw] = (),
        live: bool = False,
    ) -> None:
        self.live = live
        self.results = list(results)
        self.card = card
        self.told = None if outcome is None else list(outcome)
        self.returned = list(returned)
        self.thrown: list[Throw] = []
        self._chance = chance
        self._dice_used = self._figures_used = 0
        self._card_used = self._has_outcome = False

    def roll(self, label: str, sides: int, count: int = 1, each: Sequence[str] = ()) -> tuple[int, ...]:
        """`label` says what the batch is for: "Large laser, to hit on 4+". `each` names its single dice."""
        roll = Roll(label, sides, count, each=tuple(each))
        return tuple(self._next(roll) for _ in range(count))

    def one(self, label: str, sides: int) -> int:
        return self.roll(label, sides)[0]

    def exploding(self, label: str, sides: int, count: int) -> tuple[tuple[int, ...], ...]:
        """Each die with its rerolls: the top face rolls again, without limit. `((6, 6, 2), (4,))`."""
        roll = Roll(label, sides, count, explodes=True)
        chains = []
        for _ in range(count):
            chain = [self._next(roll)]
            while chain[-1] == sides:
                chain.append(self._next(roll))
            chains.append(tuple(chain))
        return tuple(chains)

    def draw(self, label: str, cards: Sequence[str]) -> str:
        """One of the cards left in the deck; a file gives it as the action's `card`. Once an action."""
        self._card_used = True
        if self.card is None:
            if self._chance is None:
                raise Wanted("The card is missing.", Draw(label, tuple(cards)), self._has_outcome)
            self.card = str(self._throw(CARDS, cards, self._chance))
        require(self.card in cards, f"The card {self.card} is not in the deck.")
        return self.card

    def outcome(self, *figures: Figure) -> tuple[int, ...] | None:
        """Call this before rolling. If the players enter just the outcome it returns those figures, and
        the referee rolls nothing for them. Otherwise it returns None."""
        self._has_outcome = True
        if self.told is None:
            return None
        values = self.told[self._figures_used : self._figures_used + len(figures)]
        if len(values) < len(figures):
            raise Wanted(f"The outcome lacks a figure: {figures[len(values)].label}.", figures, True)
        self._figures_used += len(figures)
        for figure, value in zip(figures, values, strict=True):
            bounds = f"from {figure.low} to {figure.high}" if figure.low < figure.high else figure.low
            require(figure.low <= value <= figure.high, f"{figure.label} must be {bounds}, not {value}.")
        return tuple(values)

    def finish(self) -> None:
        spare = len(self.results) - self._dice_used
        require(not spare, f"This takes {self._dice_used} dice, not {len(self.results)}: {spare} too many.")
        require(self.card is None or self._card_used, "No card is drawn for this.")
        spare = len(self.told or ()) - self._figures_used
        require(not spare, f"This outcome has {self._figures_used} figures: {spare} too many.")

    def _next(self, roll: Roll) -> int:
        if self._dice_used == len(self.results):
            if self._chance is None:
                raise Wanted(f"A d{roll.sides} is missing: {roll.label}.", roll, self._has_outcome)
            self.results.append(int(self._throw(roll.sides, range(1, roll.sides + 1), self._chance)))
        result = self.results[self._dice_used]
        if not 1 <= result <= roll.sides:
            raise Refusal(f"A d{roll.sides} cannot show {result}: {roll.label}.")
        self._dice_used += 1
        return result

    def _throw(self, kind: int, faces: Sequence[int | str], chance: Random) -> int | str:
        for index, throw in enumerate(self.returned):
            if throw[0] == kind and throw[1] in faces:
                del self.returned[index]
                break
        else:
            throw = (kind, chance.choice(faces))
        self.thrown.append(throw)
        return throw[1]
