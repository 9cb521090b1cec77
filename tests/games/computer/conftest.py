from random import Random

import pytest

from games._computer import deciding


@pytest.fixture(autouse=True)
def _seeded_whims(monkeypatch):
    monkeypatch.setattr(deciding, "_chance", lambda match, depth, side: Random(f"{depth} {side}"))
