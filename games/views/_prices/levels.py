"""The ranking and the outliers, which are alike in both games."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from builder.drawing._price_charts import level_bar
from builder.rules._price_levels import TOLERANCE, Offer, Rating
from games.forms._prices import spell_trial
from games.views._prices.figures import shown
from games.views._trials.findings import Finding

CHECKED = ("cheap", "dear")
"""Equal points buy no end of what is free, and play can add nothing about what does no damage."""
VERDICTS = {
    "free": "Free",
    "cheap": "Too cheap",
    "level": "Level",
    "dear": "Too dear",
    "useless": "No damage",
}


@dataclass(frozen=True)
class Ranked:
    rating: Rating
    note: str
    checked: Finding | None = None

    @property
    def verdict(self) -> str:
        return VERDICTS[self.rating.verdict]

    @property
    def can_be_checked(self) -> bool:
        return self.rating.verdict in CHECKED

    @property
    def bar(self) -> str:
        return level_bar(float(self.rating.ratio), float(TOLERANCE))

    @property
    def ratio(self) -> str:
        return f"{shown(self.rating.ratio)}×" if self.rating.offer.worth and self.rating.offer.price else ""

    @property
    def ratio_after(self) -> str:
        return f"{shown(self.rating.ratio_after)}×"

    @property
    def exact_price(self) -> str:
        return shown(self.rating.exact_price)

    @property
    def trial(self) -> str:
        price = self.rating.level_price
        return spell_trial({self.rating.offer.code: price}) if price else ""


def middle_of(ratings: Sequence[Rating]) -> Offer | None:
    return next((each.offer for each in ratings if each.level and each.ratio == 1), None)


def levels(ratings: Sequence[Rating], notes: dict[str, str], checked: dict[str, Finding]) -> dict[str, Any]:
    """`notes` says, by code, what the figures leave out of one offer in particular."""
    ranked = [Ranked(each, notes.get(each.offer.code, ""), checked.get(each.offer.code)) for each in ratings]
    trials = [each.trial for each in ranked if each.trial]
    return {
        "ranked": ranked,
        "outliers": [each for each in ranked if each.rating.verdict != "level"],
        "middle": middle_of(ratings),
        "trials": trials,
        "bounds": (shown(1 / TOLERANCE), shown(TOLERANCE)),
    }
