"""Mechstorm's record sheets: a card for each unit, two abreast."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import zip_longest

from builder.drawing.mechstorm.icons import unit_icon
from builder.printing.document import Sheet
from builder.printing.order import Damage, Order
from builder.printing.parts import Head, artwork, boxes, count_lines, fill_pages
from builder.printing.reference import reference_sheet
from builder.rules.army import Copy
from builder.rules.mechstorm.army import GAME, MechstormArmy, Unit
from builder.rules.mechstorm.combat import number_needed
from builder.rules.mechstorm.profiles import PROFILES, Profile
from builder.rules.mechstorm.rulebook import sections_under

LAYOUTS = {"cards": "Eight units a page"}
STYLESHEETS = ("builder/mechstorm/sheets.css",)

# Millimetres, as sheets.css has them: a card without its name, and the room for that.
_CARD_HEIGHT = 50
_NAME_WIDTH = 76
_LINE_HEIGHTS = {12: 5.0, 8: 3.4}


@dataclass(frozen=True)
class UnitCard:
    name: str
    profile: Profile
    points: int
    shields: str
    figures: str
    entered: str
    counter: str
    destroyed: bool

    @property
    def icon(self) -> str:
        return artwork(unit_icon(self.profile.type))

    @property
    def needs(self) -> list[tuple[str, int, int]]:
        """Against each type: in the open, and in cover."""
        return [
            (kind, number_needed(self.profile, target), number_needed(self.profile, target, cover=True))
            for kind, target in PROFILES.items()
        ]

    @property
    def name_size(self) -> int:
        return 12 if count_lines(self.name, 12, _NAME_WIDTH) == 1 else 8

    @property
    def height(self) -> float:
        lines = count_lines(self.name, self.name_size, _NAME_WIDTH)
        return _CARD_HEIGHT + max(5, lines * _LINE_HEIGHTS[self.name_size])


def _card(copy: Copy[Unit], damage: Damage, army: MechstormArmy) -> UnitCard:
    profile = copy.unit.profile
    return UnitCard(
        name=copy.label,
        profile=profile,
        points=profile.points(army.rulings),
        shields=boxes(profile.shields, profile.shields - damage.get("shields", profile.shields), group=6),
        figures=boxes(profile.figures, profile.figures - damage.get("figures", profile.figures)),
        entered=boxes(1, not damage.get("in_reserve", True), marks="○●"),
        counter=boxes(1, damage.get("activated", False), marks="○●"),
        destroyed=damage.get("figures") == 0,
    )


def unit_sheets(order: Order[MechstormArmy]) -> Iterator[Sheet]:
    army = order.army
    cards = [_card(copy, damage, army) for copy, damage in order.copies()]
    pairs = [[card for card in pair if card] for pair in zip_longest(cards[::2], cards[1::2])]
    head = Head(f"{GAME.title} · units", army.name, "Cross off shields first, then figures.")
    room = order.paper.height - head.height
    for page in fill_pages(pairs, lambda pair: max(card.height for card in pair), room):
        title = f"Units, from {page[0][0].name}"
        yield Sheet(title, "builder/mechstorm/print/units.html", {"head": head, "pairs": page})


def summary_figures(army: MechstormArmy) -> tuple[tuple[str, str], ...]:
    return (("Figures", str(sum(unit.count * unit.profile.figures for unit in army.units))),)


def reference(order: Order[MechstormArmy]) -> Sheet:
    return reference_sheet(GAME.title, sections_under(order.army.rulings))
