"""The controls that only the app's table has, for the sweep of a seat's controls."""

from tests.browser.controls import Control, Inches, button, dice, do, value
from tests.games.boards.full_mech.tables import BEGUN, PLACED

OPENING = "full-mech-table"


def _control(form, *rest, posted=None):
    return Control(form, "full-mech", *rest, posted, OPENING)


CONTROLS = [
    _control("fm-place", (), ("#fm-hand-A2 a",), (Inches(9, 4),), do("deploy", unit="A2", x=9, y=4)),
    _control("fm-ready", (), (), (button("line_up"),), do("line_up", side="A")),
    _control("fm-ready", PLACED, (), (button("ready"),), do("ready", side="A")),
    _control(
        "fm-path",
        BEGUN,
        ("#fm-walk",),
        (button("activate"),),
        do("activate", unit="A1", move="walk", path=[{"forward": 4}]),
        posted=do("activate", unit="A1", move="walk", route="f4"),
    ),
    _control(
        "fm-fire",
        (*BEGUN, do("activate", unit="A1", move="walk", route="f1")),
        (value("weapons", 2),),
        (button("attack"), *dice(4, 1)),
        do("attack", unit="A1", target="B1", weapons=[1], dice=[4, 1]),
    ),
]
