from typing import Any

from django import forms

from builder.models import MapDesign
from builder.rules._names import name_key
from builder.rules.epishell.army import USUAL_SIZE
from builder.rules.epishell.scenarios import SCENARIOS, open_ground
from games.boards.contract import SetupForm
from games.referees.epishell.state import EpishellSetup

_STOCK = {f"scenario-{n}": each for n, each in enumerate((*SCENARIOS, open_ground(USUAL_SIZE)), 1)}


class MapChoiceForm(SetupForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        own = MapDesign.objects.filter(hangar=self.hangar, deleted=None).values_list("pk", "name")
        maps = sorted(own, key=lambda row: name_key(row[1])) if self.hangar else []
        self.fields["map"] = forms.ChoiceField(
            label="Scenario or map",
            choices=[
                *((key, f"{each.name}: {each.summary}") for key, each in _STOCK.items()),
                *((key, f"Yours: {name}") for key, name in maps),
            ],
            initial=next(iter(_STOCK)),
            help_text="The match keeps its own copy of the map.",
            error_messages={"invalid_choice": "That map is no longer in your hangar. Choose another."},
        )

    def setup(self) -> EpishellSetup:
        key = self.cleaned_data["map"]
        return EpishellSetup(map=_STOCK.get(key) or MapDesign.objects.get(pk=key, hangar=self.hangar).content)
