"""Links and QR codes outlive a release. At each release, run:

python -m tests.test_released_routes > tests/fixtures/routes-VERSION.txt
"""

import os
import re
from pathlib import Path

import django
from django.urls import URLResolver, get_resolver

FIXTURES = Path(__file__).parent / "fixtures"


def paths(patterns, start="/"):
    """Without the names of their parameters, which no link shows."""
    for each in patterns:
        path = start + re.sub(r"<(\w+):\w+>", r"<\1>", str(each.pattern))
        yield from paths(each.url_patterns, path) if isinstance(each, URLResolver) else [path]


def test_every_released_route_is_still_there():
    released = {path for file in FIXTURES.glob("routes-*.txt") for path in file.read_text().split()}
    assert "/s/<secret>/" in released
    assert released - set(paths(get_resolver().url_patterns)) == set()


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "builder.site.settings"
    django.setup()
    print("\n".join(sorted(paths(get_resolver().url_patterns))))
