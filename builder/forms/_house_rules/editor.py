"""What the editors of both games' house rules share. They show every figure, and store what differs."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from itertools import chain, count
from typing import Any, ClassVar, cast

from django.utils.text import slugify

from builder.forms._house_rules.effects import Bill, Outlook, outlook_of
from builder.forms._house_rules.entries import EntryForm, EntryRow, Lost
from builder.forms.editor import Editor, RowKind
from builder.forms.fields import EditorForm, NameField, NotesField, choice
from builder.models import Refused
from builder.models.design import JsonDesign
from builder.rules import limits
from builder.rules._house_rules import HouseRules
from builder.rules.game import Game

_KEY_LENGTH = 20
_OTHER_SETS_SEARCHED = 50


class HouseRulesForm(EditorForm):
    name = NameField()
    notes = NotesField()


class NewEntryForm(EditorForm):
    new_title = NameField("Title", required=False)


def rows_of(form: type[EntryForm], standard: int) -> dict[str, RowKind]:
    return {"entries": RowKind(form, standard + limits.NEW_IN_HOUSE_RULES, identity=("type",))}


def _first_free(names: Iterable[str], taken: Iterable[str]) -> str:
    folded = {each.casefold() for each in taken}
    return next(each for each in names if each.casefold() not in folded)


class HouseRulesEditor(Editor):
    """One row is open at a time. Its key is the setting `open`, so it stays open through every redraw."""

    FORM: ClassVar[type[EditorForm]] = HouseRulesForm
    ENTRY: ClassVar[type[EntryForm]]
    LIST: ClassVar[str]
    """The record's key for its entries."""
    NOUN: ClassVar[str]
    USERS: ClassVar[str]
    """What `users` counts."""
    _SETTINGS = ("open", "source", "new_title")
    item: JsonDesign

    @classmethod
    def blank(cls, game: Game) -> HouseRules:
        assert game.house_rules
        return game.house_rules(name="New house rules")

    def entries_of(self, content: Any) -> Mapping[tuple[str, ...], Any]:
        """By key: the standard ones, and then the new, each with its title as it was typed."""
        raise NotImplementedError

    def changes_to(self, entry: Any) -> Any:
        """What a set lists to get this entry."""
        raise NotImplementedError

    def count_users(self) -> Mapping[tuple[str, ...], int]:
        """For the key of each new entry, how many of the designs or armies under this set have it."""
        raise NotImplementedError

    def bill_of(self, record: Any) -> Bill:
        raise NotImplementedError

    def values_of(self, content: Any) -> dict[str, Any]:
        entries = list(map(self.ENTRY.values_of, self.entries_of(content).values()))
        return {"name": content.name, "notes": content.notes, "entries": entries}

    def gather(self) -> dict[str, Any]:
        keys = Counter(each.form.key for each in self.entries)
        if twins := [each.form for each in self.entries if keys[each.form.key] > 1]:
            for form in twins:
                form.add_error(form.KEY[-1], f"Another {self.NOUN} of the type “{form.key[0]}” has this.")
            raise Refused(f"No list could tell two of these {self.NOUN}s apart.")
        own = [self.changes_to(each.entry) for each in self.entries if each.form.is_new or each.is_changed]
        return {**self.form.cleaned_data, self.LIST: own}

    def build(self) -> HouseRules:
        built: Any = super().build()
        # An imported set may restate standard figures. Only looking at it must not make a new version.
        stored: HouseRules = self.item.content
        return stored if self.values_of(built) == self.values_of(stored) else built

    @cached_property
    def entries(self) -> list[EntryRow]:
        opened = self.typed.get("open")
        return [EntryRow(row, cast(EntryForm, row.form), row.key == opened) for row in self.rows["entries"]]

    @property
    def standard_entries(self) -> list[EntryRow]:
        return [each for each in self.entries if not each.form.is_new]

    @property
    def new_entries(self) -> list[EntryRow]:
        return [each for each in self.entries if each.form.is_new]

    @property
    def room(self) -> int:
        return self.ROWS["entries"].most - len(self.entries)

    @cached_property
    def new_form(self) -> EditorForm:
        form = self.make_form(NewEntryForm)
        sources = [(each.row.key, each.title) for each in self.entries]
        form.fields["source"] = choice("Start from a copy of", sources, required=False)
        return form

    @cached_property
    def users(self) -> Mapping[tuple[str, ...], int]:
        return self.count_users()

    @property
    def users_of_open(self) -> int:
        return sum(self.users.get(each.form.key, 0) for each in self.new_entries if each.is_open)

    @property
    def lost(self) -> list[Lost]:
        held = {each.form.key for each in self.entries}
        lost = [Lost(key, users) for key, users in sorted(self.users.items()) if key not in held]
        return lost[: limits.NEW_IN_HOUSE_RULES]

    @cached_property
    def outlook(self) -> Outlook:
        return outlook_of(self.item, self.shown, self.bill_of)

    def _form_at(self, key: str) -> EntryForm:
        """Apart from `rows`, which must not be read before an op has done its work."""
        rows = self.row_list("entries")
        rows._require(key)
        return self.ENTRY(self.typed, prefix=rows.prefix(key))

    def _history(self) -> Iterator[dict[str, Any]]:
        """Newest first, up to what the page is built on, so that a retry finds the same."""
        typed = self.typed.get("revision", "")
        revision = int(typed) if typed.isdecimal() and len(typed) < 10 else self.item.revision
        versions = self.item.versions.filter(number__lte=revision).order_by("-number")
        return versions.values_list("content", flat=True).iterator(100)

    def _new_type(self, title: str, taken: Iterable[str]) -> str:
        """Never one that the set has had: some list, here or in a follower's hangar, may still name it."""
        stem = slugify(title, allow_unicode=True)[:_KEY_LENGTH].strip("-_") or slugify(self.NOUN)
        past = (each["type"] for version in self._history() for each in version.get(self.LIST, ()))
        names = (stem if n == 1 else f"{stem}-{n}" for n in count(1))
        return _first_free(names, chain(taken, past, (key[0] for key in self.users)))

    def _copy_of(self, key: str, title: str) -> dict[str, Any]:
        original, rows = self._form_at(key), self.row_list("entries")
        stem = original.text("title").strip()[: limits.NAME_LENGTH - 3]
        title = title or _first_free(
            (f"{stem} {n}" for n in count(2)), (rows._text(each, "title") for each in rows.keys)
        )
        kind = self._new_type(title, (rows._text(each, "type") for each in rows.keys))
        return {**rows.values(key), "type": kind, "title": title}

    def _brought_back(self, slug: str) -> dict[str, Any]:
        """As it last was in this set, or else as another has it, or else with any figures to mend."""
        key = next((key for key in self.users if Lost(key, 0).slug == slug), None)
        if key is None or key in {self._form_at(each).key for each in self.row_list("entries").keys}:
            raise Refused("No list misses that any more, so nothing was done.")
        others = type(self.item).objects.filter(hangar_id=self.item.hangar_id).exclude(pk=self.item.id)
        latest = others.order_by("-updated").values_list("data", flat=True)[:_OTHER_SETS_SEARCHED]
        for data in chain(self._history(), latest):
            if any(tuple(map(each.get, self.ENTRY.KEY)) == key for each in data.get(self.LIST, ())):
                return self.ENTRY.values_of(self.entries_of(self.item.CONTENT.model_validate(data))[key])
        first = next(iter(self.entries_of(self.item.content).values()))
        return {**self.ENTRY.values_of(first), **dict(zip(self.ENTRY.KEY, key, strict=True)), "title": key[0]}

    def _from_the_panel(self) -> dict[str, Any]:
        asked = self.make_form(NewEntryForm)
        if not asked.is_valid():
            raise Refused(f"Mend the new {self.NOUN}'s title first.")
        source = self.typed.get("source") or next(iter(self.row_list("entries").keys), "")
        self.typed["new_title"] = ""
        return self._copy_of(source, asked.cleaned_data["new_title"])

    def do_open(self, key: str) -> None:
        self.typed["open"] = key

    def do_add(self, source: str) -> None:
        """From a row's key, from the slug of what is lost, or with neither as the panel asks."""
        rows = self.row_list("entries")
        if len(rows.keys) >= rows.most:
            raise Refused(f"A set has room for {limits.NEW_IN_HOUSE_RULES} new {self.NOUN}s.")
        if source.startswith("lost-"):
            values = self._brought_back(source)
        else:
            values = self._copy_of(source, "") if source else self._from_the_panel()
        self.typed["open"] = key = rows.add(values)
        self.focus = f"{rows.prefix(key)}-toggle"

    def do_reset(self, key: str, figure: str) -> None:
        """With no figure, all of a standard entry."""
        form = self._form_at(key)
        groups = {"title": ("title",), **form.groups()}
        if form.standard is None or not (figure in groups if figure else not form.is_new):
            raise Refused("This page is out of date. Reload it.")
        values = form.values_of(form.standard)
        wanted = groups.get(figure, values)
        self.row_list("entries").write(key, {name: each for name, each in values.items() if name in wanted})
        self.focus = f"{form.prefix}-{figure or 'toggle'}"
