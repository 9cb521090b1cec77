import pytest

from builder.printing.army import army_document
from builder.printing.document import A4, LETTER
from builder.printing.markup import sheet_html
from builder.printing.order import Order
from builder.rules.delayed_damage.army import DelayedDamageArmy
from builder.rules.delayed_damage.samples import ARMIES, KILNWARDEN
from tests.games.support import referee_for, step
from tests.paper import text_of

CHANGED = {"sequence": "double", "free_elevation": True}
papers = pytest.mark.parametrize("paper", [A4, LETTER], ids=lambda paper: paper.key)


@papers
def test_an_army_has_a_box_for_every_click_and_a_one_page_reference(paper, pango):
    army = ARMIES[0].but(rulings=CHANGED)
    *pages, reference = text_of(army_document(Order(army, paper), summary=False, reference=True))
    cards = " ".join(pages)
    assert (len(pages), cards.count("☐"), cards.count("○"), cards.count("PENDING DAMAGE")) == (2, 37, 10, 7)
    assert all(words in cards for words in ("Stoker Team #2", "Vents 3", "Free elevation"))
    assert all(words in reference for words in ("the double sequence", "8 First player attacks", "59%"))


@papers
def test_nothing_is_lost_at_the_limits(paper, pango):
    unit = KILNWARDEN.as_json() | {
        "name": "W" * 80,
        "call_signs": ["Ж" * 80],
        "dial": [{"attack": 77, "defense": 77, "damage": 77, "speed": 77}] * 40,
        "heat_limit": 20,
        "heat_dial": [{"attack": -88, "defense": -88, "damage": -88, "speed": -88}],
        "abilities": "Ш" * 2000 + "\nщ" * 100 + " юююю" * 360,
    }
    army = DelayedDamageArmy(name="M" * 80, rulings=CHANGED, units=[unit])
    text = " ".join(text_of(army_document(Order(army, paper), summary=False, reference=True)))
    counts = {"☐": 40, "○": 20, "77": 160, "−88": 80, "Ж": 80, "Ш": 2000, "щ": 100, "ю": 1440}
    assert {mark: text.count(mark) for mark in counts} == counts


def test_a_match_prints_with_the_damage_so_far():
    army = DelayedDamageArmy(name="Test", units=[dict(KILNWARDEN.but(name="<i>Kiln</i>"))])
    referee = referee_for(army, army)
    values = {"units.A1.clicks": 3, "units.A1.heat": 2, "units.A1.pending": 4, "units.A1.tokens": 1}
    state = step(referee, referee.start(), do="correct", values=values).state
    document = army_document(Order(army, damage=(referee.summary(state)["units"]["A1"],)), summary=False)
    html = sheet_html(document, document.sheets[0])
    assert [html.count(mark) for mark in ("☒", "☐", "●", "○", "dd-token placed")] == [3, 7, 2, 4, 1]
    assert "Pending damage<b>4</b>" in html
    assert "&lt;i&gt;Kiln" in html
