from random import Random

import pytest

from games import log
from tests.games.seats import start_match
from tests.games.support import skirmish


@pytest.fixture(autouse=True)
def _seeded_app_dice(monkeypatch):
    monkeypatch.setattr(log, "chance", Random(1))


@pytest.fixture
def match(hangar):
    return start_match(hangar, skirmish())
