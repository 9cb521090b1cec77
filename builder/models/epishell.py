from builder.models.design import JsonDesign
from builder.rules.army import UnitReport
from builder.rules.epishell.catalogue import Catalogue
from builder.rules.epishell.hexmap import HexMap


class CatalogueDesign(JsonDesign):
    KIND = "catalogue"
    GAME = "epishell"
    CONTENT = Catalogue
    PRINTS = False

    @classmethod
    def report_on(cls, record: Catalogue) -> UnitReport:
        return UnitReport(record.name, None, summary=record.summary)


class MapDesign(JsonDesign):
    KIND = "map"
    GAME = "epishell"
    CONTENT = HexMap

    @classmethod
    def report_on(cls, record: HexMap) -> UnitReport:
        return UnitReport(record.name, None, summary=record.summary)
