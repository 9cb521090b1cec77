from builder.forms._house_rules.editor import HouseRulesEditor
from builder.forms.design_army import DesignArmyEditor
from builder.forms.editor import Editor
from builder.forms.full_mech.designer import Designer

EDITORS: dict[str, type[Editor]] = {
    "army": DesignArmyEditor,
    "mech": Designer,
    "mech-rules": HouseRulesEditor,
}
