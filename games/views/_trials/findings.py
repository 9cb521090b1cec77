"""What play says of a price report's finding. The line in question is always side A."""

from dataclasses import dataclass

from games.models import Trial

_READINGS = {"A": "too cheap", "B": "too dear", None: "about even"}


@dataclass(frozen=True)
class Finding:
    """Of a finished trial."""

    trial: Trial

    @property
    def _overshoots(self) -> bool:
        return {tally.leader for tally in self.trial.tallies} == {"A", "B"}

    @property
    def headline(self) -> str:
        """It speaks of each price that was played."""
        readings, prices = [_READINGS[each.leader] for each in self.trial.tallies], self.trial.asked["prices"]
        is_opposite = self.trial.tallies[0].leader and readings[0] != f"too {self.trial.asked['verdict']}"
        words = (
            f"{'Play says the opposite:' if is_opposite else 'In play it is'} {readings[0]} at {prices[0]}"
        )
        if len(readings) == 1:
            return words
        link = "but" if self._overshoots else "and still" if readings[0] == readings[1] else "and"
        return f"{words}, {link} {readings[1]} at {prices[1]}"

    @property
    def advice(self) -> str:
        if not self._overshoots:
            return ""
        return "A fair price lies between {} and {}.".format(*sorted(self.trial.asked["prices"]))
