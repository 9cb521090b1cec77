import pytest

from tests.games.seats import start_match
from tests.games.support import skirmish


@pytest.fixture
def match(hangar):
    return start_match(hangar, skirmish())
