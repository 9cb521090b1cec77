"""A league as a file. It holds no link, hangar or match, and no list that is hidden."""

import json
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from django.db import transaction
from django.db.models import Model

from builder._pacing import paced
from games.leagues._file import FORMAT
from games.models import Battle, HandedList, League, LeagueRules, Notice, Pairing, Player, Refit

SAYINGS = ("match_winner", "report_a", "report_b", "ruling", "ruling_note", "overruled")
_TRIES_WITHOUT_A_LOCK = 3


@dataclass(frozen=True)
class _Rows:
    league: League
    editions: list[LeagueRules]
    lists: list[HandedList]
    players: list[Player]
    pairings: list[Pairing]
    battles: list[Battle]
    refits: list[tuple[int, int, str, int, int]]
    notices: list[Notice]


def _rows_of(league: League) -> _Rows:
    refits = Refit.objects.filter(battle__pairing__league=league).order_by("pk")
    return _Rows(
        league,
        list(league.editions.order_by("pk")),
        list(league.lists.filter(is_hidden=False).order_by("pk")),
        list(league.players.order_by("pk")),
        list(league.pairings.order_by("pk")),
        list(paced(Battle.objects.filter(pairing__league=league).order_by("pk").iterator(100))),
        list(refits.values_list("battle", "unit", "part", "boxes", "cost")),
        list(league.notices.order_by("pk")),
    )


def _at_one_moment(league: League) -> _Rows:
    """Every change counts `revision` up, so the rows belong together if that has not moved."""
    row = League.objects.filter(pk=league.pk)
    for _ in range(_TRIES_WITHOUT_A_LOCK):
        rows = _rows_of(row.get())
        if row.filter(revision=rows.league.revision).exists():
            return rows
    with transaction.atomic():
        return _rows_of(row.select_for_update().get())


def _places(rows: Iterable[Model]) -> dict[int | None, int]:
    return {row.pk: place for place, row in enumerate(rows)}


def _pointing(**places: int | None) -> dict[str, int]:
    return {key: place for key, place in places.items() if place is not None}


def _unless_empty(**values: object) -> dict[str, object]:
    return {key: value for key, value in values.items() if value}


def _damage(units: Sequence[Mapping[str, int]] | None) -> list[dict[str, int]]:
    """In one order, whichever database it comes from."""
    return [{part: lost for part, lost in sorted(unit.items()) if lost} for unit in units or ()]


def _battles(rows: _Rows) -> list[dict[str, Any]]:
    pairings, players, refits = _places(rows.pairings), _places(rows.players), defaultdict(list)
    for battle, unit, part, boxes, cost in paced(rows.refits):
        refits[battle].append({"unit": unit, "part": part, **_unless_empty(boxes=boxes, cost=cost)})
    return [
        {
            "pairing": pairings[each.pairing_id],
            "player": players[each.player_id],
            "before": _damage(each.before),
            **_unless_empty(after=_damage(each.after), kills=each.kills, refits=refits[each.pk]),
        }
        for each in paced(rows.battles)
    ]


def _pairings(rows: _Rows) -> list[dict[str, Any]]:
    rules, lists, players = _places(rows.editions), _places(rows.lists), _places(rows.players)
    plain = ("pay", "losers_extra", *SAYINGS, "is_forfeit")
    return [
        {
            **_unless_empty(round=each.round, began=each.began and each.began.isoformat()),
            **_pointing(a=players[each.a_id], b=players.get(each.b_id), rules=rules.get(each.rules_id)),
            **_pointing(list_a=lists.get(each.army_a_id), list_b=lists.get(each.army_b_id)),
            **_unless_empty(**{key: getattr(each, key) for key in plain}),
        }
        for each in paced(rows.pairings)
    ]


def export(league: League) -> dict[str, Any]:
    """Raises `League.DoesNotExist` if it has just been deleted."""
    rows = _at_one_moment(league)
    league, rules, lists = rows.league, _places(rows.editions), _places(rows.lists)
    return {
        "format": FORMAT,
        "version": 1,
        "game": league.game_key,
        "name": league.name,
        "created": league.created.isoformat(),
        "terms": league.terms.as_json(),
        "setup": json.loads(league.setup_json),
        "round": league.round,
        "is_open": league.is_open,
        "is_over": league.is_over,
        "rules": [json.loads(each.army_json) for each in paced(rows.editions)],
        "lists": [
            {
                "rules": rules[each.rules_id],
                "created": each.created.isoformat(),
                **_unless_empty(is_unfit=each.is_unfit),
                "army": json.loads(each.army_json),
            }
            for each in paced(rows.lists)
        ],
        "players": [
            {
                "name": each.name,
                **_pointing(list=lists.get(each.army_id)),
                **_unless_empty(has_dropped=each.has_dropped),
            }
            for each in rows.players
        ],
        "pairings": _pairings(rows),
        "battles": _battles(rows),
        "notices": [{"at": each.at.isoformat(), "text": each.text} for each in rows.notices],
    }
