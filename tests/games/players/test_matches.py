"""A sample of what tests/benchmarks/computer.py plays."""

import pytest

from tests.games.players.matches import ARMIES, fault_in


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("game", ARMIES)
def test_a_computer_match_ends_and_replays_from_its_file(game, seed):
    assert fault_in(game, seed) is None
