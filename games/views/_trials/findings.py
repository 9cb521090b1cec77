"""What play says of a price report's finding. The line in question is always side A."""

from dataclasses import dataclass
from typing import Literal

from games._simulation.tally import Tally
from games.models import Trial

Answer = Literal["borne-out", "opposite", "unclear"]
_HEADLINES: dict[Answer, str] = {
    "borne-out": "Play bears this out",
    "opposite": "Play says the opposite",
    "unclear": "Play cannot tell",
}
_AT_THE_NEW_PRICE: dict[Answer, str] = {
    "borne-out": "At {price} it is still too {verdict}.",
    "opposite": "At {price} it is too {opposite}.",
    "unclear": "At {price} neither force is clearly ahead.",
}


@dataclass(frozen=True)
class Finding:
    """Of a finished trial."""

    trial: Trial

    def _answer(self, tally: Tally) -> Answer:
        if not tally.leader:
            return "unclear"
        return (
            "borne-out" if (tally.leader == "A") == (self.trial.asked["verdict"] == "cheap") else "opposite"
        )

    @property
    def answer(self) -> Answer:
        return self._answer(self.trial.tallies[0])

    @property
    def headline(self) -> str:
        return _HEADLINES[self.answer]

    @property
    def at_the_new_price(self) -> str:
        if len(self.trial.tallies) < 2:
            return ""
        verdict, price = self.trial.asked["verdict"], self.trial.asked["prices"][1]
        words = _AT_THE_NEW_PRICE[self._answer(self.trial.tallies[1])]
        return words.format(price=price, verdict=verdict, opposite="dear" if verdict == "cheap" else "cheap")
