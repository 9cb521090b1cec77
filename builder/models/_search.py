"""One search, over a hangar's index and over plain records. `forms/_search.py` shows how to call it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, Self, TypeVar

from django.db.models import Case, Exists, F, IntegerField, OuterRef, Q, QuerySet, Subquery, Sum, When
from django.db.models.fields.json import KT
from django.db.models.functions import Cast, Coalesce

from builder.models._catching_up import catch_up as catch_up
from builder.models._catching_up import price_list_under, price_under
from builder.models._house_rules import HouseRulesDesign
from builder.models._index import DAMAGE_COLUMNS, words_in
from builder.models._tag import Tag
from builder.models.army import Entry
from builder.models.designs import unit_design_of
from builder.models.item import Item
from builder.rules._facts import BANDS, Facts, price_lists
from builder.rules._names import folded, name_key
from builder.rules._table import RULES
from builder.rules.game import Game
from builder.rules.rulings import Rulings
from builder.rules.table import GAMES

KeyT = TypeVar("KeyT")

_CLASSES = list(dict.fromkeys(each for game in GAMES.values() for each in RULES[game].search.classes))
_PHRASES = [phrase for game in GAMES.values() for phrase in RULES[game].search.phrases]
_SINGULARS = {f"{word}s": word for name in (*_PHRASES, *_CLASSES) for word in name.split()}
_DAMAGE = {f"damage{inches}": column for inches, column in zip(BANDS, DAMAGE_COLUMNS, strict=True)}
# What each column is sorted by, and whether its largest comes first unless asked otherwise.
COLUMNS: dict[str, tuple[Any, bool]] = {
    "updated": (F("updated"), True),
    "created": (F("created"), True),
    "name": (F("name_key"), False),
    "class": (Case(*(When(indexed_class=each, then=rank) for rank, each in enumerate(_CLASSES))), False),
    "speed": (F("indexed_speed"), True),
    "points": (F("points"), True),
    **{name: (F(column), True) for name, column in _DAMAGE.items()},
}


class Price(NamedTuple):
    id: str
    name: str
    points: int
    legal: bool


def _ruled(price_list: str, place: int, usual: Any, prices: str = "indexed_prices") -> Any:
    stored = Cast(KT(f"{prices}__{price_list}__{place}"), IntegerField())
    return Coalesce(stored, usual, output_field=IntegerField())


def _points_with_armies() -> Case:
    """To an army's own units are added its designs, as they are now and by its rulings."""
    names = {name for game in GAMES.values() for name in price_lists(RULES[game].search, game.rulings)}
    lines = Entry.objects.alias(prices=F("design__indexed_prices")).filter(army=OuterRef("pk")).values("army")

    def total(name: str) -> Subquery:
        each = _ruled(name, 0, F("design__indexed_points"), "prices")
        return Subquery(lines.annotate(total=Sum(F("count") * each)).values("total"))

    totals = (When(indexed_price_list=name, then=F("indexed_points") + total(name)) for name in sorted(names))
    return Case(*totals, default=F("indexed_points"), output_field=IntegerField())


def _between(value: int | None, low: int | None, high: int | None) -> bool:
    if value is None:
        return low is None and high is None
    return (low is None or low <= value) and (high is None or value <= high)


