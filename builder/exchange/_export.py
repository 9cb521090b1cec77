"""Shares a hangar out among archives that can each be imported again.

That takes the packed size of everything. The sizes are remembered, so that each part packs only its own.
"""

import zlib
from collections import Counter
from collections.abc import Collection, Iterator
from typing import Any, NamedTuple

from django.core.cache import cache

from builder._pacing import paced
from builder.exchange._leagues import league_files
from builder.exchange._live_games import OWN, pack_game
from builder.exchange._matches import match_files
from builder.exchange.archive_items import pack_items, without_history
from builder.exchange.documents import as_bytes
from builder.models import Hangar
from builder.models.kinds import KINDS
from builder.rules import limits

_DEPTH = 2
"""An army needs its mechs, and those their house rules."""
_MEMBER_OVERHEAD = 200
_MANIFEST_BYTES = 2**12
_REMEMBERED_SECONDS = 24 * 60 * 60

Part = dict[str, bool]
"""Whether each member, by its name, goes with its history."""


class _Weight(NamedTuple):
    packed: int
    unpacked: int
    needs: frozenset[str]
    """The members that it cannot do without."""


def _member(item_id: str) -> str:
    return f"items/{item_id}.json"


def _live_games_by_source(hangar: Hangar) -> dict[str, dict[str, tuple[Any, ...]]]:
    found: dict[str, dict[str, tuple[Any, ...]]] = {}
    for source, pk, revision in hangar.live_games.order_by("created").values_list("source", "id", "revision"):
        found.setdefault(source, {})[f"live/{pk}.json"] = (pk, revision)
    return found


def _fits(load: Counter[str]) -> bool:
    """Hangars that were merged can hold more than one import may bring."""
    return load <= Counter(
        packed=limits.FILE_BYTES - _MANIFEST_BYTES,
        unpacked=limits.UNPACKED_BYTES - _MANIFEST_BYTES,
        items=limits.ITEMS_A_HANGAR,
        matches=limits.MATCHES_A_HANGAR,
        live=limits.LIVE_GAMES_A_HANGAR,
        leagues=league_files().MOST_A_HANGAR,
    )


