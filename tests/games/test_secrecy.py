"""Two matches that differ only in a secret must look the same to everyone who may not know it."""

import re

import pytest

from games import archive
from games.replay_command import report_on
from tests.games.seats import head_of, post, post_all, seat_of, start_match, url_of
from tests.games.support import sample_opening

ONE = {"do": "allot", "side": "A", "move": ["A1"], "fire": ["A2"]}
ANOTHER = {"do": "allot", "side": "A", "move": ["A3", "A4"], "fire": ["A1"]}
_OWN_TO_A_MATCH = re.compile(
    r'csrf.*|\d{4}-\d\d-\d\dT[^"]*|\d\d:\d\d UTC|<svg[^>]*class="qr".*', re.IGNORECASE
)


def all_that_is_shown(client, match, role):
    moments = (f"moments/{number}/" for number in range(head_of(match).number + 1))
    pages = (
        "",
        "?correcting=match",
        "?correcting=A1",
        "log/",
        "report/",
        "json/",
        "print/a/?output=page",
        *moments,
    )
    text = "\n".join(client.get(url_of(match, role, page)).text for page in pages)
    for seat in match.seats.all():
        text = text.replace(seat.token, "")
    return _OWN_TO_A_MATCH.sub("", text)


@pytest.mark.parametrize(
    "afterwards",
    [[], [{"do": "undo"}], [{"do": "note", "text": "Hurry"}, {"do": "end", "winner": "B"}]],
    ids=["pending", "undone", "ended"],
)
def test_an_allotment_is_in_no_page_or_download_but_its_own_seats(client, hangar, afterwards):
    twins = [start_match(hangar, sample_opening("epishell")) for _ in range(2)]
    for match, secret in zip(twins, (ONE, ANOTHER), strict=True):
        post_all(match, [secret], "A")
        post_all(match, afterwards, "B")
    for role in ("B", "watch", "both", "A"):
        first, second = (all_that_is_shown(client, match, role) for match in twins)
        assert (first == second) == (role != "A"), role
    for exported in archive.export_all(hangar):
        assert exported["actions"][0]["do"] == "note"
        assert "refused" not in report_on(exported)


def test_no_seat_allots_for_the_other(hangar):
    match = start_match(hangar, sample_opening("epishell"))
    assert post(match, "B", **ONE, insist=["seat", "turn"])["message"] == "Only Red can do that."


def test_once_both_have_allotted_the_download_is_whole(hangar):
    match = start_match(hangar, sample_opening("epishell"))
    post_all(match, [ONE, {"do": "allot", "side": "B", "move": ["B1"]}])
    assert archive.export(seat_of(match, "watch").match)["actions"][0] == ONE
