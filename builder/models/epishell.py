from builder.models.design import JsonDesign
from builder.rules.epishell.catalogue import Catalogue
from builder.rules.epishell.hexmap import HexMap


class CatalogueDesign(JsonDesign):
    KIND = "catalogue"
    GAME = "epishell"
    CONTENT = Catalogue
    PRINTS = False


class MapDesign(JsonDesign):
    KIND = "map"
    GAME = "epishell"
    CONTENT = HexMap
