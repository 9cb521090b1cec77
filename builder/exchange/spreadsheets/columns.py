"""How a game lays its army out in columns, and the columns that every game has."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from builder.exchange.reading import shown
from builder.exchange.spreadsheets import cells
from builder.rules.army import Listed
from builder.rules.records import _visible


def _as_it_is(value: Any) -> Any:
    return value


@dataclass(frozen=True)
class Column:
    heading: str
    key: str
    """The key in an army file. `dial.attack` is that key of every entry of the list `dial`."""
    read: Callable[[str], Any] = cells.whole
    write: Callable[[Any], str | int] = _as_it_is
    also: tuple[str, ...] = ()
    """Other headings that people give it."""
    required: bool = False
    is_text: bool = False
    """In text, "-" and "none" are what they say. Elsewhere they stand for an empty cell."""
    repeats: bool = False
    """A list that may be spread over columns such as Weapon 1 and Weapon 2."""
    when_used: bool = False
    """Left out of an export that has nothing to put in it."""
    is_personal: bool = False
    """It changes no figure, so a heading that only resembles it is taken for a column of the player's."""
    _takes_house_rules: bool = False
    """Its `read` and `write` take the army's set, as `house_rules`."""

    @property
    def _is_dial(self) -> bool:
        return "." in self.key and not self.is_personal

    @property
    def _is_list(self) -> bool:
        """Under a merged heading, or beside a merged name, its cells add up to one list."""
        return self.repeats or self._is_dial or self.key in ("call_signs", "personal.pilots")


@dataclass(frozen=True)
class Form:
    unit: type[Listed]
    columns: tuple[Column, ...]
    army_columns: tuple[Column, ...]
    """Settings of the whole army, which may stand in any row."""
    noun: str


def heading_key(heading: str) -> str:
    """`Mass (t)`, `MASS` and `mass_t` all give `mass`."""
    words = re.findall(r"[^\W_]+", re.sub(r"\([^()]*\)|\[[^\[\]]*\]", "", cells.folded(heading[:100])))
    if len(words) > 1 and words[-1] in ("t", "tons", "in", "inches"):
        words.pop()
    return "".join(words).replace("armour", "armor").replace("defence", "defense")


def _limit(text: str) -> int | None:
    return None if cells.folded(text) == "no limit" else cells.large_whole(text)


def _rulings(text: str) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for entry in filter(str.strip, re.split("[,;]", cells.folded(text))):
        pair = re.fullmatch(r" ?(\w+) ?[:=] ?([\w-]+) ?", entry)
        if not pair or pair[1] in found:
            raise ValueError(f'{shown(entry.strip())} must name a ruling once, as in "body_rows: even"')
        value = pair[2]
        is_number = re.fullmatch("[0-9]{1,6}", value)
        found[pair[1]] = int(value) if is_number else {"true": True, "false": False}.get(value, value)
    return found


def _join_rulings(rulings: dict[str, Any]) -> str:
    return ", ".join(f"{key}: {str(value).lower()}" for key, value in rulings.items())


def _colours(text: str) -> dict[str, str]:
    if not (found := re.fullmatch(r"(#[0-9a-f]{6})(?:,| and)? ?(#[0-9a-f]{6})", text, re.IGNORECASE)):
        raise ValueError(f'must be two colours such as "#aa3311 and #eeeeee", not {shown(text)}')
    return {"main": found[1], "trim": found[2]}


def _join_colours(colours: dict[str, str]) -> str:
    return f"{colours['main']} and {colours['trim']}"


def _personal_column(heading: str, key: str, read: Callable[[str], Any] = str, **more: Any) -> Column:
    """Its heading is one that no sheet had before: a player's own Notes or Pilot column is still left out."""
    return Column(heading, key, read, **{"is_text": True, "when_used": True, "is_personal": True, **more})


def name_column(*also: str) -> Column:
    return Column("Name", "name", _visible, also=("unit", "unit name", *also), required=True, is_text=True)


COUNT = Column("Count", "count", also=("qty", "quantity", "copies", "counts"))
CALL_SIGNS = Column(
    "Call signs",
    "call_signs",
    cells._call_signs,
    cells.join_labels,
    ("call sign",),
    is_text=True,
    when_used=True,
)
_PERSONAL_COLUMNS = (
    _personal_column("Notes on design", "notes"),
    _personal_column("Pilots in army", "personal.pilots", cells.labels, write=cells.join_labels),
    _personal_column("Notes in army", "personal.notes"),
)
_COLOURS = _personal_column("Army colour codes", "colours", _colours, write=_join_colours, is_text=False)
_HOUSE_RULES = _personal_column("Army house rules", "house_rules", write=lambda keys: keys["name"])
"""It only names them: see `_house_rules`. Rows that are copied without their figures are refused for it."""
ARMY_COLUMNS = (
    Column("Army name", "name", _visible, is_text=True),
    Column("Army points limit", "points_limit", _limit, lambda limit: "no limit" if limit is None else limit),
    Column("Army rulings", "rulings", _rulings, _join_rulings),
    Column("Army notes", "notes", str, is_text=True),
)
