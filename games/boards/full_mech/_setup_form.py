"""Where a Full Mech match is played: on the players' own table, or on one that the app holds.

The field `table` holds the code of the table in the picture, and no other table is ever started. A post with
an `op`, or with choices that the picture has not caught up with, is answered with the page again.
"""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from typing import Any

from django import forms

from builder.forms.fields import WholeNumber
from games.boards.contract import SetupForm
from games.boards.full_mech._chosen_table import GENERATED, HIGHEST_SEED, ChosenTable, new_seed
from games.boards.full_mech._table_ops import after
from games.boards.full_mech._table_picture import Picture, picture_of
from games.referees.contract import Setup
from games.referees.full_mech._named_tables import NAMED_TABLES
from games.referees.full_mech._placing import unplayable
from games.referees.full_mech._setup import MOST_TURNS, FullMechSetup
from games.tabletop._arranging import NEW_KINDS, CannotArrange, centre_of
from games.tabletop._drawing import KIND_NAMES
from games.tabletop._surface import Surface
from games.tabletop._terrain import LONGEST_SIDE, SHORTEST_SIDE

TURNS_ALONE = 12
_OF_A_GENERATED = ("seed", "width", "depth")
_UNSEEN = "The table has changed since its picture was drawn. Look it over, and go on if it suits."


class TableForm(SetupForm):
    """`initial` may have a `table`'s code and a `turn_limit`, as an address gives them."""

    template = "games/tables/fields.html"
    new_kinds = tuple((kind, KIND_NAMES[kind]) for kind in NEW_KINDS)

    where = forms.ChoiceField(
        label="Where do you play?",
        choices=[("own", "On our own table, with a tape measure"), ("app", "On the app's table")],
        widget=forms.RadioSelect,
    )
    layout = forms.ChoiceField(
        label="Table",
        choices=[(GENERATED, "Generated"), *((key, table.name) for key, table in NAMED_TABLES.items())],
        error_messages={"invalid_choice": "There is no such table. Choose another."},
    )
    seed = WholeNumber("Number", 0, HIGHEST_SEED)
    width = WholeNumber("Width, inches", SHORTEST_SIDE, LONGEST_SIDE)
    depth = WholeNumber("Depth, inches", SHORTEST_SIDE, LONGEST_SIDE)
    turn_limit = WholeNumber(
        "Turn limit",
        1,
        MOST_TURNS,
        required=False,
        help_text="After it, the side that has lost fewer points wins. Leave it blank to fight to the end.",
    )
    twins = forms.BooleanField(label="Keep both ends alike", required=False, initial=True)
    # Not a hidden input, which a draft would leave out.
    table = forms.CharField(required=False, widget=forms.TextInput({"hidden": True}))

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.chosen = ChosenTable(seed=new_seed())
        """The table to draw."""
        self.initial = self._first_values(self.initial)
        self.piece: int | None = None
        self.op = self.data.get(self.add_prefix("op"), "")
        if self.is_bound:
            self._sent = {key for key in self.fields if self.add_prefix(key) in self.data}
            self.data = {key: self.data.get(key) for key in self.data}
            for key in self.fields.keys() - self._sent - {"twins"}:
                self._show(key, self.initial[key])
            self.full_clean()

    def _first_values(self, asked: Mapping[str, Any]) -> dict[str, Any]:
        where = "app" if self.alone else "own"
        with suppress(CannotArrange):
            self.chosen, where = ChosenTable.read(asked.get("table", "")), "app"
        chosen = self.chosen
        return {
            "where": where,
            "layout": chosen.layout,
            "seed": chosen.seed if chosen.layout == GENERATED else new_seed(),
            "width": chosen.width,
            "depth": chosen.depth,
            "table": chosen.code,
            "turn_limit": asked.get("turn_limit", TURNS_ALONE if self.alone else None),
        }

    def _show(self, key: str, value: object) -> None:
        self.data = {**self.data, self.add_prefix(key): value}

    @property
    def is_on_the_app(self) -> bool:
        return self.alone or self["where"].value() == "app"

    def _forgive(self, *keys: str) -> None:
        """What is out of sight holds nothing up."""
        for key in keys:
            self.errors.pop(key, None)

    def _asked_for(self) -> ChosenTable | None:
        cleaned = self.cleaned_data
        if cleaned.get("layout") in NAMED_TABLES:
            self._forgive(*_OF_A_GENERATED)
            return ChosenTable(cleaned["layout"])
        if self.op == "another":
            self._forgive("seed")
            cleaned["seed"] = new_seed()
            self._show("seed", cleaned["seed"])
        if all(key in cleaned for key in ("layout", *_OF_A_GENERATED)):
            return ChosenTable(GENERATED, *(cleaned[key] for key in _OF_A_GENERATED))
        return None

    def _catch_up(self) -> None:
        asked, code = self._asked_for(), self.cleaned_data.get("table") if "table" in self._sent else ""
        try:
            self.chosen = ChosenTable.read(code) if code else asked or self.chosen
        except CannotArrange:
            self.chosen = asked or self.chosen
            raise
        if asked and asked != replace(self.chosen, moves=None):
            self.chosen = asked
            if not self.op:
                raise CannotArrange(_UNSEEN)
            return
        in_hand = self.data.get(self.add_prefix("piece"))
        self.piece = next((n for n in range(len(self.chosen.arrangement.laid)) if str(n) == in_hand), None)
        arranged, self.piece = after(self.op, self.chosen.arrangement, self.piece, self.cleaned_data["twins"])
        self.chosen = self.chosen.arranged(arranged)

    def clean(self) -> None:
        try:
            self._catch_up()
        except CannotArrange as error:
            self.add_error(None, str(error))
        self._show("table", self.chosen.code)
        if not self.is_on_the_app:
            self._forgive(*self.errors.keys() - {"where"})
        elif why := unplayable(Surface(self.chosen.table()), {"A": 1, "B": 1}):
            self.add_error(None, f"{why} Move or remove one.")

    def is_valid(self) -> bool:
        return super().is_valid() and not (self.op and self.is_on_the_app)

    def setup(self) -> Setup:
        table = self.chosen.table(self.cleaned_data["turn_limit"]) if self.is_on_the_app else None
        return FullMechSetup(table=table)

    @cached_property
    def picture(self) -> Picture:
        return Picture(self.chosen.table())

    @property
    def pieces(self) -> list[tuple[str, int | None]]:
        """Each in words, with the index of its twin."""
        arrangement = self.chosen.arrangement
        return [
            (
                "{}. {} at {:.1f}, {:.1f}".format(index + 1, KIND_NAMES[piece.kind], *centre_of(piece)),
                arrangement.twin_of(index),
            )
            for index, piece in enumerate(arrangement.pieces)
        ]


def described(setup: Setup) -> str:
    if not (picture := picture_of(setup)):
        return ""
    name = f" ({picture.table.name})" if picture.table.name else ""
    return f"On the app's table{name}: {picture.about}"
