from typing import Any, ClassVar

from django.db import models

from builder.models._holder import Holder
from builder.models.item import Item
from builder.rules.game import Game
from builder.rules.records import Record
from builder.rules.table import GAMES


class Design(Holder, Item):
    """A thing of one game that is edited apart from any army."""

    GAME: ClassVar[str]
    IS_UNIT: ClassVar[bool] = False
    """Whether the game's armies are lists of these."""

    class Meta:
        abstract = True

    @property
    def game(self) -> Game:
        return GAMES[self.GAME]


class JsonDesign(Design):
    """A design kept whole, as its record's JSON: nothing ever queries its parts."""

    data = models.JSONField()

    class Meta:
        abstract = True

    def _read_content(self) -> Record:
        return self.CONTENT.model_validate(self.data)

    def _columns(self, content: Any) -> dict[str, Any]:
        return {"data": content.as_json()}
