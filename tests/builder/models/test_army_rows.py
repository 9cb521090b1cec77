import pytest

from builder.models import ArmyList, Hangar
from builder.models.stowing import stow
from builder.rules.full_mech.army import FullMechArmy
from builder.rules.full_mech.samples import DESIGNS

CHANGES = {
    "count": (lambda a, b, c: [a, b.but(count=3), c], [0, 2]),
    "swap": (lambda a, b, c: [b, a, c], [2]),
    "drop the first": (lambda a, b, c: [b, c], []),
    "drop the last": (lambda a, b, c: [a, b], [0, 1]),
    "add": (lambda a, b, c: [a, b, c, a], [0, 1, 2]),
    "empty": (lambda a, b, c: [], []),
}


@pytest.mark.parametrize(("change", "untouched"), CHANGES.values(), ids=CHANGES)
def test_a_save_writes_only_the_lines_that_changed_and_reads_back_whole(db, change, untouched):
    army = stow(
        Hangar.objects.create(), FullMechArmy(name="Army", units=[dict(each) for each in DESIGNS[:3]])
    )
    rows = list(army.entries.values_list("pk", flat=True))
    wanted = army.content.but(lines=change(*army.content.lines))
    army.commit(wanted, army.revision)
    stored = ArmyList.objects.get(pk=army.pk)
    assert stored.content == wanted
    assert [each.position for each in stored.entries.filter(pk__in=rows)] == untouched
