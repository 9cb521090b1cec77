"""A design or an army as a page sees it: in its owner's hangar, through a share link, or in the stock."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django.http import Http404, HttpRequest, HttpResponseBase
from django.shortcuts import get_object_or_404
from django.urls import URLPattern, path, register_converter, reverse
from django.urls.converters import StringConverter
from django.views.decorators.cache import cache_control

from builder.models import ArmyList, Design, Item, Share
from builder.models.designs import design_for
from builder.models.kinds import KINDS
from builder.rules._house_rules import HouseRules
from builder.rules._samples import StockAddress
from builder.rules.army import Army, UnitReport
from builder.rules.game import Game
from builder.rules.table import GAMES
from builder.views.access import owned
from builder.views.links import absolute_url
from builder.views.throttle import over_limit

View = Callable[..., HttpResponseBase]


class KindConverter(StringConverter):
    regex = "|".join(KINDS)


class TokenConverter(StringConverter):
    regex = "[a-z0-9]{8,40}"


register_converter(KindConverter, "kind")
register_converter(TokenConverter, "secret")


@dataclass
class Subject:
    request: HttpRequest
    model: type[Item]
    game: Game
    record: Any
    item: Item | None = None
    """Set for the owner alone."""
    share: Share | None = None
    stock: StockAddress | None = None

    @classmethod
    def of(cls, request: HttpRequest, item: Item) -> "Subject":
        return cls(request, type(item), item.game, item.to_record(), item=item)

    @classmethod
    def shared(cls, request: HttpRequest, token: str) -> "Subject":
        share = get_object_or_404(Share.objects.select_related("item"), token=token)
        return cls(request, KINDS[share.item.kind], share.item.game, share.to_record(), share=share)

    @classmethod
    def _in_stock(cls, request: HttpRequest, address: StockAddress) -> "Subject":
        if (record := address.record) is None:
            raise Http404
        model = ArmyList if isinstance(record, Army) else design_for(record)
        return cls(request, model, GAMES[address.key], record, stock=address)

    @property
    def kind(self) -> str:
        return self.model.KIND

    @property
    def is_army(self) -> bool:
        return self.model is ArmyList

    @property
    def is_unit(self) -> bool:
        return issubclass(self.model, Design) and self.model.IS_UNIT

    @property
    def noun(self) -> str:
        return self.game.words.army if self.is_army else self.model.NOUN or self.kind

    @property
    def name(self) -> str:
        return str(self.record.name)

    @property
    def house_rules(self) -> HouseRules | None:
        """The set that it is under."""
        return getattr(self.record, "house_rules", None)

    @cached_property
    def report(self) -> UnitReport:
        return self.model.report_on(self.record)

    @cached_property
    def army(self) -> Army[Any] | None:
        """The army, or a unit's design as an army of one. None for a map or a catalogue."""
        if isinstance(self.record, Army):
            return self.record
        if self.is_unit:
            lone = {"name": self.name, "points_limit": None, "units": [dict(self.record)]}
            return self.game.army.model_validate({**lone, "house_rules": self.house_rules})
        return None

    def url(self, name: str = "", *args: object) -> str:
        """The address of one of the `subject_routes`, or of the subject's own page."""
        if self.share:
            return reverse(f"shared-{name}" if name else "shared", args=[self.share.token, *args])
        if self.stock:
            return reverse(f"stock-{name}" if name else "sample-copy", args=[*self.stock, *args])
        assert self.item
        return reverse(f"item-{name}" if name else "item", args=[self.kind, self.item.id, *args])

    @cached_property
    def share_url(self) -> str | None:
        """The full address of a link that shows exactly this record, if there is one."""
        if self.stock:
            return absolute_url(self.request, self.url())
        share = self.share
        if self.item:
            shares = list(self.item.shares.all())
            share = next((each for each in shares if each.is_live), None) or next(
                (each for each in shares if each.frozen == self.record.as_json()), None
            )
        return absolute_url(self.request, share.get_absolute_url()) if share else None


def owner_route(route: str, view: View, name: str) -> URLPattern:
    """`view(request, item, **rest)` at `/<kind>/<id>/<route>`, named `item-<name>`."""

    @cache_control(private=True, no_store=True)
    def for_owner(request: HttpRequest, kind: str, item_id: str, **rest: Any) -> HttpResponseBase:
        return view(request, owned(request, KINDS[kind], item_id), **rest)

    return path(f"<kind:kind>/<secret:item_id>/{route}", for_owner, name=f"item-{name}" if name else "item")


def link_route(route: str, view: View, name: str) -> URLPattern:
    """`view(request, subject, **rest)` at `/s/<token>/<route>`, named `shared-<name>`."""

    @cache_control(private=True, no_cache=True)
    def for_link_holder(request: HttpRequest, token: str, **rest: Any) -> HttpResponseBase:
        response = over_limit(request, "share") or view(request, Subject.shared(request, token), **rest)
        response["X-Robots-Tag"] = "noindex, nofollow"
        return response

    return path(f"s/<secret:token>/{route}", for_link_holder, name=f"shared-{name}" if name else "shared")


def _stock_route(route: str, view: View, name: str) -> URLPattern:
    """`view(request, subject, **rest)` under a sample's own page, named `stock-<name>`."""

    @cache_control(private=True, no_cache=True)
    def for_anyone(request: HttpRequest, key: str, group: str, number: int, **rest: Any) -> HttpResponseBase:
        return view(request, Subject._in_stock(request, StockAddress(key, group, number)), **rest)

    return path(
        f"games/<slug:key>/samples/<slug:group>/<int:number>/{route}", for_anyone, name=f"stock-{name}"
    )


def subject_routes(route: str, view: View, name: str) -> list[URLPattern]:
    """`view(request, subject, **rest)` for the owner, link holders and the stock. It must change nothing."""

    def as_subject(request: HttpRequest, item: Item, **rest: Any) -> HttpResponseBase:
        return view(request, Subject.of(request, item), **rest)

    return [
        owner_route(route, as_subject, name),
        link_route(route, view, name),
        _stock_route(route, view, name),
    ]
