"""One page of what a search of the hangar found, as tiles or as a table."""

from dataclasses import dataclass
from functools import cached_property

from django.core.paginator import Paginator
from django.db.models import prefetch_related_objects
from django.http import QueryDict

from builder.forms.hangar import ShelfForm
from builder.models import Item
from builder.models._pointing import as_unit
from builder.models._search import COLUMNS
from builder.models._tag import tag_names
from builder.models.kinds import load_items
from builder.rules._facts import BANDS
from builder.rules.army import UnitReport

TILES_A_PAGE = 24
ROWS_A_PAGE = 50
# Each column's heading, and the words that lead up to it.
_HEADINGS = {
    "name": ("Name", ""),
    "class": ("Class", ""),
    "speed": ("Speed", ""),
    "points": ("Points", ""),
    **{f"damage{inches}": (f'{inches}"', "Damage at") for inches in BANDS},
}


@dataclass(frozen=True)
class Found:
    item: Item
    report: UnitReport
    tags: list[str]


@dataclass(frozen=True)
class Heading:
    column: str
    label: str
    lead: str
    sorted: str
    """As `aria-sort` has it, or blank."""
    next_sort: str


class Shelf:
    def __init__(self, form: ShelfForm, page: str | None, *, in_bin: bool) -> None:
        self.form, self.in_bin = form, in_bin
        self.is_table = form.wanted.get("view") == "table" and not in_bin
        listed = form.items(in_bin=in_bin).values_list("id", "kind")
        self.page = Paginator(listed, ROWS_A_PAGE if self.is_table else TILES_A_PAGE).get_page(page)
        self.items = load_items(list(self.page))

    @property
    def matching(self) -> int:
        return self.page.paginator.count

    @cached_property
    def total(self) -> int:
        if not (self.form.is_filtered and self.form.hangar_id):
            return self.matching
        return self.form.search.scope(self.form.hangar_id, in_bin=self.in_bin).count()

    @cached_property
    def found(self) -> list[Found]:
        """At the prices of the army that they are to fit, if there is one."""
        prefetch_related_objects(self.items, "tags")
        if army := self.form.army_record:
            reports = army.but(units=[as_unit(item.content) for item in self.items]).check().units
        else:
            reports = tuple(item.report for item in self.items)
        return [
            Found(item, report, tag_names(item)) for item, report in zip(self.items, reports, strict=True)
        ]

    @cached_property
    def query(self) -> QueryDict:
        """The search without its blank fields or its page, for links that change one part of it."""
        query = QueryDict(mutable=True)
        query.update(self.form.wanted | ({"bin": ""} if self.in_bin else {}))
        return query

    @property
    def headings(self) -> list[Heading]:
        """A second tap on one turns its order round."""
        by, descends = self.form.search.order
        headings = []
        for column, words in _HEADINGS.items():
            is_usual = (column, COLUMNS[column][1]) == (by, descends)
            turned = f"{column}-{'asc' if descends else 'desc'}" if is_usual else column
            way = "descending" if descends else "ascending"
            headings.append(Heading(column, *words, way if column == by else "", turned))
        return headings
