"""The kinds of design, and how to find the right one."""

from builder.models._house_rules import HouseRulesDesign, MechRulesDesign, StormRulesDesign
from builder.models.delayed_damage import CardDesign
from builder.models.design import Design
from builder.models.epishell import CatalogueDesign, MapDesign
from builder.models.full_mech import MechDesign
from builder.rules.game import Game
from builder.rules.records import Record

DESIGNS: tuple[type[Design], ...] = (
    MechDesign,
    CardDesign,
    CatalogueDesign,
    MapDesign,
    MechRulesDesign,
    StormRulesDesign,
)


def designs_of(game: Game) -> list[type[Design]]:
    return [model for model in DESIGNS if game.key == model.GAME]


def unit_design_of(game: Game) -> type[Design] | None:
    return next((model for model in designs_of(game) if model.IS_UNIT), None)


def _house_rules_design_of(game: Game) -> type[HouseRulesDesign] | None:
    return next((model for model in designs_of(game) if issubclass(model, HouseRulesDesign)), None)


def design_for(record: Record) -> type[Design]:
    return next(model for model in DESIGNS if isinstance(record, model.CONTENT))