class Export:
    def __init__(self, hangar: Hangar, only: Collection[str] | None = None) -> None:
        """`only` has the ids of some items, to leave out all else but the designs that they need."""
        self._hangar = hangar
        items = hangar.items.order_by("created").values_list(
            "id", "kind", "revision", "deleted", "stored_bytes"
        )
        # Each member's id, and all else that tells one state of it from another. Armies come first.
        self._stamps: dict[str, tuple[Any, ...]] = {}
        live_games = _live_games_by_source(hangar)
        for row in sorted(items, key=lambda row: list(KINDS).index(row[1])):
            # An army's live games follow it closely, so as to be in its part.
            self._stamps |= {_member(row[0]): row, **live_games.pop(OWN + row[0], {})}
        for others in live_games.values():
            self._stamps |= others
        for number, row in enumerate(match_files()._listed(hangar).values_list("id", "head"), 1):
            self._stamps[f"matches/{number:05}.json"] = row
        for number, row in enumerate(league_files().listed(hangar).values_list("id", "revision"), 1):
            self._stamps[f"leagues/{number:05}.json"] = row
        self._at_hand: dict[str, tuple[bytes, frozenset[str]]] = {}
        if only is not None:
            self._narrow_to(set(map(_member, only)))
        self._weights = self._weigh(self._stamps)
        self.parts = self._share_out()

    def _narrow_to(self, chosen: set[str]) -> None:
        wanted = chosen
        for _ in range(_DEPTH):
            wanted = wanted.union(
                *(each.needs for each in self._weigh(wanted & self._stamps.keys()).values())
            )
        self._stamps = {name: stamp for name, stamp in self._stamps.items() if name in wanted}

    def _pack(self, names: Collection[str]) -> Iterator[tuple[str, bytes, frozenset[str]]]:
        """What has been deleted meanwhile is left out."""
        yield from ((name, *self._at_hand[name]) for name in names if name in self._at_hand)
        by_id = {self._stamps[name][0]: name for name in names if name not in self._at_hand}
        for model in KINDS.values():
            for item, content, needs in pack_items(model.objects.filter(hangar=self._hangar, pk__in=by_id)):
                yield by_id[item.id], content, frozenset(map(_member, needs))
        for match in match_files()._listed(self._hangar).filter(pk__in=by_id):
            yield by_id[match.id], as_bytes(match_files().export(match)), frozenset()
        for game in self._hangar.live_games.filter(pk__in=by_id).iterator(20):
            yield by_id[game.id], pack_game(game), frozenset()
        for league in league_files().listed(self._hangar).filter(pk__in=by_id):
            if document := league_files().export(league):
                yield by_id[league.id], as_bytes(document), frozenset()

    def _weigh(self, names: Collection[str]) -> dict[str, _Weight]:
        key = f"export:{self._hangar.pk}"
        known: dict[tuple[Any, ...], _Weight] = cache.get(key, {})
        weights = {name: known[self._stamps[name]] for name in names if self._stamps[name] in known}
        # A small hangar is packed only once, and a large one is never all in memory.
        room = 2 * limits.FILE_BYTES
        for name, content, needs in paced(self._pack(set(names) - weights.keys())):
            weights[name] = _Weight(len(zlib.compress(content)) + _MEMBER_OVERHEAD, len(content), needs)
            if (room := room - len(content)) >= 0:
                self._at_hand[name] = content, needs
        cache.set(key, {self._stamps[name]: weight for name, weight in weights.items()}, _REMEMBERED_SECONDS)
        return weights

    def _load_of(self, names: Collection[str]) -> Counter[str]:
        load: Counter[str] = Counter()
        for name in names:
            load["packed"] += self._weights[name].packed
            load["unpacked"] += self._weights[name].unpacked
            load[name.partition("/")[0]] += 1
            # It fits with nothing else, so that it cannot keep the rest from being imported.
            load["oversized"] += self._weights[name].unpacked > limits.FILE_BYTES
        return load

    def _share_out(self) -> list[Part]:
        parts: list[Part] = [{}]
        apart: list[Part] = []
        placed: set[str] = set()
        load: Counter[str] = Counter()
        for name in paced(name for name in self._stamps if name in self._weights and name not in placed):
            needs = self._weights[name].needs & self._weights.keys()
            needs = needs.union(*(self._weights[each].needs for each in needs))
            bundle = [name, *sorted(needs & self._weights.keys())]
            load_with = load + self._load_of([each for each in bundle if each not in parts[-1]])
            if not _fits(load_with):
                load_with = self._load_of(bundle)
                if len(bundle) > 1 and not _fits(load_with):
                    # The army takes its designs as they stand. Their histories follow in other parts.
                    apart.append({each: each == name for each in bundle})
                    continue
                parts.append({})
            load = load_with
            parts[-1].update(dict.fromkeys(bundle, True))
            placed.update(bundle)
        return [part for part in (*apart, *parts) if part] or [{}]

    def members(self, part: Part) -> dict[str, bytes]:
        found, needed = {}, set[str]()
        for name, content, needs in self._pack(part):
            found[name] = content if part[name] else without_history(content)
            needed |= needs
        # An army may have gained a design in another tab since the parts were settled.
        gained = {name.removeprefix("items/").removesuffix(".json") for name in needed - found.keys()}
        # House rules are last among the kinds, so a design that was gained brings its set too.
        for model in KINDS.values() if gained else ():
            for item, content, ids in pack_items(model.objects.filter(hangar=self._hangar, pk__in=gained)):
                found[_member(item.id)] = without_history(content)
                gained |= {each for each in ids if _member(each) not in found}
        return {name: found[name] for name in (*part, *found) if name in found}
