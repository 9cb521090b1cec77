"""A record to fill in by pen, with boxes enough for the heaviest mech that follows the rules' advice."""

from dataclasses import replace

from builder.drawing.full_mech.arcs import arc_diagram
from builder.drawing.full_mech.damage import lay_out
from builder.printing._page_foot import REMINDERS_HEIGHT, page_foot
from builder.printing._text import set_name
from builder.printing.document import Sheet
from builder.printing.full_mech._armory import damages, guns_go_by_size, weapon_tables
from builder.printing.full_mech.cards import CORE_SYSTEMS, ROOMY, System
from builder.printing.full_mech.reminders import reminders
from builder.printing.full_mech.weapon_lines import _columns
from builder.printing.order import Order
from builder.printing.parts import Head, artwork, boxes
from builder.rules.full_mech._house_rules import figures_of
from builder.rules.full_mech.army import FullMechArmy
from builder.rules.full_mech.combat import BAND_INCHES
from builder.rules.full_mech.frame import armor_layers, body_rows

_MASS, _ARMOR, _BODY, _FCS, _SHOTS = 200, 100, 40, 5, 10
_DIAGRAM_UNITS = 412
_ABOVE_WEAPONS, _FOR_EACH_GUN = 118, 27
_GAP = "____"


def blank_sheet(order: Order[FullMechArmy]) -> Sheet:
    rulings, paper = order.army.rulings, order.paper
    figures = tuple((label, "") for label in ("walk", "run · turns", "tons", "points"))
    subtitle = f"Pilot {4 * _GAP} armor {_GAP} body {_GAP} engine {_GAP}"
    core = tuple(System(boxes(1), name, effect) for name, effect in CORE_SYSTEMS.items())
    diagram = lay_out(armor_layers(_MASS, _ARMOR), body_rows(_BODY, rulings), width=_DIAGRAM_UNITS)
    plain = Head("Full Mech · record sheet", "", subtitle, figures, colours=order.army.colours)
    head, in_force = (
        replace(plain, house_rules=set_name(order.army.house_rules)),
        figures_of(order.army.house_rules),
    )
    by_line = not guns_go_by_size(in_force)
    above = _ABOVE_WEAPONS + head.height - plain.height + _FOR_EACH_GUN * by_line
    weapons = int((paper.height - above - REMINDERS_HEIGHT) // ROOMY.weapon_height)
    context = {
        **page_foot(paper, above + weapons * ROOMY.weapon_height, reminders(rulings)),
        "head": head,
        "by_line": by_line,
        "tables": weapon_tables(in_force),
        "damages": damages(in_force),
        "diagram": artwork(diagram.svg),
        "drive": (
            System(boxes(1), "Engine hit", f'walk {_GAP}", run {_GAP}" ({_GAP} turns)'),
            System(boxes(1), "Second hit", "cannot move"),
            System(boxes(_FCS), "FCS", "one target each"),
        ),
        "core": core if rulings.core_systems == "on" else (),
        "ranges": _columns(BAND_INCHES * max(line.bands for line in in_force.lines.values())),
        "numbers": range(1, weapons + 1),
        "arcs": artwork(arc_diagram(())),
        "ammunition": boxes(_SHOTS),
    }
    return Sheet("Blank record sheet", "builder/full_mech/sheet_blank.html", context)
