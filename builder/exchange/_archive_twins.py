"""What of an archive a hangar already has, so that importing one's own export need not double it."""

from collections import Counter
from collections.abc import Collection, Iterator
from hashlib import sha256
from typing import Any

from builder._pacing import paced
from builder._progress import counted
from builder.exchange._matches import match_files
from builder.exchange.archive import Unpacked, _members, _unfold
from builder.exchange.documents import as_bytes
from builder.models import Hangar, Item
from builder.models._writing import batches
from builder.models.kinds import load_items


def _mark(record: Any, is_binned: bool) -> bytes:
    return sha256(as_bytes([type(record).__name__, is_binned, record.as_json()])).digest()


def _namesakes(unpacked: Unpacked, hangar: Hangar) -> Iterator[Item]:
    names = {(item.kind, item.versions[0].content["name"]) for item in unpacked.items.values()}
    rows = [row[:2] for row in hangar.items.values_list("id", "kind", "name") if row[1:] in names]
    for some in batches(counted(rows, "Looking for what you have", len(rows)), len):
        yield from load_items(some)


def held_items(unpacked: Unpacked, hangar: Hangar) -> dict[str, str]:
    """The hangar's id for each of the archive's whose item it has, as that stands."""
    own: dict[bytes, list[str]] = {}
    for item in paced(_namesakes(unpacked, hangar)):
        own.setdefault(_mark(item.to_record(), bool(item.deleted)), []).append(item.id)
    held = {}
    for packed in paced(unpacked.items.values() if own else ()):
        # Each stands for only one, since two that are alike today have their own histories.
        if alike := own.get(_mark(unpacked.record_of(packed), bool(packed.deleted))):
            held[packed.id] = alike.pop(alike.index(packed.id) if packed.id in alike else 0)
    return held


def held_matches(content: bytes, unpacked: Unpacked, hangar: Hangar) -> set[int]:
    """The places among the archive's matches of those that the hangar would export just so."""
    files, described = match_files(), "\n".join(unpacked.matches)
    namesakes = [match for match in files._listed(hangar) if str(match) in described]
    own = Counter(sha256(as_bytes(files.export(match))).digest() for match in paced(namesakes))
    members = _members(content, lambda load: None) if own else ()
    held = set()
    for place, member in enumerate(member for name, member in members if name.startswith("matches/")):
        if own[mark := sha256(member).digest()]:
            own[mark] -= 1
            held.add(place)
    return held


def held_live_games(unpacked: Unpacked, hangar: Hangar) -> set[int]:
    return {place for place, game in paced(enumerate(unpacked._live_games)) if _unfold(game).is_in(hangar)}


def store_the_rest(
    unpacked: Unpacked,
    hangar: Hangar,
    items: dict[str, str],
    matches: set[int],
    live_games: set[int],
    leagues: Collection[int],
) -> None:
    rest = Unpacked()
    for each in paced(each for each in unpacked.items if each not in items):
        rest.add_item(_unfold(unpacked._whole_items[each]))
    for place, match in paced(enumerate(unpacked._whole_matches)):
        if place not in matches:
            rest.add_match(_unfold(match))
    for place, game in paced(enumerate(unpacked._live_games)):
        if place not in live_games:
            rest._add_live_game(_unfold(game))
    for place, league in paced(enumerate(unpacked._leagues)):
        if place not in leagues:
            rest._add_league(_unfold(league))
    rest.store(hangar, items)
