"""No test here has a database, so a view that stored anything would fail."""

import re

import pytest

from builder.rules.mechstorm.battlefield import Battlefield

ROLL = "/mechstorm/battlefield/"


def test_rolling_leads_to_a_layout_of_the_size_asked(client):
    assert re.fullmatch(rf"{ROLL}4x3/\d+/", client.get(ROLL).url)
    rolled = {client.get(ROLL, {"width": 6, "depth": 4}).url for _ in range(4)}
    assert len(rolled) > 1 and all(url.startswith(f"{ROLL}6x4/") for url in rolled)


@pytest.mark.parametrize("ending", ["", "print/?output=page"])
def test_a_layout_gives_every_measurement(client, ending):
    text = re.sub(r"<[^>]+>", " ", client.get(f"{ROLL}3x2/41/{ending}").text).split()
    for square in Battlefield(width=3, depth=2, seed=41).squares:
        (x, y), terrain = square.objective, square.terrain
        row = f"{square.name} {x}, {y} {terrain.kind.title()} {terrain.width}×{terrain.depth}"
        assert f"{row} {terrain.centre[0]}, {terrain.centre[1]}" in " ".join(text)


@pytest.mark.parametrize(("width", "cause"), [("15", "3 too high"), ("3.5", "Enter a whole number")])
def test_a_wrong_size_is_refused_and_stays_typed(client, width, cause):
    reply = client.get(ROLL, {"width": width, "depth": 4})
    assert reply.status_code == 400
    assert cause in reply.text and f'value="{width}"' in reply.text


@pytest.mark.parametrize("layout", ["0x3/1/", "4x13/1/", "4x3/1000000/", "99x99/1/print/"])
def test_there_is_no_layout_out_of_range(client, layout):
    assert client.get(ROLL + layout).status_code == 404
