from builder.drawing.epishell._portraits import portrait
from builder.printing._live.face import Face
from builder.printing.epishell._cards import DEFENSES, card_for
from builder.printing.order import Order
from builder.rules.army import Copy
from builder.rules.epishell.army import EpishellArmy
from builder.rules.epishell.shell import Shell


def face_of(shell: Shell, army: EpishellArmy) -> Face:
    card = card_for(Copy(shell, None, ""), {}, Order(army))
    weapons = [
        (line, list(zip(DEFENSES, line.cells[4:], strict=True))) for line in card.weapons if line.cells
    ]
    context = {"card": card, "weapons": weapons}
    return Face(portrait(shell.shell_class, army.colours), shell.shell_class.capitalize(), context)
