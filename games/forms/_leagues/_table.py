"""What each game adds to the form of a league's terms."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from builder.models import Design
from builder.models._house_rules import MechRulesDesign, StormRulesDesign
from builder.models.epishell import CatalogueDesign
from builder.rules._by_game import ByGame
from builder.rules._house_rules import STANDARD_NAME


@dataclass(frozen=True)
class Figures:
    """A key of its armies that one of the organiser's own designs can fill."""

    model: type[Design]
    key: str = "house_rules"
    label: str = "House rules"
    usual: str = STANDARD_NAME


@dataclass(frozen=True)
class GameTerms:
    figures: Figures | None = None
    numbers: Mapping[str, str] = field(default_factory=dict)
    """Labels of its armies' further keys."""


GAME_TERMS: ByGame[GameTerms] = ByGame(
    full_mech=GameTerms(Figures(MechRulesDesign)),
    mechstorm=GameTerms(Figures(StormRulesDesign)),
    delayed_damage=GameTerms(numbers={"orders": "Orders a turn"}),
    epishell=GameTerms(
        Figures(CatalogueDesign, "catalogue", "Catalogue", "Starter set (ours)"), {"squad_size": "Squad size"}
    ),
)
