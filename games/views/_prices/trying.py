"""Tries prices in a copy of a set. The original never changes."""

import re
from collections.abc import Iterable
from itertools import count

from django.contrib import messages
from django.http import HttpRequest

from builder.forms.odds.settings import SettingsForm
from builder.models import Hangar, Item
from builder.models.stowing import stow
from builder.rules import limits
from builder.rules._house_rules import HouseRules, in_a_sentence
from builder.rules._price_levels import Offer, rate
from builder.views.access import hangar_for_writing
from games.forms._prices import read_trial
from games.views._prices.contract import PriceReport
from games.views._prices.figures import shown

# A message travels in a cookie.
MOST_NAMED = 6
_SUFFIX = re.compile(r" \(trial \d+\)$")


def _trial_name(hangar: Hangar, name: str) -> str:
    """Trials follow one another, so each gets a number that the hangar does not have yet."""
    taken = {
        name,
        *Item.objects.filter(hangar=hangar, name__contains=" (trial ").values_list("name", flat=True),
    }
    suffixes = (f" (trial {number})" for number in count(1))
    names = (_SUFFIX.sub("", name)[: limits.NAME_LENGTH - len(each)] + each for each in suffixes)
    return next(each for each in names if each not in taken)


def _changes(offers: Iterable[Offer], prices: dict[str, int], report: PriceReport) -> str:
    changes = [f"{each.title} {each.price} → {prices[each.code]}" for each in offers if each.code in prices]
    rest = len(changes) - MOST_NAMED
    return f"{', '.join(changes[:MOST_NAMED])} {report.unit}{f', and {rest} more' * (rest > 0)}"


def try_prices(
    request: HttpRequest, report: PriceReport, form: SettingsForm, house_rules: HouseRules, is_standard: bool
) -> Item | None:
    """The copy. Or None, with a message that says why there is none."""
    prices, offers = read_trial(request.POST.get("prices", "")), report.offers(form, house_rules)
    if not prices:
        messages.error(request, "That is no price to try, so no copy was made.")
        return None
    if prices.keys() - {each.code for each in offers}:
        messages.error(request, f"This set no longer has that {report.noun}, so no copy was made.")
        return None
    hangar = hangar_for_writing(request)
    name = _trial_name(hangar, "New prices" if is_standard else house_rules.name)
    trial = report.repriced(house_rules, prices).but(name=name)
    copy = stow(hangar, trial, "Copied to try a price")
    source = in_a_sentence(None if is_standard else house_rules)
    said = f"This is a copy of {source} in your hangar, with {_changes(offers, prices, report)}."
    if len(prices) == 1:
        now = next(each for each in rate(report.offers(form, trial)) if each.offer.code in prices)
        said += f" It now stands at {shown(now.ratio)}× the level." if now.ratio else ""
    messages.success(request, f"{said} The original is as it was.")
    return copy
