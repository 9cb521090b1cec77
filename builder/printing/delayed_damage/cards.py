"""One unit's printed card, and further cards for abilities that outgrow it. Lengths are in millimetres."""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

from builder.drawing.delayed_damage.emblem import emblem
from builder.drawing.delayed_damage.tracks import Strip, dial_strips, heat_strips
from builder.printing.order import Damage
from builder.printing.parts import artwork, count_lines
from builder.rules.army import Copy
from builder.rules.delayed_damage.army import ListedCard
from builder.rules.delayed_damage.card import Card
from builder.rules.delayed_damage.combat import COMMAND_NEEDS, MOST_TOKENS, Condition
from builder.rules.delayed_damage.rulings import DelayedDamageRulings

_TEXT_WIDTH, _NAME_WIDTH, _FACTS_WIDTH = 88, 57, 70
_TEXT_POINTS, _TEXT_LINE = 7.5, 3.4
_STRIP_HEAD, _PLACES = 9.4, 19


def _lines(text: str) -> int:
    return count_lines(text, _TEXT_POINTS, _TEXT_WIDTH)


@dataclass(frozen=True)
class Face:
    name: str
    kind: str
    emblem: str
    facts: tuple[str, ...] = ()
    points: str = ""
    dial: tuple[Strip, ...] = ()
    heat: tuple[Strip, ...] = ()
    reminders: tuple[tuple[str, str], ...] = ()
    abilities: str = ""
    tokens: tuple[bool, ...] = ()
    in_tray: str = ""

    @property
    def has_long_name(self) -> bool:
        return count_lines(self.name, 14, _NAME_WIDTH) > 1

    @property
    def height(self) -> float:
        """At most."""
        name = 3.7 * count_lines(self.name, 9, _NAME_WIDTH) if self.has_long_name else 5.6
        top = max(19.5, 6.6 + name + 3.7 * sum(count_lines(fact, 8, _FACTS_WIDTH) for fact in self.facts))
        dial = sum(_STRIP_HEAD + 3.9 * len(strip.rows) for strip in self.dial)
        heat = sum(_STRIP_HEAD + 3.4 * len(strip.rows) for strip in self.heat)
        text = sum(_lines(" ".join(reminder)) for reminder in self.reminders) + _lines(self.abilities)
        return top + dial + heat + _TEXT_LINE * text + _PLACES


@lru_cache(maxsize=256)
def _split(text: str, lines: int) -> tuple[str, str]:
    """As much of the text as fits in these lines, ending at a word if it can, and the rest."""
    if _lines(text) <= lines:
        return text, ""
    end = bisect_right(range(1, len(text)), lines, key=lambda length: _lines(text[:length]))
    space = max(text.rfind(" ", 0, end + 1), text.rfind("\n", 0, end + 1))
    end = space if space > end / 2 else end
    return text[:end].strip(), text[end:].strip()


def _reminders(card: Card, rulings: DelayedDamageRulings) -> Iterator[tuple[str, str]]:
    if card.is_mech:
        yield f"Vents {card.vent}", f"if it starts a turn with no token. No orders at {card.heat_limit} heat."
    if card.command:
        yield "Command:", f"an extra order each turn on {COMMAND_NEEDS}+ of a d4."
    if card.kind == "helicopter" and rulings.free_elevation:
        yield "Free elevation:", "it changes height at no cost."


def faces_of(
    copy: Copy[ListedCard], damage: Damage, rulings: DelayedDamageRulings, room: float
) -> Iterator[Face]:
    card = copy.unit
    unit = Condition(card, *(damage.get(key, 0) for key in ("clicks", "heat", "pending")))
    facts = [card.damage_type.capitalize(), f'range {card.range}"' * bool(card.range), f"armor {card.armor}"]
    face = Face(
        copy.name,
        card.kind,
        artwork(emblem(card, unit.clicks, unit.pending)),
        facts=tuple(
            filter(None, (copy.call_sign and f"“{copy.call_sign}”", " · ".join(filter(None, facts))))
        ),
        points=str(card.points),
        dial=dial_strips(unit),
        heat=heat_strips(unit),
        reminders=tuple(_reminders(card, rulings)),
        tokens=tuple(place < damage.get("tokens", 0) for place in range(MOST_TOKENS)),
        in_tray=str(unit.pending or "") if unit.clicks_left else "Eliminated",
    )
    rest = "\n".join(line.strip() for line in card.abilities.splitlines() if line.strip())
    while True:
        fitting, rest = _split(rest, max(0, int((room - face.height) / _TEXT_LINE)))
        yield replace(face, abilities=fitting)
        if not rest:
            return
        face = Face(copy.name, "Abilities, continued", face.emblem)
