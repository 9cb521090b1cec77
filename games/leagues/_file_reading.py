"""Reads a league's file, and proves that every page can show it."""

from collections.abc import Sequence
from typing import Any

from builder._pacing import paced
from builder.exchange.reading import Place, check_header, game_of, read_army, refuse, shown, validated
from builder.rules.army import Army
from games.leagues._file import FORMAT, FiledList, LeagueFile, require_entry
from games.leagues._file_battles import check_battles
from games.leagues._file_pairings import check_pairings
from games.leagues._terms import faults_of, players_part, rule_keys, same_name, under_rules
from games.referees._table import REFEREES


def _edition(file: LeagueFile, data: dict[str, Any], place: Place) -> Army[Any]:
    if game_of(data, place).key != file.game:
        raise refuse((*place, "game"), f'must be "{file.game}", like the league')
    rules = read_army(data, place)
    if rules.units:
        raise refuse((*place, "units"), "must be empty, since the players' units are in the lists")
    return rules


def _army(file: LeagueFile, handed: FiledList, editions: Sequence[Army[Any]], place: Place) -> Army[Any]:
    require_entry(file.rules, "rules", handed.rules, (*place, "rules"))
    rules, place = editions[handed.rules], (*place, "army")
    if settled := sorted(rule_keys(rules) & handed.army.keys()):
        raise refuse((*place, settled[0]), f"must be left out, since rules[{handed.rules}] settles it")
    army = validated(type(rules), {key: getattr(rules, key) for key in rule_keys(rules)} | handed.army, place)
    if not army.size:
        raise refuse((*place, "units"), "needs at least 1 in its list")
    if army.missing:
        raise refuse((*place, "units"), f"{shown(army.missing[0])} is not in rules[{handed.rules}]")
    return army


def _check_players(file: LeagueFile) -> None:
    for index, player in enumerate(file.players):
        require_entry(file.lists, "lists", player.list, ("players", index, "list"))
        for place, other in enumerate(file.players[:index]):
            if same_name(player.name, other.name):
                raise refuse(("players", index, "name"), f"{shown(player.name)} is taken by players[{place}]")


def read_league(data: Any) -> LeagueFile:
    """Its armies and setup come back spelled as they are stored. Raises `Unreadable`."""
    check_header(data, FORMAT)
    game, file = game_of(data), validated(LeagueFile, data)
    setup = validated(REFEREES[game].setup_type, file.setup, ["setup"])
    if not file.rules:
        raise refuse(["rules"], "needs at least 1 in its list")
    _check_players(file)
    check_pairings(file)
    editions = [_edition(file, each, ("rules", index)) for index, each in paced(enumerate(file.rules))]
    current, in_force, lists = {player.list for player in file.players}, {}, []
    for index, handed in paced(enumerate(file.lists)):
        army, is_unfit = _army(file, handed, editions, ("lists", index)), handed.is_unfit
        if index in current:
            in_force[index] = under_rules(army, editions[-1])
            # As after a change of terms, its player is asked for another.
            is_unfit = bool(faults_of(in_force[index], file.terms))
        lists.append(handed.model_copy(update={"army": players_part(army), "is_unfit": is_unfit}))
    check_battles(file, in_force)
    rules = tuple(each.as_json() for each in editions)
    return file.model_copy(
        update={"setup": setup.as_json() if file.setup else {}, "rules": rules, "lists": tuple(lists)}
    )
