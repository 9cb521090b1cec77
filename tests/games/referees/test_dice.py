from random import Random

import pytest

from games.referees.dice import CARDS, Dice, Draw, Figure, Roll, Wanted
from games.referees.refusals import Refusal


def test_each_exploding_die_is_followed_by_its_rerolls():
    dice = Dice([6, 6, 2, 4, 6, 1])
    assert dice.exploding("Laser", 6, 3) == ((6, 6, 2), (4,), (6, 1))
    dice.finish()


def test_the_batch_that_is_missing_is_named():
    dice = Dice([3])
    assert dice.one("Shots", 6) == 3
    with pytest.raises(Wanted) as wanted:
        dice.roll("To hit", 6, 3)
    assert wanted.value.what == Roll("To hit", 6, 3)
    assert not wanted.value.has_outcome


@pytest.mark.parametrize("face", [0, -1, 7])
def test_an_impossible_die_is_refused(face):
    with pytest.raises(Refusal, match=f"cannot show {face}"):
        Dice([face]).one("Shots", 6)


@pytest.mark.parametrize("dice", [Dice([1]), Dice(card="KH"), Dice(outcome=[1])])
def test_whatever_is_left_over_is_refused(dice):
    with pytest.raises(Refusal):
        dice.finish()


def test_the_app_rolls_only_what_was_not_entered():
    dice = Dice([2], chance=Random(1))
    first, *rest = dice.roll("To hit", 6, 3)
    assert first == 2
    assert dice.thrown == [(6, face) for face in rest]


def test_undone_rolls_come_up_again_on_dice_of_their_own_size():
    dice = Dice(chance=Random(1), returned=[(6, 5), (4, 3), (6, 1), (CARDS, "KH"), (12, 9)])
    assert (dice.one("", 4), dice.roll("", 6, 2), dice.draw("", ["2S", "KH"])) == (3, (5, 1), "KH")
    assert dice.returned == [(12, 9)]


def test_a_card_must_be_in_the_deck():
    with pytest.raises(Wanted) as wanted:
        Dice().draw("Card", ["2S"])
    assert wanted.value.what == Draw("Card", ("2S",))
    with pytest.raises(Refusal, match="not in the deck"):
        Dice(card="KH").draw("Card", ["2S"])


def test_an_outcome_is_asked_for_and_held_to_its_bounds():
    damage = Figure("Damage", 6)
    assert Dice().outcome(damage) is None
    assert Dice(outcome=[4]).outcome(damage) == (4,)
    with pytest.raises(Wanted) as wanted:
        Dice(outcome=[]).outcome(damage)
    assert wanted.value.what == (damage,)
    with pytest.raises(Refusal, match="from 0 to 6, not 7"):
        Dice(outcome=[7]).outcome(damage)
