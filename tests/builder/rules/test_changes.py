from builder.rules.changes import changes

HEXES = [f"01{row:02}" for row in range(1, 20)]


def test_a_long_list_is_told_by_what_came_and_went():
    assert changes({"hexes": HEXES}, {"hexes": [*HEXES[:-1], "0201", "0202"]}) == [
        "Hexes: added 0201, 0202; removed 0119"
    ]


def test_a_long_list_that_only_changed_its_order_is_still_told():
    assert changes({"hexes": HEXES}, {"hexes": [*HEXES[:-2], *HEXES[:-3:-1]]}) == ["Hexes: edited"]


def test_a_short_list_is_shown_before_and_after():
    assert changes({"arcs": ["front"]}, {"arcs": ["left", "front"]}) == ["Arcs: front → left, front"]
