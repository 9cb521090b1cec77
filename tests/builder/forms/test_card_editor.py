import pytest

from builder.forms.delayed_damage.card import CardEditor
from builder.models import CardDesign
from builder.models.stowing import stow
from builder.rules.delayed_damage.card import Click, HeatLevel
from builder.rules.delayed_damage.samples import DESIGNS, KILNWARDEN, LIMPET_CREW


def send(owner, card, op="", **changes):
    """Posts the editor's form with some fields changed; returns the reply's text and the stored card."""
    item = CardDesign.loaded().get(pk=card.pk)
    fields = {**dict(CardEditor(item).typed.lists()), **changes, "op": op, "revision": item.revision}
    reply = owner.post(item.get_absolute_url(), fields, headers={"HX-Request": "true"})
    return reply.text, CardDesign.loaded().get(pk=card.pk).to_record()


def figures(card):
    return [tuple(dict(click).values()) for click in card.dial]


def test_every_stock_card_passes_through_the_editor_unchanged(owner):
    for record in DESIGNS:
        assert send(owner, stow(owner.hangar, record), points=1)[1] == record.but(points=1)


def test_rows_are_copied_stepped_down_and_removed(owner):
    card = stow(owner.hangar, LIMPET_CREW.but(dial=[Click(attack=9, defense=20, damage=1, speed=0)]))
    assert "It needs at least 1." in send(owner, card, "row:dial:remove:0")[0]
    send(owner, card, "row:dial:copy:0")
    assert figures(send(owner, card, "step:1")[1]) == [(9, 20, 1, 0), (9, 20, 1, 0), (8, 19, 1, 0)]
    assert figures(send(owner, card, "row:dial:remove:0")[1]) == [(9, 20, 1, 0), (8, 19, 1, 0)]


def test_a_dial_is_worn_down_from_its_first_click(owner):
    _, card = send(owner, stow(owner.hangar, KILNWARDEN), "wear", wear_length="4")
    assert figures(card) == [(11, 23, 5, 7), (11, 23, 5, 6), (10, 22, 4, 5), (10, 22, 3, 4)]


def test_a_blank_modifier_is_none(owner):
    card = stow(owner.hangar, KILNWARDEN.but(heat_dial=[]))
    send(owner, card, "heat")
    assert send(owner, card, "heat", **{"heat_dial-0-speed": "-2"})[1].heat_dial == (HeatLevel(speed=-2),) * 2


@pytest.mark.parametrize(
    ("op", "changes", "message"),
    [
        ("", {"dial-2-defense": "120"}, "Defense: 21 too high: the most is 99."),
        ("", {"heat_dial-0-speed": "fast"}, "Speed: Enter a whole number from -99 to 99."),
        ("", {"vent": "0"}, "1 too low: the least is 1."),
        ("", {"dial": []}, "needs at least 1"),
        ("step:2", {"dial-2-attack": ""}, "Mend click 3 first."),
        ("wear", {"wear_length": "41"}, "A dial has from 1 to 40 clicks."),
    ],
)
def test_bad_input_is_named_and_changes_nothing(owner, op, changes, message):
    text, stored = send(owner, stow(owner.hangar, KILNWARDEN), op, **changes)
    assert message in text
    assert stored == KILNWARDEN
