from builder.forms.army import ArmyForm
from builder.forms.delayed_damage.card import CardEditor
from builder.forms.design_army import DesignArmyEditor
from builder.forms.editor import Editor
from builder.forms.fields import number
from builder.rules.delayed_damage.army import DelayedDamageArmy


class OrdersArmyForm(ArmyForm):
    orders = number(DelayedDamageArmy, "orders", "Orders a turn")


class CardArmyEditor(DesignArmyEditor):
    FORM = OrdersArmyForm


EDITORS: dict[str, type[Editor]] = {"army": CardArmyEditor, "card": CardEditor}
