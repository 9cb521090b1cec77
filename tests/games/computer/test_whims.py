"""The chance that a computer player is handed, which the other tests seed."""

from games._computer.deciding import _chance
from games.models import Match


def test_it_repeats_for_one_step_of_one_match_and_needs_the_sites_key(settings):
    def drawn(match="a", depth=3, side="B"):
        return _chance(Match(id=match), depth, side).random()

    first = drawn()
    assert drawn() == first
    others = [drawn(match="b"), drawn(depth=4), drawn(side="A")]
    settings.SECRET_KEY += " changed"
    assert len({first, *others, drawn()}) == 5
