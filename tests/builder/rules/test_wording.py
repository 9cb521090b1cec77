"""The history words every key of every kind of item. A new key fails here until it has its words."""

from typing import Literal, get_args, get_origin

import pytest
from django.urls import reverse

from builder.models.designs import designs_of
from builder.models.stowing import stow
from builder.rules._house_rules import HouseRules
from builder.rules._table import RULES
from builder.rules._wording import whole_wording
from builder.rules.delayed_damage.samples import KILNWARDEN
from builder.rules.epishell.catalogue import starter_set
from builder.rules.epishell.hexmap import HexMap
from builder.rules.records import Record
from builder.rules.table import GAMES
from tests.games.support import sample_armies

# An army's file has these, and its stored versions do not.
NOT_STORED = {"format", "version", "game", "missing_equipment"}


def parts_of(annotation):
    yield annotation
    if get_origin(annotation) is not Literal:
        for argument in get_args(annotation):
            yield from parts_of(argument)


def unworded(wording, record, parent=""):
    for name, field in record.model_fields.items():
        key = field.alias or name
        if field.exclude or (not parent and key in NOT_STORED):
            continue
        if wording.label(parent, key) is None:
            yield f"{record.__name__}.{key}"
        for part in parts_of(field.annotation):
            if get_origin(part) is Literal:
                coded = {each for each in get_args(part) if not str(each).isalpha()}
                yield from (f"{key}={each}" for each in coded - wording.values.get(key, {}).keys())
            # House rules tell their own differences.
            elif isinstance(part, type) and issubclass(part, Record) and not issubclass(part, HouseRules):
                nameless = get_origin(field.annotation) is tuple and not {"name", "type"} & {
                    *part.model_fields
                }
                if nameless and key not in wording.entries:
                    yield f"an entry of {key}"
                yield from unworded(wording, part, key)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_key_and_coded_value_has_words(game):
    for record in (
        game.army,
        *(model.CONTENT for model in designs_of(game) if model.CONTENT is not game.house_rules),
    ):
        assert list(unworded(whole_wording(game, RULES[game].wording), record)) == []


def test_a_new_key_is_noticed():
    class Walled(HexMap):
        wall_kind: Literal["low-1"] = "low-1"

    wording = whole_wording(GAMES["epishell"], RULES.epishell.wording)
    assert list(unworded(wording, Walled)) == ["Walled.wall_kind", "wall_kind=low-1"]


def changed(data, path, value):
    *steps, last = (int(step) if step.isdecimal() else step for step in path.split("."))
    for step in steps:
        data = data[step]
    data[last] = value


MAP = HexMap(name="Flats", plates=[{"types": ["obscure"], "hexes": ["0101"]}])
CLICK = {"attack": 1, "defense": 2, "damage": 3, "speed": 4}
CARD = KILNWARDEN.but(dial=[CLICK], heat_dial=[{"attack": -1}])
SQUAD = sample_armies("epishell")[0]


@pytest.mark.parametrize(
    ("record", "path", "value", "told"),
    [
        (MAP, "start_a.depth", 3, "Side A's start, depth in hexes: 2 → 3"),
        (MAP, "hostile_1.damage", 4, "First Hostile type, damage: 1 → 4"),
        (MAP, "plates.0.types", ["hostile-2"], "Plate 1, type: Obscure → second Hostile"),
        (MAP, "plates", [], "Terrain: removed plate 1 (hexes 0101, type Obscure)"),
        (MAP, "decided_by", "objectives", "At the limit, decided by: units left → objectives held"),
        (starter_set(), "classes.scout.move_bonus", 5, "Scout, further points with MOVE: 3 → 5"),
        (starter_set(), "classes.scout.range", 5, "Scout, gun range: 3 → 5"),
        (starter_set(), "equipment.0.plus", 1, "Shear blade, adds to X: 3 → 1"),
        (CARD, "heat_dial.0.attack", -2, "Heat level 1, attack: -1 → -2"),
        (CARD, "dial", [CLICK, CLICK], "Dial: added click 2 (attack 1, damage 3, defense 2, speed 4)"),
        (
            SQUAD,
            "rulings.fire_priority",
            "first",
            "Priority of FIRE: FIRE wins ties → All FIRE before any MOVE",
        ),
        (SQUAD, "options.squad_size", 5, "Agreed size: 4 → 5"),
        (SQUAD, "lines.0.details.pilot.traits.aim", 3, "Wick, pilot, aim: 1 → 3"),
    ],
)
def test_the_history_reads_as_a_player_would_say_it(owner, hangar, record, path, value, told):
    item = stow(hangar, record)
    data = item.content.as_json()
    changed(data, path, value)
    item.commit(item.CONTENT.model_validate(data), 1)
    assert owner.get(reverse("item-history", args=[item.kind, item.id])).context["steps"][0].changes == [told]
