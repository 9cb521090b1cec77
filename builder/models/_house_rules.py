from builder.models.design import JsonDesign
from builder.rules.full_mech._house_rules import FullMechHouseRules
from builder.rules.mechstorm._house_rules import MechstormHouseRules


class HouseRulesDesign(JsonDesign):
    """Its `KIND` is one of `hangar.HOUSE_RULES_KINDS`."""

    NOUN = "rule set"

    class Meta:
        abstract = True


class MechRulesDesign(HouseRulesDesign):
    KIND = "mech-rules"
    GAME = "full-mech"
    CONTENT = FullMechHouseRules


class StormRulesDesign(HouseRulesDesign):
    KIND = "storm-rules"
    GAME = "mechstorm"
    CONTENT = MechstormHouseRules
