"""What the pages that add designs to an army share."""

from django.db.models import QuerySet

from builder.forms._table import EDITORS
from builder.models import ArmyList, Refused
from builder.rules import limits
from builder.rules.game import Game

ARMIES_OFFERED = 50


def armies_of(hangar_id: int, game: Game) -> QuerySet[ArmyList]:
    """Those outside the bin, the latest first."""
    return ArmyList.objects.filter(hangar_id=hangar_id, game_key=game.key, deleted=None).order_by("-updated")


def join(army: ArmyList, op: str) -> None:
    """Does what the army's editor would for that button, and saves it."""
    editor = EDITORS[army.game]["army"](army)
    editor.operate(op)
    if editor.content is None:
        raise Refused(f"“{army.name}” already has {limits.UNITS_AN_ARMY} {army.game.words.units}.")
    army.commit(editor.content, army.revision)
