"""The pages that say who plays whom at which table, with room for the results."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from builder.drawing.qr import qr_svg
from builder.printing._text import shortened
from builder.printing.document import Paper, Sheet
from builder.printing.parts import Head, artwork, count_lines
from games.leagues._wording import terms_in_words
from games.models import HandedList, League, Pairing
from games.referees.contract import Side

# In millimetres, as paper.css has them.
_ROOMY, _TIGHT, _NAME_WIDTH, _TERMS_WIDTH, _CODE, _HEADING, _NOTE_LINE = 17, 10, 58, 128, 37, 9, 8
_NAME_SIZES = (("large", 12), ("medium", 9))


@dataclass(frozen=True)
class _Entrant:
    name: str
    size: str
    list_name: str


@dataclass(frozen=True)
class _Row:
    table: int
    entrants: list[_Entrant]
    result: str
    result_in_words: str


def open_list(pairing: Pairing, side: Side) -> HandedList | None:
    """Paper is for everyone, so it never has a hidden list, whoever prints it."""
    handed = pairing.list_of(side) if pairing.began else None
    return None if not handed or handed.is_hidden else handed


def _entrant(pairing: Pairing, side: Side) -> _Entrant:
    name, handed = pairing.players[side].name, open_list(pairing, side)
    list_name = handed.name if handed else "No list yet" * bool(pairing.began and pairing.b)
    return _Entrant(
        shortened(name, 2, 7, _NAME_WIDTH),
        next((size for size, points in _NAME_SIZES if count_lines(name, points, _NAME_WIDTH) == 1), "small"),
        shortened(list_name, 1, 7.5, _NAME_WIDTH),
    )


def _row(table: int, pairing: Pairing) -> _Row:
    entrants = [_entrant(pairing, side) for side in pairing.players]
    return _Row(table, entrants, pairing.result, pairing.result_in_words)


def _head(league: League, number: int, pairings: Sequence[Pairing]) -> Head:
    tables = sum(bool(pairing.b) for pairing in pairings)
    about = "Fill the winner’s circle, or the middle one for a draw. Report it under Leagues."
    if number > league.round:
        about = "A draft. These pairings can change until an organiser starts the round."
    figures = (("Round", str(number)), ("Table" if tables == 1 else "Tables", str(tables)))
    return Head(f"{league.game.title} · pairings", league.name, about, figures)


def pairing_sheets(
    league: League, number: int, pairings: Sequence[Pairing], watch_url: str, paper: Paper
) -> Iterator[Sheet]:
    head, rows = _head(league, number, pairings), [_row(*each) for each in enumerate(pairings, 1)]
    words = terms_in_words(league.terms, (pairings[0].rules or league.current_rules()).army)
    terms = [(title, shortened(text, 3, 8, _TERMS_WIDTH)) for title, text in words.items()]
    lines = sum(count_lines(f"{title}: {text}", 8, _TERMS_WIDTH) for title, text in terms)
    code = _CODE + 2.8 * count_lines(watch_url, 6.5, 54)
    room = paper.height - head.height - _HEADING - max(code, _HEADING + 4 * lines) - 3
    height = _ROOMY if len(rows) * _ROOMY <= room else _TIGHT
    a_page = int(room // height)
    for start in range(0, len(rows), a_page):
        shown = rows[start : start + a_page]
        context = {
            "head": head,
            "continued": start > 0,
            "rows": shown,
            "is_roomy": height == _ROOMY,
            "terms": terms,
            "qr": artwork(qr_svg(watch_url)),
            "watch_url": watch_url,
            "note_lines": range(int((room - len(shown) * height - _HEADING) // _NOTE_LINE)),
        }
        yield Sheet(
            "Pairings, continued" if start else "Pairings", "games/leagues/print/pairings.html", context
        )
