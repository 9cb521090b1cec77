"""A match file's two armies, read under the one set of house rules that is in force."""

from collections.abc import Sequence
from typing import Any

from builder.exchange.reading import Place, check_header, game_of, read_army, refuse, shown, validated
from builder.rules._house_rules import HouseRules, are_the_same
from builder.rules.army import Army
from builder.rules.game import Game


def _set_in(game: Game, data: Any, place: Place) -> HouseRules | None:
    if data is None:
        return None
    if game.house_rules is None:
        raise refuse((*place, "house_rules"), f"{game.title} has no house rules")
    return validated(game.house_rules, data, (*place, "house_rules"))


def _armys_set(game: Game, data: dict[str, Any], place: Place) -> HouseRules | None:
    check_header(data, "mechwright/army", place)
    if game_of(data, place).key != game.key:
        raise refuse((*place, "game"), f'must be "{game.key}", like the match')
    return _set_in(game, data.get("house_rules"), place)


def _shared(first: HouseRules | None, second: HouseRules | None, place: Place) -> HouseRules | None:
    if are_the_same(first, second):
        return first
    ours, theirs = (shown(each.name) if each else "none" for each in (first, second))
    if first and second and first.name == second.name:
        theirs = "other figures under that name"
    raise refuse((*place, "house_rules"), f"is needed, since side A's army has {ours} and side B's {theirs}")


def _army(data: dict[str, Any], in_force: HouseRules | None, place: Place) -> Army[Any]:
    army = read_army({**data, "house_rules": in_force}, place)
    if army.missing:
        raise refuse((*place, "units"), f"{shown(army.missing[0])} is not in the match's house_rules")
    return army


def read_armies(game: Game, armies: Sequence[dict[str, Any]], own_set: Any, place: Place) -> list[Army[Any]]:
    """An army's own set must be valid even where the match's own takes its place."""
    placed = [(army, (*place, "sides", index, "army")) for index, army in enumerate(armies)]
    first, second = (_armys_set(game, army, where) for army, where in placed)
    in_force = _set_in(game, own_set, place) or _shared(first, second, place)
    return [_army(army, in_force, where) for army, where in placed]
