"""Refuses a file's battles and refits unless they fit the lists that fought them."""

from collections.abc import Mapping, Sequence
from typing import Any

from builder._pacing import paced
from builder.exchange.reading import Place, refuse, shown
from builder.rules.army import Army
from builder.rules.table import GAMES
from games._damage._table import DAMAGE
from games._damage.contract import Damage
from games.leagues._file import FiledBattle, LeagueFile, require_entry
from games.leagues._force import ALL, REPLACE, Force


class _Fighters:
    """One list's units. Their boxes are worked out once for all its battles."""

    def __init__(self, army: Army[Any]) -> None:
        self.army, self.units, self.rules = army, Force(army).units, DAMAGE[GAMES[army.game]]
        self.boxes = [{part.key: part.boxes for part in unit.parts} for unit in paced(self.units)]

    def _check_length(self, entries: Sequence[object], place: Place) -> None:
        if len(entries) != len(self.units):
            raise refuse(place, f"must have one entry for each unit: {len(self.units)}, not {len(entries)}")

    def _check_damage(self, damage: Sequence[Damage], place: Place) -> None:
        self._check_length(damage, place)
        for unit, boxes, lost in zip(self.units, self.boxes, damage, strict=True):
            if any(count > boxes.get(key, 0) for key, count in lost.items()):
                raise refuse((*place, unit.index), self.rules.fault_in(unit.copy.unit, self.army, lost) or "")

    def check(self, battle: FiledBattle, place: Place) -> None:
        self._check_damage(battle.before, (*place, "before"))
        if all(battle.before) and not Force(self.army, battle.before).standing:
            raise refuse((*place, "before"), "leaves no unit standing to fight")
        if battle.after:
            self._check_damage(battle.after, (*place, "after"))
            self._check_length(battle.kills, (*place, "kills"))
        elif battle.kills:
            raise refuse((*place, "after"), "is missing, though there are kills")
        for index, refit in enumerate(battle.refits):
            where = (*place, "refits", index)
            if refit.unit >= (size := len(self.units)):
                raise refuse((*where, "unit"), f"there is no unit {refit.unit}: the list has {size}, from 0")
            if refit.part not in (ALL, REPLACE) and refit.part not in self.boxes[refit.unit]:
                name = self.units[refit.unit].copy.name
                raise refuse((*where, "part"), f"“{name}” has no part {shown(refit.part)}")


def _list_in(file: LeagueFile, battle: FiledBattle, place: Place) -> int:
    require_entry(file.pairings, "pairings", battle.pairing, (*place, "pairing"))
    require_entry(file.players, "players", battle.player, (*place, "player"))
    pairing, player = file.pairings[battle.pairing], file.players[battle.player]
    if not pairing.began or pairing.b is None:
        raise refuse((*place, "pairing"), "is a bye, or a game that has not begun")
    if battle.player not in (pairing.a, pairing.b):
        raise refuse((*place, "player"), f"{shown(player.name)} is not in pairings[{battle.pairing}]")
    brought = pairing.list_a if battle.player == pairing.a else pairing.list_b
    if brought is None or brought != player.list:
        raise refuse(place, f"{shown(player.name)} must have the same list here and in that pairing")
    return brought


def check_battles(file: LeagueFile, in_force: Mapping[int, Army[Any]]) -> None:
    """`in_force` has the players' lists under the latest rules, by their places."""
    if file.battles and not file.terms.campaign:
        raise refuse(["battles"], "must be left out, since the terms have no campaign")
    fighters: dict[int, _Fighters] = {}
    seen: set[tuple[int, int]] = set()
    for index, battle in paced(enumerate(file.battles)):
        place = ("battles", index)
        brought = _list_in(file, battle, place)
        if (battle.pairing, battle.player) in seen:
            raise refuse(place, f"is this player's second battle in pairings[{battle.pairing}]")
        seen.add((battle.pairing, battle.player))
        if brought not in fighters:
            fighters[brought] = _Fighters(in_force[brought])
        fighters[brought].check(battle, place)
