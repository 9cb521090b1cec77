"""What mypy cannot ask of a game: its templates, and an editor for each kind of thing that it stores."""

from django.conf import settings

from builder.forms._table import EDITORS
from builder.models.designs import designs_of
from builder.rules.game import Game
from builder.site.stopping import stop


def require_parts(game: Game) -> None:
    kinds = ["army", *(model.KIND for model in designs_of(game))]
    templates = [
        *(f"builder/{game.slug}/{kind}_{page}.html" for kind in kinds for page in ("editor", "view")),
        *(f"builder/odds/{game.slug}/{page}.html" for page in ("settings", "results")),
        f"builder/{game.slug}/live_sheet.html",
        f"games/{game.slug}/board.html",
    ]
    missing = [name for name in templates if not (settings.ASSETS / "templates" / name).is_file()]
    if missing := missing + [f"an editor for its {kind}" for kind in kinds if kind not in EDITORS[game]]:
        stop(f"{game.title} lacks {', '.join(missing)}.")
