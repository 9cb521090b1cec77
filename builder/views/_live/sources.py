"""Where a live game's army came from: the player's hangar, a share link, the samples or a league."""

from dataclasses import dataclass
from typing import Any, Self

from django.http import Http404, HttpRequest
from django.urls import reverse

from builder.models import ArmyList, Share
from builder.rules._samples import StockAddress
from builder.rules.army import Army
from builder.views.access import current_hangar, owned
from builder.views.subject import Subject


@dataclass(frozen=True)
class Source:
    kind: str
    key: str

    def __str__(self) -> str:
        return f"{self.kind}:{self.key}"

    @classmethod
    def named(cls, name: str) -> Self:
        return cls(*name.split(":", 1))

    @classmethod
    def of(cls, subject: Subject) -> Self:
        if subject.share:
            return cls("link", subject.share.token)
        if subject.stock:
            return cls("sample", f"{subject.stock.key}:{subject.stock.number}")
        assert subject.item
        return cls("army", subject.item.id)

    @classmethod
    def in_a_league(cls, key: str) -> Self:
        """One side of one game. It has one live game, which the league begins, and no sheets of its own."""
        return cls("league", key)

    @property
    def is_in_a_league(self) -> bool:
        return self.kind == "league"

    @property
    def _stock(self) -> StockAddress:
        key, number = self.key.split(":")
        return StockAddress(key, "armies", int(number))

    @property
    def is_own(self) -> bool:
        return self.kind == "army"

    @property
    def address(self) -> str:
        """Of its live sheets."""
        if self.kind == "sample":
            return reverse("stock-live", args=self._stock)
        return (
            reverse("item-live", args=["army", self.key])
            if self.is_own
            else reverse("shared-live", args=[self.key])
        )

    def is_open_to(self, request: HttpRequest) -> bool:
        if self.is_in_a_league:
            return True
        if self.kind == "sample":
            return self._stock.record is not None
        if self.is_own:
            return ArmyList.objects.filter(pk=self.key, hangar=current_hangar(request)).exists()
        return Share.objects.filter(token=self.key).exists()

    def army(self, request: HttpRequest) -> Army[Any] | None:
        """As it is now. None once it is deleted, or its link revoked."""
        if self.is_in_a_league:
            return None
        try:
            if self.kind == "sample":
                return Subject._in_stock(request, self._stock).army
            return (
                owned(request, ArmyList, self.key).to_record()
                if self.is_own
                else Subject.shared(request, self.key).army
            )
        except Http404:
            return None
