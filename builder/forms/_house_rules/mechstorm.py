from builder.forms._house_rules.editor import HouseRulesEditor


class StormRulesEditor(HouseRulesEditor):
    pass
