"""Stores a league's file, a little at a time, as a new league."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from django.db.models import Model

from builder._pacing import paced
from builder.exchange.reading import Unreadable, refuse
from builder.models import Hangar, _room
from builder.models._staging import staging_for
from builder.models._writing import batches, short_write
from builder.rules import limits
from games._seasons.campaign import battle_bytes
from games._seasons.exporting import SAYINGS
from games._seasons.organising import require_room_to_organise
from games.files.changes import compact
from games.leagues._file import LeagueFile
from games.leagues._terms import GAME_BYTES, LIST_BYTES, PLAYER_BYTES, REFIT_BYTES
from games.models import Battle, HandedList, League, LeagueRules, Notice, Pairing, Player, Refit

# More than `LEAGUE_BYTES`, since a full league still ends its games.
_MOST_BYTES = limits.FILE_BYTES
_RowT = TypeVar("_RowT", bound=Model)
_Ids = dict[int | None, int]


def _list_sizes(file: LeagueFile) -> Iterator[int]:
    for index, handed in paced(enumerate(file.lists)):
        if len(compact(handed.army)) > LIST_BYTES:
            raise refuse(("lists", index, "army"), f"is too large: a list may take {LIST_BYTES // 1000} kB")
        yield len(compact(handed.army).encode()) + _room.ROW_BYTES


def bytes_to_store(file: LeagueFile) -> int:
    """What `grow` would have counted over its season. Raises `Unreadable` if that is too much."""
    size = (
        sum(map(_room.bytes_of, paced(file.rules)))
        + (len(compact(file.setup)) - len("{}"))
        + sum(_list_sizes(file))
        + PLAYER_BYTES * len(file.players)
        + GAME_BYTES * sum(bool(each.began) for each in file.pairings)
        + sum(len(each.ruling_note.encode()) for each in file.pairings)
        + sum(
            battle_bytes(each.before, each.after) + REFIT_BYTES * len(each.refits)
            for each in paced(file.battles)
        )
    )
    if size > _MOST_BYTES:
        taken, most = map(_room.in_megabytes, (size, _MOST_BYTES))
        raise Unreadable(f"the league would take {taken}, and one may store {most}")
    return size + _room.bytes_of(file.terms.as_json())


def _insert(
    model: type[_RowT], rows: Iterable[_RowT], bytes_of: Callable[[_RowT], int] = lambda row: 0
) -> _Ids:
    """Gives each row's id by its place."""
    ids: list[int] = []
    for batch in batches(rows, bytes_of):
        with short_write():
            ids += [row.pk for row in model._default_manager.bulk_create(batch)]
    return dict(enumerate(ids))


def _pairings(league: League, file: LeagueFile, rules: _Ids, lists: _Ids, players: _Ids) -> Iterator[Pairing]:
    for each in file.pairings:
        yield Pairing(
            league=league,
            a_id=players[each.a],
            b_id=players.get(each.b),
            rules_id=rules.get(each.rules),
            army_a_id=lists.get(each.list_a),
            army_b_id=lists.get(each.list_b),
            **each.model_dump(include={"round", "began", "pay", "losers_extra", "is_forfeit"}),
            **{key: getattr(each, key) or "" for key in SAYINGS},
        )


def _fill_campaign(file: LeagueFile, pairings: _Ids, players: _Ids) -> None:
    fought = (
        Battle(
            pairing_id=pairings[each.pairing],
            player_id=players[each.player],
            before=each.before,
            after=each.after or None,
            kills=each.kills,
        )
        for each in file.battles
    )
    battles = _insert(Battle, fought, lambda row: _room.bytes_of([row.before, row.after]))
    bought = ((battles[place], refit) for place, each in enumerate(file.battles) for refit in each.refits)
    _insert(Refit, (Refit(battle_id=battle, **dict(refit)) for battle, refit in bought))


def _fill(league: League, file: LeagueFile) -> None:
    editions = (LeagueRules(league=league, army_json=compact(each)) for each in file.rules)
    rules = _insert(LeagueRules, editions, lambda row: len(row.army_json))
    handed = (
        HandedList(
            league=league,
            rules_id=rules[each.rules],
            name=each.army["name"],
            army_json=compact(each.army),
            is_unfit=each.is_unfit,
            created=each.created,
        )
        for each in file.lists
    )
    lists = _insert(HandedList, handed, lambda row: len(row.army_json))
    entered = (
        Player(league=league, name=each.name, army_id=lists.get(each.list), has_dropped=each.has_dropped)
        for each in file.players
    )
    players = _insert(Player, entered)
    _fill_campaign(file, _insert(Pairing, _pairings(league, file, rules, lists, players)), players)
    _insert(Notice, (Notice(league=league, **dict(each)) for each in file.notices))


def store(hangar: Hangar, file: LeagueFile, size: int) -> League:
    """All of it or none. Nobody knows its links until `hangar` has become its organiser."""
    require_room_to_organise(hangar)
    with staging_for(hangar, _room.Load(size=size), lambda: require_room_to_organise(hangar, 0)) as staging:
        # With its organiser from the first, so that it goes when a staging hangar is discarded.
        with short_write():
            league = League.objects.create(
                game_key=file.game,
                terms_json=file.terms.model_dump_json(),
                setup_json=compact(file.setup),
                stored_bytes=size,
                **file.model_dump(include={"name", "created", "round", "is_open", "is_over"}),
            )
            league.organisers.create(hangar=staging)
        _fill(league, file)
    return league
