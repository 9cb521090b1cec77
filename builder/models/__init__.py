from builder.models._following import Following
from builder.models._house_rules import HouseRulesDesign, MechRulesDesign, StormRulesDesign
from builder.models._live_game import LiveGame, LiveMark
from builder.models._photo import Photo
from builder.models._tag import Tag
from builder.models.army import ArmyList, Entry
from builder.models.delayed_damage import CardDesign
from builder.models.deleted_design import DeletedDesign
from builder.models.design import Design
from builder.models.epishell import CatalogueDesign, MapDesign
from builder.models.full_mech import MechDesign, Mount
from builder.models.hangar import Hangar
from builder.models.item import Item, Refused, Stale, Version
from builder.models.receipt import Receipt
from builder.models.share import Share
from builder.models.sign_in import SignInAttempt

__all__ = [
    "ArmyList",
    "CardDesign",
    "CatalogueDesign",
    "DeletedDesign",
    "Design",
    "Entry",
    "Following",
    "Hangar",
    "HouseRulesDesign",
    "Item",
    "LiveGame",
    "LiveMark",
    "MapDesign",
    "MechDesign",
    "MechRulesDesign",
    "Mount",
    "Photo",
    "Receipt",
    "Refused",
    "Share",
    "SignInAttempt",
    "Stale",
    "StormRulesDesign",
    "Tag",
    "Version",
]
