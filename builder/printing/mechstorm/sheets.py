"""Mechstorm's record sheets: a card for each unit, two abreast."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import zip_longest

from builder.drawing.mechstorm.icons import unit_icon
from builder.printing._marks import livery, photograph
from builder.printing._page_foot import Reminders, page_foot
from builder.printing._text import piloted_by, tidied
from builder.printing.document import Sheet
from builder.printing.order import Damage, Order
from builder.printing.parts import Head, artwork, boxes, count_lines, fill_pages
from builder.printing.reference import reference_sheet
from builder.rules._personal import Colours
from builder.rules.army import Copy
from builder.rules.mechstorm.army import GAME, MechstormArmy, Unit
from builder.rules.mechstorm.combat import number_needed
from builder.rules.mechstorm.profiles import PROFILES, Profile
from builder.rules.mechstorm.rulebook import sections_under

LAYOUTS = {"sheets": "Record sheets"}
STYLESHEETS = ("builder/mechstorm/sheets.css",)

_HOW_TO_MARK = "Cross off shields first, then figures."
# Millimetres, as sheets.css has them: a card without its name, and the room for that.
_CARD_HEIGHT = 50
_NAME_WIDTH = 74
_LINE_HEIGHTS = {12: 5.0, 8: 3.4}
_NOTE_POINTS, _NOTE_LINE, _NOTE_WIDTH, _MOST_NOTE_LINES = 7.5, 3.3, 88, 12
_BLANK_PAIRS, _BLANK_TABLES = 3, 46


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
    pilot: str = ""
    notes: str = ""
    photo: str = ""
    colours: Colours | None = None

    @property
    def icon(self) -> str:
        return photograph(self.photo) or artwork(unit_icon(self.profile.kind, self.colours))

    @property
    def livery(self) -> str:
        return artwork(livery(self.colours, 26))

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
        below = _note_lines(self.pilot) + _note_lines(self.notes)
        return (
            _CARD_HEIGHT
            + max(5, lines * _LINE_HEIGHTS[self.name_size])
            + (below and 1.5 + _NOTE_LINE * below)
        )


def _note_lines(text: str) -> int:
    return count_lines(text, _NOTE_POINTS, _NOTE_WIDTH)


def _notes(unit: Unit) -> str:
    """Many short lines are run together, so that a card always fits a page."""
    notes = tidied(unit.shown_notes)
    return notes if _note_lines(notes) <= _MOST_NOTE_LINES else notes.replace("\n", " / ")


def _card(copy: Copy[Unit], damage: Damage, order: Order[MechstormArmy]) -> UnitCard:
    profile = copy.unit.profile
    return UnitCard(
        name=copy.label,
        profile=profile,
        points=profile.points(order.army.rulings),
        shields=boxes(profile.shields, profile.shields - damage.get("shields", profile.shields), group=6),
        figures=boxes(profile.figures, profile.figures - damage.get("figures", profile.figures)),
        entered=boxes(1, not damage.get("in_reserve", True), marks="○●"),
        counter=boxes(1, damage.get("activated", False), marks="○●"),
        destroyed=damage.get("figures") == 0,
        pilot=piloted_by(copy.pilot),
        notes=_notes(copy.unit),
        photo=order.photo_of(copy.unit),
        colours=order.army.colours,
    )


def _reminders(army: MechstormArmy) -> Reminders:
    spare = "carry on" if army.rulings.spare_activations == "carry-on" else "are lost"
    return (
        (
            "Draw a card",
            "Red is side A and black side B. A number gives 1 activation; a jack, queen or king 2, or a "
            "gamble of D3; an ace 3, or a gamble of D6. Units start in reserve, and enter from home.",
        ),
        (
            "Shooting",
            "Each figure rolls for its shots, and each shot is a d6 that does 1 at the number shown. "
            "Flyers get no cover. A bombing run does D3 to every ground unit beneath it.",
        ),
        (
            "Counters",
            "A unit that activates takes a counter and sits out. All come off on a joker, or once one side "
            f"has a counter on every unit. Activations left on the card {spare}.",
        ),
    )


def _pair_height(pair: list[UnitCard]) -> float:
    return max(card.height for card in pair)


def unit_sheets(order: Order[MechstormArmy]) -> Iterator[Sheet]:
    army = order.army
    cards = [_card(copy, damage, order) for copy, damage in order.copies()]
    pairs = [[card for card in pair if card] for pair in zip_longest(cards[::2], cards[1::2])]
    head = Head(f"{GAME.title} · units", army.name, _HOW_TO_MARK, colours=army.colours)
    for page in fill_pages(pairs, _pair_height, order.paper.height - head.height):
        foot = page_foot(order.paper, head.height + sum(map(_pair_height, page)), _reminders(army))
        title = f"Units, from {page[0][0].name}"
        yield Sheet(title, "builder/mechstorm/print/units.html", {**foot, "head": head, "pairs": page})


def blank_sheets(order: Order[MechstormArmy]) -> Iterator[Sheet]:
    army, profiles = order.army, PROFILES.values()
    head = Head(
        f"{GAME.title} · units",
        "",
        f"Black out the boxes that a unit lacks. {_HOW_TO_MARK}",
        colours=army.colours,
    )
    card = {
        "shields": boxes(max(profile.shields for profile in profiles), group=6),
        "figures": boxes(max(profile.figures for profile in profiles)),
        "needs": [(kind, "", "") for kind in PROFILES],
        "entered": "○",
        "counter": "○",
    }
    used = head.height + _BLANK_PAIRS * (_CARD_HEIGHT + 5) + _BLANK_TABLES
    context = {
        **page_foot(order.paper, used, _reminders(army)),
        "head": head,
        "pairs": [(card, card)] * _BLANK_PAIRS,
        "tables": [section.table for section in sections_under(army.rulings) if section.table],
    }
    yield Sheet("Blank record sheet", "builder/mechstorm/print/units.html", context)


def summary_figures(army: MechstormArmy) -> tuple[tuple[str, str], ...]:
    return (("Figures", str(sum(unit.count * unit.profile.figures for unit in army.units))),)


def reference(order: Order[MechstormArmy]) -> Sheet:
    return reference_sheet(GAME.title, sections_under(order.army.rulings))
