"""Finds a stock design or a sample army by the parts of its address."""

from collections.abc import Sequence
from typing import NamedTuple

from builder.rules._table import RULES
from builder.rules.records import Record
from builder.rules.table import GAMES


class StockAddress(NamedTuple):
    key: str
    group: str
    number: int

    @property
    def record(self) -> Record | None:
        if self.key not in GAMES:
            return None
        rules = RULES[GAMES[self.key]]
        groups: dict[str, Sequence[Record]] = {"designs": rules.sample_designs, "armies": rules.sample_armies}
        records = groups.get(self.group, ())
        return records[self.number] if self.number < len(records) else None
