"""An item whose content may point at designs: an army at its units, or either of those at house rules."""

from collections.abc import Collection, Iterable
from functools import cached_property
from typing import TYPE_CHECKING, Any

from django.db import transaction
from pydantic import ValidationError

from builder._pacing import paced
from builder.models._pointing import Pointing, ids_in, ids_in_json
from builder.models.item import Item, Refused
from builder.rules._causes import first_cause

_DESIGN_GONE = "It uses a design that has been deleted for good."
_LESS_THE_LOST = "without what was deleted for good"


# As an abstract model it would hide `Item.Meta` from the classes that mix it in.
if TYPE_CHECKING:
    _AnItem = Item
else:
    _AnItem = object


class Holder(_AnItem):
    @cached_property
    def _known(self) -> dict[str, Any]:
        return {}

    def _load(self, ids: Collection[str]) -> dict[str, Any]:
        return {}

    def designs(self, ids: Iterable[str]) -> dict[str, Any]:
        """Those of the ids that it could point at in this hangar, the bin included."""
        wanted = set(ids)
        if unknown := wanted - self._known.keys():
            self._known.update(self._load(unknown))
        return {each: self._known[each] for each in wanted if each in self._known}

    @property
    def chosen_set(self) -> Any:
        """The house rules in its hangar that it is under, or None."""
        key = getattr(self.content, "house_rules", None)
        return key and self.designs([key]).get(key)

    def spell_out(self, content: Any, /) -> Any:
        if not isinstance(content, Pointing):
            return content
        if self._missing_from(content):
            raise Refused(_DESIGN_GONE)
        designs = self.designs(content.design_ids)
        return content.spelled_out(self.game, {each: design.content for each, design in designs.items()})

    def spell_out_with(self, content: Pointing, design_id: str, record: Any) -> Any:
        """As if that one of its designs held this record."""
        others = {key: each.content for key, each in self.designs(content.design_ids - {design_id}).items()}
        return content.spelled_out(self.game, {**others, design_id: record})

    def commit(self, content: Any, revision: int, note: str = "", **options: Any) -> None:
        """An earlier version brings back the designs that it held, if they have been deleted for good."""
        if self._missing_from(content):
            with transaction.atomic():
                self.hangar.lock()
                for copy in self.deleted_designs.filter(design_id__in=self._missing_from(content)):
                    copy.bring_back()
                # Release 1.0 kept no copies. The rest of such a version still comes back.
                versions = paced(self.versions.values_list("content", flat=True).iterator(200))
                if lost := self._missing_from(content) & set().union(*map(ids_in_json, versions)):
                    content = content.repointed({each: each for each in content.design_ids - lost})
                    note = f"{note or 'Saved'}, {_LESS_THE_LOST}"
                super().commit(content, revision, note, **options)
        else:
            super().commit(content, revision, note, **options)

    def _missing_from(self, content: Any) -> set[str]:
        return ids_in(content) - self.designs(ids_in(content)).keys()

    def _hold(self, content: Any, before: Any) -> None:
        """Keeps what it newly points at from being deleted. What could not be opened is never stored."""
        if (new := ids_in(content) - ids_in(before)) and not Item.lock(new):
            raise Refused(_DESIGN_GONE)
        self._spell_out_or_refuse(content)

    def _spell_out_or_refuse(self, content: Any) -> Any:
        try:
            return self.spell_out(content)
        except ValidationError as error:
            raise Refused(f"It does not fit the designs as they are now: {first_cause(error)}") from error

    def _index(self, content: Any) -> dict[str, Any]:
        if not (isinstance(content, Pointing) and content.house_rules):
            return {**super()._index(content), "indexed_edits": 0}
        record, held = self._spell_out_or_refuse(content), self.designs(content.design_ids)
        return {**super()._index(record), "indexed_edits": sum(each.revision for each in held.values())}
