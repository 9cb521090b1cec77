"""The print pages of a round and of one game."""

from collections.abc import Mapping, Sequence

from django.http import Http404, HttpRequest, HttpResponseBase
from django.urls import reverse

from builder.forms.printing import Choice
from builder.printing._table import SHEETS
from builder.printing.document import Document, Paper
from builder.rules._phrases import counted
from builder.views.links import absolute_url, reach
from builder.views.printing.flow import Printout, serve_printout
from games._seasons.campaign import unsettled_battles
from games.models import League, Pairing
from games.views._leagues.paper.pairings import open_list, pairing_sheets
from games.views._leagues.paper.records import Place, league_document, places_at
from games.views._leagues.visit import Visit

# Sixteen of a campaign's largest lists, at a unit a page, stay within a document's pages.
TABLES_A_PART = 8
_MOST_NAMED = 3


def _layouts(league: League) -> tuple[Choice, ...]:
    layouts = SHEETS[league.game].LAYOUTS
    return (Choice("layout", "Layout", layouts),) if len(layouts) > 1 else ()


def _some_of(names: Sequence[str]) -> str:
    more = len(names) - _MOST_NAMED
    return ", ".join(names[:_MOST_NAMED]) + f" and {counted(more, 'other')}" * (more > 0)


def _cautions(league: League, pairings: Sequence[Pairing]) -> list[str]:
    """Why the sheets may not be those that are played with."""
    games = [each for each in pairings if each.began and each.b and not each.result]
    sides = [(each, side, player) for each in games for side, player in each.players.items()]
    cautions = []
    if names := [player.name for each, side, player in sides if not open_list(each, side)]:
        cautions.append(f"There are no sheets without a list: {_some_of(names)}.")
    if league.terms.campaign:
        unmarked = {each.player_id: each.pairing_id for each in unsettled_battles(league)}
        if names := [player.name for each, _, player in sides if unmarked.get(player.pk, each.pk) < each.pk]:
            cautions.append(f"The damage of an earlier game is not marked yet: {_some_of(names)}.")
        if any(unmarked.get(player.pk) != each.pk for each, _, player in sides):
            cautions.append("The sheets have the damage as it is now, so print after any repairs.")
    return cautions


def _parts(pairings: Sequence[Pairing]) -> dict[str, tuple[str, range]]:
    """Each one's title and tables, by its key in the address."""
    last = max((table for table, each in enumerate(pairings, 1) if each.began and each.b), default=0)
    parts = {"all": ("Pairings and all sheets", range(1, last + 1))} if last else {}
    parts["pairings"] = ("Pairings only", range(0))
    for first in range(1, last + 1, TABLES_A_PART) if last > TABLES_A_PART else ():
        end = min(first + TABLES_A_PART - 1, last)
        title = f"Tables {first} to {end}" if end > first else f"Table {first}"
        parts[f"{first}-{end}"] = (title, range(first, end + 1))
    return parts


def _round(league: League, number: int) -> list[Pairing]:
    """In the order of the round's page, which numbers the tables."""
    pairings = league.pairings.filter(round=number).select_related("a", "b").order_by("pk")
    return list(pairings.prefetch_related("rules", "army_a__rules", "army_b__rules")) if number else []


def of_a_round(request: HttpRequest, visit: Visit, number: int) -> HttpResponseBase:
    """A draft has its pairings alone, with no lists."""
    league, pairings = visit.league, _round(visit.league, number)
    if not pairings:
        raise Http404
    title, parts = f"{league.name}, round {number}", _parts(pairings)
    watch_url = absolute_url(request, reverse("league", args=[league.watch_token]))

    def make(paper: Paper, chosen: Mapping[str, str]) -> Document:
        part_title, tables = parts[chosen["part"]]
        is_range = chosen["part"] not in ("all", "pairings")
        return league_document(
            f"{title}, {part_title.lower()}" if is_range else title,
            (pairings[0].rules or league.current_rules()).army,
            paper,
            chosen.get("layout", ""),
            (place for table in tables for place in places_at(pairings[table - 1], table)),
            () if is_range else pairing_sheets(league, number, pairings, watch_url, paper),
        )

    part = Choice("part", "What to print", {key: each for key, (each, _) in parts.items()})
    cautions = _cautions(league, pairings)
    if (far := reach(watch_url)) != "anywhere":
        cautions.append(f"The QR code works only on this {far}.")
    choices = (part, *_layouts(league)) if "all" in parts else (part,)
    back_url = visit.url("league-round", number)
    return serve_printout(request, Printout(title, make, choices, None, back_url, " ".join(cautions)))


def of_a_game(request: HttpRequest, visit: Visit, key: int) -> HttpResponseBase:
    league, pairing = visit.league, visit.pairing(key)
    table = league.pairings.filter(round=pairing.round, pk__lte=key).count() if pairing.round else 0
    places: dict[str, Place] = {place.side.lower(): place for place in places_at(pairing, table)}
    if not (places and pairing.rules):
        raise Http404
    rules = pairing.rules.army
    title = f"{league.name}, round {pairing.round}, table {table}" if table else f"{league.name}, {pairing}"

    def make(paper: Paper, chosen: Mapping[str, str]) -> Document:
        wanted = [place for letter, place in places.items() if chosen["side"] in (letter, "both")]
        return league_document(title, rules, paper, chosen.get("layout", ""), wanted)

    names = {letter: pairing.players[place.side].name for letter, place in places.items()}
    side = Choice("side", "Whose sheets", {"both": "Both players", **names})
    cautions, back_url = " ".join(_cautions(league, [pairing])), visit.url("league-game", key)
    return serve_printout(request, Printout(title, make, (side, *_layouts(league)), None, back_url, cautions))
