"""Following a live link to house rules or a catalogue.

The follower has a copy of their own, which their lists point at. Nothing that the author does reaches it:
taking a change is a commit by the follower, so it has a place in the history and can be undone.
"""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from typing import Any

from django.db import models, transaction

from builder.models._house_rules import HouseRulesDesign
from builder.models.design import Design
from builder.models.designs import DESIGNS
from builder.models.epishell import CatalogueDesign
from builder.models.hangar import Hangar
from builder.models.item import Item, Refused
from builder.models.share import Share
from builder.rules.records import Record

FOLLOWED = {model.KIND: model for model in DESIGNS if issubclass(model, HouseRulesDesign | CatalogueDesign)}
TAKEN_NOTE = "Took the author's change"
_ENDED = "ended"
_MOST_REPLACED = 20


def mark_of(content: Record) -> str:
    return sha256(json.dumps(content.as_json(), sort_keys=True).encode()).hexdigest()[:20]


class Following(models.Model):
    copy = models.OneToOneField(Item, models.CASCADE, primary_key=True, related_name="following")
    token = models.CharField(max_length=16, db_index=True, help_text="Of a link that may be gone.")
    taken = models.CharField(max_length=20, help_text="The mark of the content that was last taken.")
    taken_as = models.PositiveIntegerField(help_text="The copy's version that holds that content.")
    replaced = models.JSONField(
        default=list, help_text="Marks of what changes replaced, each with its `taken_as`."
    )
    set_aside = models.CharField(max_length=20, blank=True, help_text="The news that is not to be repeated.")

    def __str__(self) -> str:
        return f"Following since version {self.taken_as}"


@dataclass
class Standing:
    """How a copy stands to what its link shows."""

    following: Following
    copy: Design
    offered: Any
    """The author's content. None if the link is revoked, or what it showed is in the bin or gone."""

    @property
    def has_ended(self) -> bool:
        return self.offered is None

    @cached_property
    def news(self) -> str:
        """Names what the link shows now, so that a form can say what its page showed."""
        return _ENDED if self.has_ended else mark_of(self.offered)

    @cached_property
    def _own(self) -> str:
        return mark_of(self.copy.content)

    @property
    def differs(self) -> bool:
        return not self.has_ended and self._own != self.news

    @property
    def is_behind(self) -> bool:
        """The author has changed it, or the follower has gone back. Their own edits are no news to them."""
        has_gone_back = self._own in dict(self.following.replaced)
        return self.differs and (self.news != self.following.taken or has_gone_back)

    @property
    def is_news(self) -> bool:
        return (self.has_ended or self.is_behind) and self.news != self.following.set_aside

    @cached_property
    def _base_number(self) -> int:
        own = dict(self.following.replaced).get(self._own) if self._own != self.following.taken else None
        return own or self.following.taken_as

    @cached_property
    def base(self) -> Any:
        """The copy before the follower's own edits. None if the history no longer reaches so far."""
        if self._own == self.following.taken:
            return self.copy.content
        version = self.copy.versions.filter(number=self._base_number).first()
        return version and self.copy.content_of(version)

    def _update(self, **columns: Any) -> None:
        Following.objects.filter(pk=self.copy.id).update(**columns)

    def take(self) -> None:
        others = [pair for pair in self.following.replaced if pair[0] not in (self._own, self.news)]
        replaced = [*others, (self._own, self._base_number)][-_MOST_REPLACED:]
        with transaction.atomic():
            self.copy.commit(self.offered, self.copy.revision, TAKEN_NOTE)
            self._update(taken=self.news, taken_as=self.copy.revision, replaced=replaced, set_aside="")

    def set_aside(self) -> None:
        self._update(set_aside=self.news)


def standings(items: Iterable[Any]) -> dict[str, Standing]:
    """Of those that follow a link, by id. It takes one query, and one for each kind that does."""
    copies = {item.id: item for item in items if item.kind in FOLLOWED}
    rows = list(Following.objects.filter(pk__in=copies))
    offered = {}
    for kind in {copies[row.pk].kind for row in rows}:
        links = {"shares__token__in": [row.token for row in rows], "shares__frozen__isnull": True}
        sources = (
            FOLLOWED[kind].loaded().filter(deleted=None, **links).annotate(token=models.F("shares__token"))
        )
        offered.update({each.token: each.content for each in sources})
    return {row.pk: Standing(row, copies[row.pk], offered.get(row.token)) for row in rows}


def can_follow(share: Share | None) -> bool:
    return bool(share and share.is_live and share.item.kind in FOLLOWED and not share.item.deleted)


def copy_following(hangar: Hangar | None, share: Share) -> Item | None:
    """Merged hangars may have two. One outside the bin comes first."""
    if hangar is None:
        return None
    copies = hangar.items.filter(following__token=share.token)
    return copies.order_by(models.F("deleted").asc(nulls_first=True), "created").first()


def could_follow(hangar: Hangar, share: Share, name: str) -> models.QuerySet[Design]:
    """What may be the same thing already: a namesake, or a copy whose link has ended. The latest is first."""
    alive = Share.objects.filter(item__deleted=None, token=models.OuterRef("following__token"))
    alike = models.Q(folded_name=name.casefold()) | models.Q(following__isnull=False)
    mine = FOLLOWED[share.item.kind].loaded().filter(alike, hangar=hangar, deleted=None)
    return mine.exclude(models.Exists(alive)).order_by("-updated")


@transaction.atomic
def follow(hangar: Hangar, share: Share, content: Any, own_id: str = "") -> Item:
    """With a new copy of `content`, or with one of the hangar's own, which stays as it is.

    A hangar that follows the link already gets that copy, out of the bin if need be.
    """
    hangar._lock_or_refuse()
    if held := copy_following(hangar, share):
        if held.deleted:
            held.set_deleted(False)
        return held
    model = FOLLOWED[share.item.kind]
    if not own_id:
        copy: Design = model.create(hangar, share.item.game, content, "Followed from a link")
    elif own := could_follow(hangar, share, content.name).filter(pk=own_id).first():
        copy = own
    else:
        raise Refused("That one has been deleted or renamed, or follows another link now. Choose again.")
    begun = {"taken": mark_of(copy.content), "taken_as": copy.revision, "replaced": [], "set_aside": ""}
    Following.objects.update_or_create(copy_id=copy.id, defaults={"token": share.token, **begun})
    return copy
