"""One unit's printed card, and further cards for what outgrows it. Lengths are in millimetres."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from builder.drawing.delayed_damage.emblem import emblem
from builder.drawing.delayed_damage.tracks import Strip, dial_strips, heat_strips
from builder.printing._marks import livery, photograph
from builder.printing._text import dotted, piloted_by, quoted, split_text, tidied
from builder.printing.order import Damage
from builder.printing.parts import artwork, count_lines
from builder.rules._personal import Colours
from builder.rules.army import Copy
from builder.rules.delayed_damage.army import ListedCard
from builder.rules.delayed_damage.card import Card
from builder.rules.delayed_damage.combat import COMMAND_NEEDS, MOST_TOKENS, Condition
from builder.rules.delayed_damage.rulings import DelayedDamageRulings

_TEXT_WIDTH, _NAME_WIDTH = 87, 61
_TEXT_POINTS, _TEXT_LINE = 7.5, 3.4
_STRIP_HEAD, _PLACES, _GOES_ON, _NOTE_LINE = 9.4, 19, 5, 6


def _lines(text: str) -> int:
    return count_lines(text, _TEXT_POINTS, _TEXT_WIDTH)


@dataclass(frozen=True)
class Face:
    name: str
    kind: str
    emblem: str
    """Or the photograph that takes its place."""
    facts: tuple[str, ...] = ()
    points: str = ""
    dial: tuple[Strip, ...] = ()
    heat: tuple[Strip, ...] = ()
    reminders: tuple[tuple[str, str], ...] = ()
    abilities: str = ""
    """With the unit's notes after them."""
    tokens: tuple[bool, ...] = ()
    """Only a unit's first card has places for tokens."""
    in_tray: str = ""
    figures: tuple[tuple[str, str], ...] = ()
    """Labels and values, boxed beside the points."""
    livery: str = ""
    goes_on: bool = False
    note_lines: range = range(0)

    @property
    def has_long_name(self) -> bool:
        return count_lines(self.name, 14, _NAME_WIDTH) > 1

    @property
    def height(self) -> float:
        """Of what is printed on it, at most."""
        name = 3.7 * count_lines(self.name, 9, _NAME_WIDTH) if self.has_long_name else 5.6
        facts = _TEXT_LINE * sum(count_lines(fact, _TEXT_POINTS, _NAME_WIDTH) for fact in self.facts)
        top = max(28.5, 17.5 + name + facts) if self.figures else max(16, 7 + name)
        dial = sum(_STRIP_HEAD + 3.9 * len(strip.rows) for strip in self.dial)
        heat = sum(_STRIP_HEAD + 3.4 * len(strip.rows) for strip in self.heat)
        text = sum(_lines(" ".join(reminder)) for reminder in self.reminders) + _lines(self.abilities)
        return top + dial + heat + _TEXT_LINE * text + (_PLACES if self.tokens else _GOES_ON)


def _reminders(card: Card, rulings: DelayedDamageRulings) -> Iterator[tuple[str, str]]:
    if card.is_mech:
        yield f"Vents {card.vent}", f"if it starts a turn with no token. No orders at {card.heat_limit} heat."
    if card.command:
        yield "Command:", f"an extra order each turn on {COMMAND_NEEDS}+ of a d4."
    if card.kind == "helicopter" and rulings.free_elevation:
        yield "Free elevation:", "it changes height at no cost."


def _filled(face: Face, rest: Face, room: float) -> tuple[Face, Face]:
    """Moves to the card as much as fits of what is left to print, in order."""
    for part in ("dial", "heat", "reminders"):
        while waiting := getattr(rest, part):
            fuller = replace(face, **{part: getattr(face, part) + waiting[:1]})
            if fuller.height > room and (face.tokens or face.dial or face.heat or face.reminders):
                return face, rest
            face, rest = fuller, replace(rest, **{part: waiting[1:]})
    lines = int((room - face.height) // _TEXT_LINE)
    fitting, further = split_text(
        rest.abilities, lines if face.tokens else max(1, lines), _TEXT_POINTS, _TEXT_WIDTH
    )
    return replace(face, abilities=fitting), replace(rest, abilities=further)


def faces_of(
    copy: Copy[ListedCard],
    damage: Damage,
    rulings: DelayedDamageRulings,
    room: float,
    photo: str = "",
    colours: Colours | None = None,
) -> Iterator[Face]:
    """`room` is the height of a card."""
    card = copy.unit
    unit = Condition(card, *(damage.get(key, 0) for key in ("clicks", "heat", "pending")))
    picture = photograph(photo) or artwork(emblem(card, unit.clicks, unit.pending, colours))
    further = Face(copy.name, f"{card.kind}, continued", picture)
    face = replace(
        further,
        kind=card.kind,
        facts=tuple(filter(None, [dotted(quoted(copy.call_sign), piloted_by(copy.pilot))])),
        points=str(card.points),
        figures=(
            ("damage", card.damage_type.capitalize()),
            ("range", f'{card.range}"' if card.range else "–"),
            ("armor", str(card.armor)),
        ),
        tokens=tuple(place < damage.get("tokens", 0) for place in range(MOST_TOKENS)),
        in_tray=str(unit.pending or "") if unit.clicks_left else "Eliminated",
        livery=artwork(livery(colours, 26)),
    )
    notes = tidied(card.shown_notes)
    rest = replace(
        further,
        dial=dial_strips(unit),
        heat=heat_strips(unit),
        reminders=tuple(_reminders(card, rulings)),
        abilities=tidied(f"{card.abilities}\n{notes and f'Notes: {notes}'}"),
    )
    while True:
        face, rest = _filled(face, rest, room)
        if rest == further:
            yield replace(face, note_lines=range(int((room - face.height) // _NOTE_LINE)))
            return
        yield replace(face, goes_on=True)
        face = further
