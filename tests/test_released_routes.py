"""Links and QR codes outlive a release. At each release, run:

python -m tests.test_released_routes > tests/fixtures/routes-VERSION.txt
"""

import os
import re
from pathlib import Path

import django

from tests.routes import every_route

FIXTURES = Path(__file__).parent / "fixtures"


def paths():
    """Without the names of their parameters, which no link shows."""
    return [re.sub(r"<(\w+):\w+>", r"<\1>", route.path) for route in every_route()]


def test_every_released_route_is_still_there():
    released = {path for file in FIXTURES.glob("routes-*.txt") for path in file.read_text().split()}
    assert "/s/<secret>/" in released
    assert released - set(paths()) == set()


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "builder.site.settings"
    django.setup()
    print("\n".join(sorted(paths())))
