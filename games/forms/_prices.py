"""What a price report can be asked, and the prices that its buttons try."""

import re
from collections.abc import Mapping

from django.http import QueryDict

from builder.drawing._price_charts import MOST_SERIES
from builder.forms.fields import choice
from builder.forms.odds.settings import SettingsForm, switch
from builder.rules.full_mech._figures import Figures
from builder.rules.full_mech._prices import code_of, fights_of, steps_of
from builder.rules.mechstorm.rulings import MechstormRulings

EVERY_FIGHT = "all"
CHARTED = tuple(f"line{number}" for number in range(1, MOST_SERIES + 1))
_TRIAL = re.compile(r"([a-z0-9.-]+)=([1-9][0-9]?)")


def fight_title(key: str) -> str:
    return key.replace("-", " ").capitalize()


class LinesForm(SettingsForm):
    def __init__(self, query: QueryDict, figures: Figures) -> None:
        fights = [(EVERY_FIGHT, "All three"), *((key, fight_title(key)) for key in fights_of(figures))]
        distances = [(step, f'{step}"') for step in steps_of(figures)]
        lines = [("", "None"), *((code_of(line), line.title) for line in figures.lines.values())]
        super().__init__(query)
        self.fields |= {
            "fight": choice("Fight to judge by", fights, initial=EVERY_FIGHT),
            "arcs": choice("Arcs paid for", [("front", "Front only"), ("all", "All three")], initial="front"),
            **{name: choice(f"Line {name[-1]}", lines, required=False) for name in CHARTED},
            "distance": choice("Range of a long fight", distances, initial=12),
        }
        for name, field in self.fields.items():
            self.query.setdefault(name, str(field.initial or ""))


class TypesForm(SettingsForm):
    RULINGS = MechstormRulings
    RULINGS_OFFERED = ("cost_per",)

    cover = switch("Every target is in cover")


def spell_trial(prices: Mapping[str, int]) -> str:
    return " ".join(f"{code}={price}" for code, price in prices.items())


def read_trial(text: str) -> dict[str, int]:
    """Prices by `Offer.code`. Empty if any of it cannot be read."""
    found = [_TRIAL.fullmatch(each) for each in text.split()]
    return {each[1]: int(each[2]) for each in found if each} if all(found) else {}
