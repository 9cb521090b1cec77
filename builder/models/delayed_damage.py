from builder.models.design import JsonDesign
from builder.rules.army import UnitReport
from builder.rules.delayed_damage.army import report_on
from builder.rules.delayed_damage.card import Card


class CardDesign(JsonDesign):
    KIND = "card"
    GAME = "delayed-damage"
    CONTENT = Card
    IS_UNIT = True

    @classmethod
    def report_on(cls, record: Card) -> UnitReport:
        return report_on(record)
