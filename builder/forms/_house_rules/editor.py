from typing import Any

from builder.forms.editor import Editor
from builder.forms.fields import EditorForm, NameField, NotesField
from builder.rules._house_rules import HouseRules
from builder.rules.game import Game


class HouseRulesForm(EditorForm):
    name = NameField()
    notes = NotesField()


class HouseRulesEditor(Editor):
    FORM = HouseRulesForm

    @classmethod
    def blank(cls, game: Game) -> HouseRules:
        assert game.house_rules
        return game.house_rules(name="New house rules")

    def values_of(self, content: HouseRules) -> dict[str, Any]:
        return {"name": content.name, "notes": content.notes}

    def gather(self) -> dict[str, Any]:
        return {**self.item.content.as_json(), **self.form.cleaned_data}
