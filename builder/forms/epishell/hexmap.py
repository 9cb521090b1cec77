from typing import Any

from django import forms

from builder.forms.editor import Editor, Row, RowKind
from builder.forms.fields import EditorForm, NameField, NotesField, WholeNumber, _checked, choice, number
from builder.rules.epishell.hexes import distance, hex_at, place_of, well_formed
from builder.rules.epishell.hexmap import (
    EDGES,
    MOST_CIRCUITS,
    MOST_OBJECTIVES,
    MOST_PLATES,
    TERRAINS,
    Hazard,
    HexMap,
    Plate,
    Start,
)
from builder.rules.game import Game
from builder.rules.problems import Problem
from builder.rules.records import Record

_NESTED: dict[str, type[Record]] = {
    "start_a": Start,
    "start_b": Start,
    "hostile_1": Hazard,
    "hostile_2": Hazard,
}
TOOLS = {"paint": "Paint", "erase": "Erase", "move": "Shift", "pan": "Pan"}


class MapForm(EditorForm):
    name = NameField()
    notes = NotesField("Briefing")
    columns = number(HexMap, "columns", "Columns")
    rows = number(HexMap, "rows", "Rows")
    start_a_edge = choice("Side A starts", EDGES)
    start_a_depth = number(Start, "depth", "A's depth")
    start_b_edge = choice("Side B starts", EDGES)
    start_b_depth = number(Start, "depth", "B's depth")
    obscure = number(HexMap, "obscure", "Obscure adds to Y")
    hostile_1_name = NameField("First hostile type")
    hostile_1_damage = number(Hazard, "damage", "First's damage")
    hostile_2_name = NameField("Second hostile type")
    hostile_2_damage = number(Hazard, "damage", "Second's damage")
    circuit_limit = WholeNumber("Circuit limit", 1, MOST_CIRCUITS, required=False)
    decided_by = choice("At the limit, count", (("units", "Units left"), ("objectives", "Objectives")))


class PlateForm(EditorForm):
    types = forms.MultipleChoiceField(
        choices=[(key, key) for key in TERRAINS], error_messages={"required": "Pick at least one type."}
    )
    hexes = forms.CharField(required=False, widget=forms.HiddenInput)

    def clean_hexes(self) -> list[str]:
        return [_checked(well_formed, name) for name in dict.fromkeys(self.cleaned_data["hexes"].split())]


class ObjectiveForm(EditorForm):
    name = NameField()
    hex = forms.CharField(label="Hex", error_messages={"required": "Give a hex, such as 0412."})

    def clean_hex(self) -> str:
        return _checked(well_formed, self.cleaned_data["hex"])


class MapEditor(Editor):
    """The script sends each stroke as an operation, for the row that `brush` named when it began."""

    FORM = MapForm
    ROWS = {
        "plates": RowKind(PlateForm, MOST_PLATES),
        "objectives": RowKind(ObjectiveForm, MOST_OBJECTIVES),
    }
    _SETTINGS = ("brush", "tool")
    tools = TOOLS

    @classmethod
    def blank(cls, game: Game) -> HexMap:
        return HexMap(name="New map", plates=(Plate(types=("obscure",)),))

    def values_of(self, content: HexMap) -> dict[str, Any]:
        values = content.as_json()
        for group in _NESTED:
            values.update({f"{group}_{key}": value for key, value in values.pop(group).items()})
        values["plates"] = [{**plate, "hexes": " ".join(plate["hexes"])} for plate in values["plates"]]
        return values

    def _on_the_map(self, hexes: list[str]) -> list[str]:
        columns, rows = self.form.cleaned_data["columns"], self.form.cleaned_data["rows"]
        return [name for name in hexes for c, r in (place_of(name),) if 1 <= c <= columns and 1 <= r <= rows]

    def gather(self) -> dict[str, Any]:
        """Hexes off the map stay in the form, so that a size mistyped for a moment costs no terrain."""
        typed = super().gather()
        for group, record in _NESTED.items():
            typed[group] = {key: typed.pop(f"{group}_{key}") for key in record.model_fields}
        typed["plates"] = [{**plate, "hexes": self._on_the_map(plate["hexes"])} for plate in typed["plates"]]
        return typed

    def field_at(self, path: str) -> tuple[EditorForm, str] | None:
        return super().field_at(path.replace(".", "_") if path.startswith(tuple(_NESTED)) else path)

    def problems(self) -> tuple[Problem, ...]:
        found = []
        typed = sum(len(row.form.cleaned_data["hexes"]) for row in self.rows["plates"])
        if cut := typed - sum(len(plate.hexes) for plate in self.shown.plates):
            message = f"Hexes of terrain that are off the map, and not saved: {cut}. Enlarge it to keep them."
            found.append(Problem("warning", "terrain-off-map", message))
        if self.shown.decided_by == "objectives" and not (self.shown.objectives and self.shown.circuit_limit):
            message = "Counting objectives needs at least one, and a Circuit limit."
            found.append(Problem("warning", "nothing-to-count", message, "decided_by"))
        return tuple(found)

    def _title(self, row: Row) -> str:
        if row.group == "objectives":
            return f"Objective {row.number}: {row.form['name'].data or ''}"
        names = [name for key, (name, _) in self.shown.legend().items() if key in row.form["types"].data]
        return f"Plate {row.number}: {' + '.join(names)}"

    @property
    def brushes(self) -> dict[str, str]:
        return {row.id: self._title(row) for rows in self.rows.values() for row in rows}

    @property
    def brush(self) -> str:
        brushes = self.brushes
        chosen = self.typed.get("brush", "")
        return chosen if chosen in brushes else next(iter(brushes), "")

    @property
    def tool(self) -> str:
        chosen = self.typed.get("tool", "")
        return chosen if chosen in TOOLS else "paint"

    def do_brush(self, row_id: str) -> None:
        self.typed["brush"], self.typed["tool"] = row_id, "paint"

    def do_stroke(self, row_id: str, added: str, removed: str) -> None:
        group, _, key = row_id.partition("-")
        rows = self.row_list("objectives" if group == "objectives" else "plates")
        rows._require(key)
        if group == "objectives":
            rows.write(key, {"hex": added})
        else:
            hexes = {*rows._text(key, "hexes").split(), *added.split()}
            rows.write(key, {"hexes": " ".join(sorted(hexes.difference(removed.split())))})

    def do_plate(self, terrain: str, key: str = "") -> None:
        self.do_brush(f"plates-{self.row_list('plates').add({'types': [terrain], 'hexes': ''}, key=key)}")

    def do_objective(self, key: str = "") -> None:
        rows, saved = self.row_list("objectives"), self.item.content
        taken = {rows._text(each, "hex") for each in rows.keys}
        middle = hex_at((saved.columns + 1) // 2, (saved.rows + 1) // 2)
        free = min(
            (name for name in saved.hexes() if name not in taken),
            key=lambda name: distance(name, middle),
            default=middle,
        )
        added = rows.add({"name": f"Objective {len(rows.keys) + 1}", "hex": free}, key=key)
        self.do_brush(rows.prefix(added))