@dataclass(frozen=True)
class Search:
    text: str = ""
    unit_class: str = ""
    tag: str = ""
    speed_from: int | None = None
    speed_to: int | None = None
    points_from: int | None = None
    points_to: int | None = None
    sort: str = "updated"
    """One of `COLUMNS`, with `-asc` or `-desc` for the other way round."""
    game: Game | None = None
    rulings: Rulings | None = None
    house_rules: HouseRulesDesign | None = None

    def for_army(
        self,
        game: Game,
        rulings: Rulings,
        left: int | None = None,
        house_rules: HouseRulesDesign | None = None,
    ) -> Self:
        """Only that game's units, at that army's prices, and with `left` only those that cost no more."""
        most = min((each for each in (self.points_to, left) if each is not None), default=None)
        return replace(self, game=game, rulings=rulings, points_to=most, house_rules=house_rules)

    @property
    def order(self) -> tuple[str, bool]:
        """The column, and whether it descends."""
        column, _, way = self.sort.partition("-")
        return column, way == "desc" if way else COLUMNS[column][1]

    @property
    def _terms(self) -> list[str]:
        terms: list[str] = []
        for typed in folded(self.text).split():
            word = _SINGULARS.get(typed, typed)
            if terms and any(phrase.startswith(f"{terms[-1]} {word}") for phrase in _PHRASES):
                terms[-1] += f" {word}"
            else:
                terms.append(word)
        return list(dict.fromkeys(terms))

    @property
    def _price_list(self) -> str:
        if not (self.game and self.rulings):
            return ""
        return price_list_under(self.game, self.rulings, self.house_rules)

    def scope(self, hangar_id: int, *, in_bin: bool = False) -> QuerySet[Item]:
        """All that is searched, to say how many of how many match."""
        items = Item.objects.filter(hangar_id=hangar_id, deleted__isnull=not in_bin)
        if self.game and self.rulings:
            model = unit_design_of(self.game)
            return items.filter(kind=model.KIND) if model else items.none()
        return items

    def items(self, hangar_id: int, *, in_bin: bool = False) -> QuerySet[Item]:
        """Those that match, in order. `kinds.load_items` makes a page of them whole."""
        catch_up(hangar_id)
        if self.house_rules and self.rulings:
            price_under(self.house_rules, self.rulings)
        points = _ruled(self._price_list, 0, F("indexed_points")) if self.rulings else _points_with_armies()
        items: QuerySet[Any] = self.scope(hangar_id, in_bin=in_bin).alias(points=points)
        tags = Tag.objects.filter(hangar_id=hangar_id)
        for term in self._terms:
            found = Q(indexed_words__contains=term) | Q(pk__in=tags.filter(key__contains=term).values("item"))
            if not self.rulings:
                lines = Entry.objects.filter(army=OuterRef("pk"), design__indexed_words__contains=term)
                found |= ~Q(indexed_price_list="") & Q(Exists(lines))
            items = items.filter(found)
        if self.tag:
            items = items.filter(pk__in=tags.filter(key=folded(self.tag)).values("item"))
        wanted = {
            "indexed_class": self.unit_class or None,
            "indexed_speed__gte": self.speed_from,
            "indexed_speed__lte": self.speed_to,
            "points__gte": self.points_from,
            "points__lte": self.points_to,
        }
        items = items.filter(**{lookup: value for lookup, value in wanted.items() if value is not None})
        column, descends = self.order
        by = COLUMNS[column][0]
        first = by.desc(nulls_last=True) if descends else by.asc(nulls_last=True)
        return items.order_by(first, "name_key", "created")

    def prices(self, hangar_id: int) -> list[Price]:
        """Of every design that matches, in order, without reading one. It needs `for_army`."""
        legal = _ruled(self._price_list, 1, Cast("indexed_legal", IntegerField()))
        rows = self.items(hangar_id).values_list(
            "id", "name", _ruled(self._price_list, 0, F("indexed_points")), legal
        )
        return [Price(each, name, points or 0, bool(is_legal)) for each, name, points, is_legal in rows]

    def records(self, records: Iterable[tuple[KeyT, Any]]) -> list[tuple[KeyT, Any]]:
        """The same for (key, unit) pairs that are not stored. They have no tags, and no times to sort by."""
        assert self.game and self.rulings, "It needs for_army."
        terms, facts_of = self._terms, RULES[self.game].search.facts_of
        priced = (
            (key, each.under(self.house_rules.content) if self.house_rules else each) for key, each in records
        )
        found = [(key, record, facts_of(record, self.rulings)) for key, record in priced]
        found = [row for row in found if self._takes(row[1].name, row[2], terms)]
        column, descends = self.order
        if column not in ("updated", "created"):
            found.sort(key=lambda row: name_key(row[1].name), reverse=column == "name" and descends)
            found.sort(key=lambda row: _figure(row[2], column), reverse=descends)
        return [(key, record) for key, record, _ in found]

    def _takes(self, name: str, facts: Facts, terms: list[str]) -> bool:
        words = words_in((name, facts.unit_class, *facts.words)) if terms else ""
        return (
            not self.tag
            and self.unit_class in ("", facts.unit_class)
            and _between(facts.speed, self.speed_from, self.speed_to)
            and _between(facts.points, self.points_from, self.points_to)
            and all(term in words for term in terms)
        )


def _figure(facts: Facts, column: str) -> float:
    figures = {
        "class": _CLASSES.index(facts.unit_class),
        "speed": facts.speed,
        "points": facts.points,
        **dict(zip(_DAMAGE, facts.damage, strict=True)),
    }
    return figures.get(column) or 0
