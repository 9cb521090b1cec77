"""Refuses a file's pairings unless a season could have made them."""

from builder.exchange.reading import Place, refuse, shown
from games.leagues._file import FiledPairing, LeagueFile, require_entry
from games.leagues._terms import MOST_GAMES

_POINTERS = {"a": "players", "b": "players", "rules": "rules", "list_a": "lists", "list_b": "lists"}
_NOT_IN_A_BYE = ("list_b", "match_winner", "report_a", "report_b")
_BEFORE_IT_BEGINS = ("round", "a", "b")


def _require_unset(pairing: FiledPairing, keys: list[str], place: Place, where: str) -> None:
    for key in keys:
        if getattr(pairing, key) != FiledPairing.model_fields[key].default:
            raise refuse((*place, key), f"must be left out {where}")


def _check_round(file: LeagueFile, pairing: FiledPairing, place: Place) -> None:
    if file.terms.is_ladder:
        _require_unset(pairing, ["round"], place, "in a ladder")
        if pairing.b is None:
            raise refuse((*place, "b"), "is missing, and a ladder has no byes")
    elif not pairing.round:
        raise refuse((*place, "round"), "must be at least 1, since this is no ladder")
    elif pairing.began and pairing.round > file.round:
        raise refuse((*place, "round"), f"{pairing.round} has not begun: the league's round is {file.round}")
    elif not pairing.began and pairing.round != file.round + 1:
        raise refuse((*place, "began"), f"is missing, and only round {file.round + 1} can be a draft")


def _check_sayings(file: LeagueFile, pairing: FiledPairing, place: Place) -> None:
    if pairing.b is None:
        _require_unset(pairing, list(_NOT_IN_A_BYE), place, "of a bye")
        for key in ("ruling", "overruled"):
            if (said := getattr(pairing, key)) in ("B", "draw"):
                raise refuse((*place, key), f'must be "A" or "void" in a bye, not {shown(said)}')
    if not pairing.ruling:
        _require_unset(pairing, ["is_forfeit"], place, "where there is no ruling")
    if not pairing.began:
        sits_out = ["ruling"] * (pairing.b is None and pairing.ruling == "void")
        later = [key for key in FiledPairing.model_fields if key not in (*_BEFORE_IT_BEGINS, *sits_out)]
        _require_unset(pairing, later, place, "until the game has begun")
    elif pairing.rules is None:
        raise refuse((*place, "rules"), "is missing, though the game has begun")
    elif file.terms.campaign and pairing.rules != (last := len(file.rules) - 1):
        raise refuse((*place, "rules"), f"must be {last}, since a campaign keeps its rules once games begin")


def check_pairings(file: LeagueFile) -> None:
    if file.terms.is_ladder and file.round:
        raise refuse(["round"], f"must be 0 in a ladder, not {file.round}")
    if file.terms.is_ladder and len(file.pairings) > MOST_GAMES:
        raise refuse(["pairings"], f"a ladder has at most {MOST_GAMES:,} games")
    seated: set[tuple[int, int]] = set()
    for index, pairing in enumerate(file.pairings):
        place = ("pairings", index)
        for key, target in _POINTERS.items():
            require_entry(getattr(file, target), target, getattr(pairing, key), (*place, key))
        if pairing.a == pairing.b:
            raise refuse((*place, "b"), f"{shown(file.players[pairing.a].name)} cannot play against themself")
        _check_round(file, pairing, place)
        _check_sayings(file, pairing, place)
        for key, player in (("a", pairing.a), ("b", pairing.b)):
            if pairing.round and player is not None:
                if (pairing.round, player) in seated:
                    name = shown(file.players[player].name)
                    raise refuse((*place, key), f"{name} is paired twice in round {pairing.round}")
                seated.add((pairing.round, player))
    if empty := set(range(1, file.round + 1)) - {number for number, _ in seated}:
        raise refuse(["round"], f"is {file.round}, but round {min(empty)} has no pairings")
