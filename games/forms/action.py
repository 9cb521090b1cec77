"""A posted form of the board or the shell, as a request to the log."""

import hashlib
import json
from contextlib import suppress
from typing import Any

from django.http import QueryDict

from builder.exchange.reading import Unreadable, parse_json
from games.boards.contract import Board, View
from games.boards.fields import action_keys, number_in
from games.files.entries import read_entry
from games.forms._boxes import tap_keys
from games.forms.corrections import correction_keys
from games.log import Request
from games.referees.play import COMMON, Correct, action_types
from games.referees.refusals import Refusal, require

_MOST_ADVISED = 20_000


def _hashed(role: str, identity: object) -> str:
    return hashlib.blake2b(json.dumps([role, identity]).encode(), digest_size=16).hexdigest()


def fingerprint(role: str, fields: QueryDict) -> str:
    """The same for every sending of one entry. The page names each in `entry`; other clients need not."""
    return _hashed(role, fields.get("entry") or sorted(fields.lists()))


def _followed(role: str, fields: QueryDict) -> list[str]:
    """The fingerprints of the taps that still waited on the page when this one was made."""
    return [_hashed(role, name) for name in fields.getlist("follows")]


def _advised(text: str) -> dict[str, Any]:
    """An action that the computer advised, as a file spells it, so that no board need have a form for it."""
    with suppress(Unreadable):
        if len(text) <= _MOST_ADVISED and isinstance(keys := parse_json(text.encode()), dict):
            return keys
    raise Refusal("That advice cannot be read. Ask for it again.")


def _keys(board: Board[Any, Any], view: View[Any, Any], fields: QueryDict) -> dict[str, Any]:
    if "advised" in fields:
        return _advised(fields.get("advised", ""))
    kind = action_types(type(view.referee)).get(fields.get("do", ""))
    if kind in COMMON and kind is not Correct:
        keys = action_keys(type(view.referee), fields)
        return keys | ({"text": keys.get("text", "").replace("\r\n", "\n")} if keys["do"] == "note" else {})
    require(view.state.winner is None, "The match has ended. Undo to play on.")
    if kind is Correct:
        return (tap_keys if "row" in fields else correction_keys)(view.referee, view.state, fields)
    return board.read(view, fields)


def _rolled(fields: QueryDict) -> dict[str, Any]:
    # An empty `outcome` field asks to enter the outcome, before any of its figures are known.
    rolled: dict[str, Any] = {
        key: [number_in(text) for text in fields.getlist(key) if text]
        for key in ("dice", "outcome")
        if key in fields
    }
    return rolled | ({"card": fields["card"]} if fields.get("card") else {})


def read_request(board: Board[Any, Any], view: View[Any, Any], role: str, fields: QueryDict) -> Request:
    """Raises `Refusal` at a form that is no action."""
    keys = _rolled(fields) | _keys(board, view, fields)
    insisted = fields.getlist("insist")
    if "turn" in insisted:
        keys["out_of_turn"] = True
    try:
        entry = read_entry(type(view.referee), keys)
    except Unreadable as error:
        raise Refusal(f"Check the entry. {str(error)[:1].upper()}{str(error)[1:]}.") from error
    by_app = fields.getlist("by_app")
    return Request(entry, "dice" in by_app, "deck" in by_app, "seat" in insisted, fingerprint(role, fields))
