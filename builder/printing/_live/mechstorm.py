from builder.drawing.mechstorm.icons import unit_icon
from builder.printing._live.face import Face
from builder.printing.mechstorm.sheets import _card
from builder.printing.order import Order
from builder.rules.army import Copy
from builder.rules.mechstorm.army import MechstormArmy, Unit


def face_of(unit: Unit, army: MechstormArmy) -> Face:
    card = _card(Copy(unit, None, ""), {}, Order(army))
    return Face(unit_icon(unit.profile.kind, army.colours), unit.profile.title, {"card": card})
