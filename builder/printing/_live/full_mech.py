from builder.drawing.full_mech.schematic import _picture
from builder.printing._live.face import Face
from builder.printing.full_mech.cards import CORE_SYSTEMS
from builder.printing.full_mech.weapon_lines import _BAND_ENDS, RANGE_STEPS, weapon_line
from builder.rules.full_mech._live import CORE, rows_of
from builder.rules.full_mech.army import FullMechArmy, ListedMech
from builder.rules.full_mech.frame import weight_class


def face_of(mech: ListedMech, army: FullMechArmy) -> Face:
    armor, body = rows_of(mech, army.rulings)
    lines = (weapon_line(number, weapon, False, None) for number, weapon in enumerate(mech.weapons, 1))
    core = [(key, name, CORE_SYSTEMS[name]) for key, name in CORE.items()]
    context = {
        "armor": [row for row in armor if row.size],
        "body": body,
        "core": core if army.rulings.core_systems == "on" else (),
        "weapons": [
            (line, list(zip(_BAND_ENDS if line.in_bands else RANGE_STEPS, line.by_range, strict=False)))
            for line in lines
        ],
    }
    return Face(
        _picture(mech, army.colours, is_small=True), f"{mech.mass} t {weight_class(mech.mass)}", context
    )
