"""A house weapon in a cell goes by its title, which stands in «» unless it is plain words of its own."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from builder.exchange._chat.facts import QUOTED, quoted, unquoted
from builder.exchange._chat.house_rules import where
from builder.exchange._chat.titles import MISSING, alike, is_words, weapon_titles
from builder.exchange.spreadsheets.cells import is_blank
from builder.rules.full_mech._house_rules import FullMechHouseRules

Key = tuple[str, str]
_COUNT = re.compile(r"[0-9]{1,6}\s?(?:[×*]|x(?![^\W\d_]))?\s*|", re.IGNORECASE)
_MISSING = re.compile(MISSING, re.IGNORECASE)


@dataclass(frozen=True)
class Titled:
    key: Key
    rest: str
    """The entry with its size in place of its title, between the count and whatever follows."""


class Titles:
    def __init__(self, house_rules: FullMechHouseRules | None, is_standard: Callable[[str], bool]) -> None:
        """`is_standard` tells words that the standard game's weapons are written in."""
        self.house_rules, titles = house_rules, weapon_titles(house_rules)

        def is_plain(name: str) -> bool:
            return is_words(name) and not is_standard(name) and not is_blank(name)

        self.written = {key: title if is_plain(title) else quoted(title) for key, title in titles.items()}
        self._by_title = {alike(title): key for key, title in titles.items()}
        # People also put the size first, as they do for a standard weapon.
        sized = [(f"{key[1]} {name}", key) for key, title in titles.items() for name in (title, key[0])]
        names = [*((title, key) for key, title in titles.items()), *sized]
        self._plain = [
            (re.compile(rf"{re.sub('[ -]', '[ -]+', name)}s?(?![\w-])", re.IGNORECASE), name, key)
            for name, key in names
            if is_plain(name)
        ]

    def found_in(self, entry: str) -> Titled | None:
        """None for an entry that does not begin with one."""
        if not (self.written or "«" in entry):
            return None
        count = next(_COUNT.finditer(entry))[0]
        named = entry[len(count) :]

        def titled(key: Key, end: int) -> Titled:
            return Titled(key, f"{count.strip()} {key[1]} {named[end:]}")

        if missing := _MISSING.match(named):
            return titled((unquoted(missing[2]), missing[1].lower()), missing.end())
        if title := re.match(QUOTED, named):
            if not (key := self._by_title.get(alike(unquoted(title[0])))):
                raise ValueError(f"is no weapon in {where(self.house_rules)}")
            return titled(key, title.end())
        fits = [
            (found.end(), found[0] == name, key)
            for pattern, name, key in self._plain
            if (found := pattern.match(named))
        ]
        if not fits:
            return None
        end, _, key = max(fits, key=lambda fit: fit[:2])
        return titled(key, end)
