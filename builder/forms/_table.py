"""Each game's editors, by the kind of item."""

from builder.forms.delayed_damage.editors import EDITORS as DELAYED_DAMAGE
from builder.forms.editor import Editor
from builder.forms.epishell.editors import EDITORS as EPISHELL
from builder.forms.full_mech.editors import EDITORS as FULL_MECH
from builder.forms.mechstorm.editors import EDITORS as MECHSTORM
from builder.rules._by_game import ByGame

EDITORS: ByGame[dict[str, type[Editor]]] = ByGame(
    full_mech=FULL_MECH, mechstorm=MECHSTORM, delayed_damage=DELAYED_DAMAGE, epishell=EPISHELL
)
