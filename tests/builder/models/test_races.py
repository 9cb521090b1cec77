"""Two tabs at once. The first is held just before it commits, while the second sets off."""

from concurrent.futures import ThreadPoolExecutor, wait

import pytest
from django.db import connection, transaction

from builder.models import ArmyList, Hangar, Item, Refused
from builder.models.stowing import stow
from builder.rules.full_mech.army import FullMechArmy
from builder.rules.full_mech.mech import Mech
from tests.pages import BULWARK, stored

pytestmark = pytest.mark.django_db(transaction=True)


def overlap(first, second):
    """Gives what the second gives, or raises what it raises."""

    def in_its_own_connection():
        try:
            return second()
        finally:
            connection.close()

    with ThreadPoolExecutor(1) as pool:
        with transaction.atomic():
            first()
            running = pool.submit(in_its_own_connection)
            wait([running], timeout=0.3)
        return running.result()


@pytest.fixture
def binned(hangar):
    mech = stow(hangar, Mech(**BULWARK))
    mech.set_deleted(True)
    return mech


@pytest.fixture
def enlist(hangar, binned):
    army = stow(hangar, FullMechArmy(name="Lance"))
    roster = army.content.but(lines=[{"design": binned.id}])
    army.spell_out(roster)
    return lambda: army.commit(roster, 1)


def test_a_mech_being_enlisted_survives_the_bin_being_emptied(hangar, enlist):
    assert overlap(enlist, hangar.empty_bin) == 1
    assert ArmyList.objects.get().to_record().size == 1


def test_a_mech_being_deleted_for_good_is_not_enlisted(hangar, enlist):
    with pytest.raises(Refused, match="deleted for good"):
        overlap(hangar.empty_bin, enlist)
    assert ArmyList.objects.get().to_record().size == 0


def test_a_mech_being_brought_back_survives_the_bin_being_emptied(hangar, binned):
    overlap(lambda: binned.set_deleted(False), hangar.empty_bin)
    assert stored(binned).deleted is None


def test_a_mech_being_deleted_for_good_is_not_said_to_be_back(hangar, binned):
    with pytest.raises(Refused, match="deleted for good"):
        overlap(hangar.empty_bin, lambda: binned.set_deleted(False))


def test_a_mech_being_made_comes_along_in_a_merge(hangar):
    other = Hangar.objects.create()
    overlap(lambda: stow(other, Mech(**BULWARK)), lambda: hangar.absorb(other))
    assert Item.objects.get().hangar == hangar


def test_nothing_is_made_in_a_hangar_being_merged_away(hangar):
    other = Hangar.objects.create()
    in_the_other_tab = Hangar.objects.get(pk=other.pk)
    with pytest.raises(Refused, match="merged"):
        overlap(lambda: hangar.absorb(other), lambda: stow(in_the_other_tab, Mech(**BULWARK)))


def test_two_hangars_merged_into_each_other_leave_one_with_everything(hangar, binned):
    other = Hangar.objects.create()
    this, that = Hangar.objects.order_by("pk")
    overlap(lambda: hangar.absorb(other), lambda: that.absorb(this))
    assert stored(binned).hangar == Hangar.objects.get()
