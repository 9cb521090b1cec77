"""Mechstorm's record sheets: a card for each unit, two abreast."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import zip_longest

from builder.drawing.mechstorm.icons import unit_icon
from builder.printing._marks import livery, photograph
from builder.printing._page_foot import Reminders, page_foot
from builder.printing._text import piloted_by, set_name, tidied
from builder.printing._wrapping import DISPLAY, width_of
from builder.printing.document import Sheet
from builder.printing.mechstorm._types import fault_of, likeness
from builder.printing.order import Damage, Order
from builder.printing.parts import Head, _track_lines, artwork, boxes, count_lines, fill_pages
from builder.printing.reference import reference_sheet
from builder.rules._personal import Colours
from builder.rules.army import Copy
from builder.rules.mechstorm._house_rules import profiles_of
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
_TYPE_WIDTH, _TRACK_LINE = 18, 5
# By track: the boxes in a group, the most beside the picture, and how many go on a line below the card.
_TRACKS = {"shields": (6, 12, 12), "figures": (5, 6, 15)}

_Below = tuple[tuple[str, str], ...]
"""Lines of boxes with their labels, for tracks that are too long to stand beside the picture."""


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
    tracks_below: _Below = ()
    likeness: str = ""
    illegal: str = ""

    @property
    def type_fits(self) -> bool:
        title = self.profile.own_title.upper()
        return not title or width_of(title, 8.5, DISPLAY) <= _TYPE_WIDTH

    @property
    def type_below(self) -> str:
        return self.illegal or self.likeness or ("" if self.type_fits else self.profile.title)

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
        below = sum(map(_note_lines, (self.type_below, self.pilot, self.notes)))
        return (
            _CARD_HEIGHT
            + max(5, lines * _LINE_HEIGHTS[self.name_size])
            + (below and 1.5 + _NOTE_LINE * below)
            + _height_of(self.tracks_below)
        )


def _height_of(tracks: _Below) -> float:
    return 1.5 + _TRACK_LINE * len(tracks) if tracks else 0


def _tracks(shields: int, figures: int, damage: Damage) -> tuple[dict[str, str], _Below]:
    """Those beside the picture by their keys, and the lines of the others."""
    beside, below = dict.fromkeys(_TRACKS, ""), list[tuple[str, str]]()
    for (key, (group, most, across)), total in zip(_TRACKS.items(), (shields, figures), strict=True):
        crossed = total - damage.get(key, total)
        if total <= most:
            beside[key] = boxes(total, crossed, group)
        else:
            below += ((key, line) for line in _track_lines(total, crossed, across, group))
    return beside, tuple(below)


def _note_lines(text: str) -> int:
    return count_lines(text, _NOTE_POINTS, _NOTE_WIDTH)


def _notes(unit: Unit) -> str:
    """Many short lines are run together, so that a card always fits a page."""
    notes = tidied(unit.shown_notes)
    return notes if _note_lines(notes) <= _MOST_NOTE_LINES else notes.replace("\n", " / ")


def _card(copy: Copy[Unit], damage: Damage, order: Order[MechstormArmy]) -> UnitCard:
    profile = copy.unit.profile
    beside, below = _tracks(profile.shields, profile.figures, damage)
    return UnitCard(
        name=copy.label,
        profile=profile,
        points=profile.points(order.army.rulings),
        shields=beside["shields"],
        figures=beside["figures"],
        entered=boxes(1, not (order.is_unplayed or damage.get("in_reserve", True)), marks="○●"),
        counter=boxes(1, damage.get("activated", False), marks="○●"),
        destroyed=damage.get("figures") == 0,
        pilot=piloted_by(copy.pilot),
        notes=_notes(copy.unit),
        photo=order.photo_of(copy.unit),
        colours=order.army.colours,
        tracks_below=below,
        likeness=likeness(copy.unit),
        illegal=fault_of(copy.unit),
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
    head = Head(
        f"{GAME.title} · units",
        army.name,
        _HOW_TO_MARK,
        colours=army.colours,
        house_rules=set_name(army.house_rules),
    )
    for page in fill_pages(pairs, _pair_height, order.paper.height - head.height):
        foot = page_foot(order.paper, head.height + sum(map(_pair_height, page)), _reminders(army))
        title = f"Units, from {page[0][0].name}"
        yield Sheet(title, "builder/mechstorm/print/units.html", {**foot, "head": head, "pairs": page})


def blank_sheets(order: Order[MechstormArmy]) -> Iterator[Sheet]:
    army, profiles = order.army, profiles_of(order.army.house_rules).values()
    head = Head(
        f"{GAME.title} · units",
        "",
        f"Black out the boxes that a unit lacks. {_HOW_TO_MARK}",
        colours=army.colours,
        house_rules=set_name(army.house_rules),
    )
    beside, below = _tracks(
        max(each.shields for each in profiles), max(each.figures for each in profiles), {}
    )
    card = {
        **beside,
        "tracks_below": below,
        "needs": [(kind, "", "") for kind in PROFILES],
        "entered": "○",
        "counter": "○",
    }
    height = _CARD_HEIGHT + 5 + _height_of(below)
    pairs = min(_BLANK_PAIRS, int((order.paper.height - head.height - _BLANK_TABLES) // height))
    used = head.height + pairs * height + _BLANK_TABLES
    context = {
        **page_foot(order.paper, used, _reminders(army)),
        "head": head,
        "pairs": [(card, card)] * pairs,
        "tables": [
            section.table for section in sections_under(army.rulings, army.house_rules) if section.table
        ],
    }
    yield Sheet("Blank record sheet", "builder/mechstorm/print/units.html", context)


def summary_figures(army: MechstormArmy) -> tuple[tuple[str, str], ...]:
    return (("Figures", str(sum(unit.count * unit.profile.figures for unit in army.units))),)


def reference(order: Order[MechstormArmy]) -> Sheet:
    army = order.army
    return reference_sheet(
        GAME.title, sections_under(army.rulings, army.house_rules), set_name(army.house_rules)
    )
