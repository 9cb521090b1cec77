from builder.forms._house_rules.full_mech import MechRulesEditor
from builder.forms.design_army import DesignArmyEditor
from builder.forms.editor import Editor
from builder.forms.full_mech.designer import Designer

EDITORS: dict[str, type[Editor]] = {
    "army": DesignArmyEditor,
    "mech": Designer,
    "mech-rules": MechRulesEditor,
}
