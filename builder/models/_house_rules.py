from builder.models.design import JsonDesign
from builder.rules._house_rules import HouseRules
from builder.rules.army import UnitReport
from builder.rules.full_mech._house_rules import FullMechHouseRules
from builder.rules.mechstorm._house_rules import MechstormHouseRules


class HouseRulesDesign(JsonDesign):
    """Its `KIND` is one of `hangar.HOUSE_RULES_KINDS`."""

    NOUN = "rule set"

    class Meta:
        abstract = True

    @classmethod
    def report_on(cls, record: HouseRules) -> UnitReport:
        touched = ", ".join(each.title for each in record.differences())
        return UnitReport(record.name, None, summary=record.summary, loadout=touched)


class MechRulesDesign(HouseRulesDesign):
    KIND = "mech-rules"
    GAME = "full-mech"
    CONTENT = FullMechHouseRules


class StormRulesDesign(HouseRulesDesign):
    KIND = "storm-rules"
    GAME = "mechstorm"
    CONTENT = MechstormHouseRules
