"""An action as a file spells it: its own keys beside its dice, card or outcome."""

from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import Field, StrictInt

from builder.exchange.reading import Place, refuse, shown, validated
from builder.rules.records import Label, Record
from games.referees.contract import Action, AnyReferee
from games.referees.play import action_types

DICE_AN_ACTION = 5_000
Results = Annotated[tuple[StrictInt, ...], Field(max_length=DICE_AN_ACTION)]


class Rolled(Record):
    dice: Results = ()
    card: Label | None = None
    outcome: Results | None = None


@dataclass(frozen=True)
class Entry:
    action: Action
    rolled: Rolled

    def as_json(self) -> dict[str, Any]:
        # Defaults are spelled out, so that a later change to one cannot alter an old match.
        keys = self.action.as_json()
        if not self.action.out_of_turn:
            del keys["out_of_turn"]
        return keys | self.rolled.model_dump(mode="json", exclude_defaults=True)


def read_entry(referee: type[AnyReferee], data: Any, place: Place = ()) -> Entry:
    if not isinstance(data, dict):
        raise refuse(place, f"must be an object, not {shown(data)}")
    kinds, name = action_types(referee), data.get("do")
    if not isinstance(name, str) or name not in kinds:
        raise refuse((*place, "do"), f"must be one of {', '.join(kinds)}, not {shown(name)}")
    own = {key: value for key, value in data.items() if key not in Rolled.model_fields}
    rolled = {key: value for key, value in data.items() if key in Rolled.model_fields}
    return Entry(validated(kinds[name], own, place), validated(Rolled, rolled, place))
