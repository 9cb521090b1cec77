import re

import pytest

from builder.rules.table import GAMES


@pytest.mark.parametrize("path", [f"/odds/{key}/" for key in GAMES])
def test_every_number_has_its_buttons_even_one_that_takes_a_comma(db, client, path):
    html = client.get(path).text
    numbers = re.findall(r'(<button[^>]*>−</button>\s*)?<input [^>]*inputmode="(?:numeric|decimal)"', html)
    assert numbers and all(numbers)
