from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from math import ceil
from statistics import median
from typing import Any

from django.http import HttpRequest

from builder._pacing import paced
from builder.rules._price_levels import TOLERANCE
from builder.rules.mechstorm._house_rules import MechstormHouseRules, profiles_of
from builder.rules.mechstorm._prices import Meetings, repriced
from builder.rules.mechstorm.profiles import Profile
from builder.rules.mechstorm.rulings import MechstormRulings
from games.forms._prices import TypesForm
from games.views._prices.contract import PriceReport
from games.views._prices.figures import Grid, cells

# What fits across a printed page.
MOST_COLUMNS = 12
ROUT = 2


@lru_cache(maxsize=32)
def _cached(house_rules: MechstormHouseRules, rulings: MechstormRulings, cover: bool) -> Meetings:
    return Meetings.of(list(profiles_of(house_rules).values()), rulings, cover)


def _meetings(form: TypesForm, house_rules: MechstormHouseRules) -> Meetings:
    return _cached(house_rules, form.rulings, form.cleaned_data["cover"])


def _shade(edge: float | None) -> str:
    if edge is None or 1 / TOLERANCE <= edge <= TOLERANCE:
        return ""
    return f"{'wins' if edge > 1 else 'loses'}-{1 if 1 / ROUT < edge < ROUT else 2}"


def _grids(
    caption: str, titles: Sequence[str], rows: Sequence[Sequence[Any]], shade: Callable[[Any], str]
) -> Iterator[Grid]:
    """One table, in as many parts as its columns need."""
    width = ceil(len(titles) / (parts := ceil(len(titles) / MOST_COLUMNS)))
    for number in range(parts):
        part = slice(number * width, (number + 1) * width)
        body = [cells(row[part], [shade(each) for each in row[part]]) for row in paced(rows)]
        title = f"{caption}, part {number + 1} of {parts}" if parts > 1 else caption
        yield Grid(title, "Against", titles[part], list(zip(titles, body, strict=True)))


def _left_out(profile: Profile, usual_range: float) -> str:
    """What the figures miss of this type, lest its author take a price on trust."""
    gifts = (
        (profile.range > usual_range, f'its long range ({profile.range}")'),
        (profile.range < usual_range, f'its short range ({profile.range}")'),
        (profile.flies, "its speed"),
        (profile.bombs, "its bombs"),
        (profile.recharges, "recharging"),
    )
    return f"Not counted: {', '.join(words for has, words in gifts if has)}."


def _results(form: TypesForm, house_rules: MechstormHouseRules, request: HttpRequest) -> dict[str, Any]:
    meetings = _meetings(form, house_rules)
    titles = [profile.title for profile in meetings.profiles]
    edges = [meetings.edges(row) for row in paced(range(len(titles)))]
    usual_range = median(profile.range for profile in meetings.profiles)
    return {
        "edges": list(_grids("Points destroyed for each point lost", titles, edges, _shade)),
        "volleys": list(_grids("Volleys to destroy one unit", titles, meetings.volleys, lambda _: "")),
        "has_free": not all(profile.cost for profile in meetings.profiles),
        "is_crowded": len(titles) > 6 or max(map(len, titles)) > 8,
        "notes": {profile.slug: _left_out(profile, usual_range) for profile in meetings.profiles},
    }


REPORT = PriceReport(
    noun="type",
    unit="points",
    form=lambda query, house_rules: TypesForm(query),
    offers=lambda form, house_rules: _meetings(form, house_rules).offers,
    results=_results,
    repriced=repriced,
)
