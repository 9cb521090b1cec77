"""The record sheets that players bring to their games, each headed with whose it is."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any

from builder.models import Photo
from builder.printing._house_rules import difference_sheets
from builder.printing._table import SHEETS
from builder.printing._text import dotted, set_name, shortened
from builder.printing.army import army_document
from builder.printing.document import MOST_SHEETS, Document, Paper, Sheet, TooLong
from builder.printing.order import Order
from builder.rules._table import RULES
from builder.rules.army import Army
from builder.rules.table import GAMES
from games._seasons import campaign
from games.leagues._force import Force
from games.models import Pairing
from games.referees.contract import Side, other
from games.views._leagues.paper.pairings import open_list


@dataclass(frozen=True)
class Place:
    """One side of one game."""

    pairing: Pairing
    side: Side
    table: int = 0
    """0 in a ladder."""


def places_at(pairing: Pairing, table: int) -> list[Place]:
    """Those with sheets to print: not a bye, nor a player without a list."""
    return [Place(pairing, side, table) for side in pairing.players if pairing.b and open_list(pairing, side)]


def _order(force: Force, paper: Paper, layout: str) -> Order[Any]:
    army, damage_of = force.fielded, RULES[GAMES[force.army.game]].live.damage_of
    damage = tuple(
        damage_of(unit.copy.unit, army, Counter(unit.damage)) if unit.damage else {}
        for unit in force.standing
    )
    photos = Photo.jpegs(unit.shown_photo for unit in army.units)
    return Order(army, paper, layout, damage, photos, is_unplayed=True)


def _sheets_of(place: Place, paper: Paper, layout: str) -> Iterator[Sheet]:
    players, force = place.pairing.players, campaign.force_in(place.pairing, place.side)
    assert force
    records = army_document(_order(force, paper, layout), summary=False, differences=False)
    name, table = players[place.side].name, f"Table {place.table}" * bool(place.table)
    owner = {
        "table": table,
        "name": shortened(name, 1, 10, 62),
        "opponent": shortened(players[other(place.side)].name, 1, 8, 36),
        "list": shortened(records.warning or force.army.name, 1, 8, 42),
        "pages": len(records.sheets),
    }
    for page, sheet in enumerate(records.sheets, 1):
        context = {**sheet.context, "records_template": sheet.template, "owner": owner | {"page": page}}
        yield replace(
            sheet,
            title=dotted(table, name, sheet.title),
            template="games/leagues/print/records.html",
            context=context,
        )


def league_document(
    title: str,
    rules: Army[Any],
    paper: Paper,
    layout: str,
    places: Iterable[Place],
    first: Iterable[Sheet] = (),
) -> Document:
    """The sheets of those places, after `first`. Any house rules follow once."""
    game = GAMES[rules.game]
    records: list[Sheet] = []
    for place in places:
        records += _sheets_of(place, paper, layout)
        if len(records) > MOST_SHEETS:
            raise TooLong
    differences = difference_sheets(game, rules.house_rules, paper) if records else ()
    return Document(
        title,
        game.title,
        paper,
        (*first, *records, *differences),
        (*SHEETS[game].STYLESHEETS, "games/leagues/paper.css"),
        tuple(rules.rulings.departures()),
        house_rules=set_name(rules.house_rules),
    )
