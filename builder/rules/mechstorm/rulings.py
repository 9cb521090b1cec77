from typing import Literal

from builder.rules.rulings import Rulings, ruling


class MechstormRulings(Rulings):
    cost_per: Literal["unit", "figure"] = ruling(
        "Costs",
        "The text's table abbreviates what a cost buys. By the figure, five pups or three dogs cost 15 "
        "points instead of 3 and 5; the other units are single figures and do not change.",
        {"unit": "Pay for each unit", "figure": "Pay for each figure"},
    )
    spare_activations: Literal["carry-on", "lost"] = ruling(
        "Spare activations",
        "The counters can come off while a card still has activations left. If those carry on, a side's "
        "last unit may act several times on one card.",
        {"carry-on": "Carry on when the counters come off", "lost": "Are lost when the counters come off"},
    )


DEFAULT_RULINGS = MechstormRulings()
