from builder.rules._by_game import ByGame
from games._film.contract import AnyCamera
from games._film.epishell import EpishellCamera
from games._film.full_mech import FullMechCamera
from games.files.opening import Opening

CAMERAS: ByGame[type[AnyCamera] | None] = ByGame(
    full_mech=FullMechCamera, mechstorm=None, delayed_damage=None, epishell=EpishellCamera
)


def camera_for(opening: Opening) -> AnyCamera | None:
    """None unless the app holds the match's map."""
    kind = CAMERAS[opening.game]
    camera = kind(opening.referee) if kind else None
    return camera if camera and camera.has_map else None
