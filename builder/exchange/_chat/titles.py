"""What a list calls a house weapon or type, so that a reader finds the very one again."""

import re
import unicodedata
from collections.abc import Hashable, Mapping
from functools import lru_cache
from itertools import count
from typing import TypeVar

from builder.exchange._chat.facts import QUOTED, plain, quoted
from builder.rules.full_mech._figures import SIZES, STANDARD
from builder.rules.full_mech._house_rules import FullMechHouseRules, figures_of

KeyT = TypeVar("KeyT", bound=Hashable)
MISSING = rf"missing\s({'|'.join(SIZES)})\s({QUOTED})"
"""A weapon that has gone from its set: its size, and its type."""
_WORDS = re.compile(r"(?!missing\b)[^\W\d_]+(?:[ -][^\W\d_]+)*", re.IGNORECASE)


def alike(title: str) -> str:
    """The same for titles that a forum or a typist could turn into each other."""
    return unicodedata.normalize("NFKC", plain(title.replace("\u200b", ""))).casefold()


def unmistakable(titles: Mapping[KeyT, str]) -> dict[KeyT, str]:
    """One that is `alike` an earlier one gains a number."""
    names: dict[str, tuple[KeyT, str]] = {}
    for key, title in titles.items():
        tries = (title if number == 1 else f"{title} #{number}" for number in count(1))
        name = next(each for each in tries if alike(each) not in names)
        names[alike(name)] = key, name
    return dict(names.values())


def is_words(title: str) -> bool:
    """Any other title needs quotes, or it could pass for a count, arcs or a date."""
    return _WORDS.fullmatch(title) is not None


def as_missing(size: str, kind: str) -> str:
    return f"missing {size} {quoted(kind)}"


@lru_cache(maxsize=32)
def weapon_titles(house_rules: FullMechHouseRules | None) -> dict[tuple[str, str], str]:
    """By type and size, for the lines that do not go by a standard title."""
    usual = {key: line.title for key, line in STANDARD.lines.items()}
    titles = {key: line.title for key, line in figures_of(house_rules).lines.items()}
    # The standard titles come first, so that none of them gains a number.
    kept = {key: title for key, title in titles.items() if title == usual.get(key)}
    return {key: title for key, title in unmistakable(kept | titles).items() if key not in kept}
