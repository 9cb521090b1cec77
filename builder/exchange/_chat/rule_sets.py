"""House rules in chat text: above the list that is under them, or on their own."""

import re
from collections.abc import Sequence

from builder.exchange._chat._table import TEXT_FORMS
from builder.exchange._chat.facts import difference, joined, plain, split
from builder.exchange._chat.house_rules import RuleLine
from builder.exchange.reading import Unreadable
from builder.rules._house_rules import HouseRules
from builder.rules.game import Game

UNDER = "under house rules"
"""In a list's header. Without it, a line that begins as theirs do is only a player's note."""
ALONE = "1 set of house rules"
END = "(end of the house rules)"
"""No points add up in a set on its own, so only this shows that it is whole."""
_ANNOUNCED = re.compile(rf"[0-9]+ \w+ {UNDER}|{ALONE}")


def starts_of(game: Game) -> tuple[str, ...]:
    notation = TEXT_FORMS[game].NOTATION
    return tuple(f"{label}: " for label in notation.labels) if notation else ()


def are_announced(header: str) -> bool:
    return any(_ANNOUNCED.fullmatch(plain(fact)) for fact in split(header))


def lines_of(game: Game, house_rules: HouseRules | None) -> list[str]:
    notation = TEXT_FORMS[game].NOTATION
    return (
        [f"{line.label}: {line.text}" for line in notation.lines(house_rules)]
        if notation and house_rules
        else []
    )


def house_rules_from(game: Game, settings: Sequence[str]) -> HouseRules:
    notation = TEXT_FORMS[game].NOTATION
    own = [line for line in settings if " ".join(line.split()).startswith(starts_of(game))]
    if not (notation and own):
        raise Unreadable(
            "The text speaks of house rules, and lacks the lines that give them. "
            "Paste all of it, or ask for a link or a file."
        )
    pairs = (re.split(r":\s", line, maxsplit=1) for line in own)
    try:
        house_rules = notation.read([RuleLine(plain(label), text) for label, text in pairs])
    except Unreadable as error:
        raise Unreadable(f"The house rules, at {error}.") from error
    if fault := difference(joined(own), joined(lines_of(game, house_rules))):
        raise Unreadable(f"The text of the house rules {fault}; it may have been changed or cut short.")
    return house_rules
