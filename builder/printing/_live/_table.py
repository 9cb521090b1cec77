from collections.abc import Callable
from typing import Any

from builder.printing._live import delayed_damage, epishell, full_mech, mechstorm
from builder.printing._live.face import Face
from builder.rules._by_game import ByGame

FACES: ByGame[Callable[[Any, Any], Face]] = ByGame(
    full_mech=full_mech.face_of,
    mechstorm=mechstorm.face_of,
    delayed_damage=delayed_damage.face_of,
    epishell=epishell.face_of,
)
