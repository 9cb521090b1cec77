from builder.models import LiveGame
from tests.live_games import begin, sample_army
from tests.page_forms.cases import Press, case, counts


@case("live-delete")
def delete_a_live_game(hangar):
    game = begin(sample_army(hangar))
    return Press(
        "/live/",
        "Delete game 1",
        counts(LiveGame, 0),
        lambda: LiveGame.discard([game.id]),
        "There is nothing here",
    )
