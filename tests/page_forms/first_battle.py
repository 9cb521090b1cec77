"""The home page's form that starts the guided battle."""

from games.models import Match
from tests.page_forms.cases import PLAYING, Press, case, counts, elsewhere, newest_hangar


@case("first-battle")
def play_a_first_battle(hangar):
    done = counts(Match, 1, guided=True)
    return Press(
        "/", "Play a first battle", done, elsewhere, visitor="new", holds=newest_hangar, goes_on=PLAYING
    )
