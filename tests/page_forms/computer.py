"""Forms that start a match against the computer."""

from builder.models.stowing import stow
from builder.rules.full_mech.samples import ARMIES
from games import log
from games.models import Match
from tests.games.computer.support import against
from tests.games.seats import post, url_of
from tests.page_forms.cases import PLAYING, Press, case, counts


@case("match-new b-army")
def start_against_the_computer(hangar):
    army = stow(hangar, ARMIES[0])
    return Press(
        "/matches/new/?game=full-mech&against=computer",
        "Start the match",
        counts(Match, 1, name_a="Rook", computer_b="novice"),
        lambda: army.set_deleted(True),
        "no longer in your hangar",
        {"a-name": "Rook"},
        goes_on=PLAYING,
    )


@case("seat-rematch")
def rematch(hangar):
    match = against(hangar, "epishell")
    post(match, "A", do="concede", side="A")
    return Press(
        url_of(match, "A"),
        "Rematch",
        counts(Match, 2),
        lambda: log.set_deleted(match, True),
        "leads nowhere",
        goes_on=PLAYING,
    )
