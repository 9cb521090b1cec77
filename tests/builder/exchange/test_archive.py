import io
import json
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from builder.exchange import archive
from builder.exchange.parcels import read_parcel
from builder.exchange.reading import Unreadable
from builder.models import ArmyList, Hangar, MechDesign, Refused, history
from builder.models.kinds import load_items
from builder.models.stowing import stow
from builder.rules import limits
from builder.rules.table import GAMES
from tests.strategies import ARMIES, damaged


def everything(hangar):
    items = load_items(hangar.items.order_by("created").values_list("id", "kind"))
    return [
        (
            item.to_record(),
            item.created,
            item.updated,
            item.deleted,
            item.revision,
            item.head.undo_to,
            story(item),
        )
        for item in items
    ]


def story(item):
    return [
        (step.at, step.changes, step.after)
        for step in history.steps(item, item.versions.order_by("-number")[:9:1])
    ]


def exported(hangar):
    return [archive.write_archive(part) for part in archive.split_into_parts(hangar)]


@pytest.fixture
def stocked(hangar):
    for game in GAMES.values():
        stow(hangar, game.part("builder.rules.{}.samples").ARMIES[0])
    mech, army = MechDesign.objects.first(), ArmyList.objects.get(game_key="full-mech")
    mech.commit(mech.content.but(armor=1), 1)
    mech.set_deleted(True)
    army.commit(army.content.but(lines=army.content.lines[1:]), 1)
    return hangar


def test_a_hangar_comes_back_with_its_history_and_bin(stocked):
    other = Hangar.objects.create()
    (content,) = exported(stocked)
    read_parcel(content, "").store(other)
    assert everything(other) == everything(stocked)
    army = ArmyList.objects.get(hangar=other, game_key="full-mech")
    size = army.to_record().size
    army.undo(army.revision)
    assert army.to_record().size > size


@settings(max_examples=6)
@given(st.tuples(*ARMIES.values()))
def test_generated_hangars_come_back(db, armies):
    first, second = Hangar.objects.create(), Hangar.objects.create()
    for army in armies:
        stow(first, army)
    read_parcel(exported(first)[0], "").store(second)
    assert everything(second) == everything(first)


def test_a_hangar_too_large_for_one_file_goes_in_parts_that_each_import(stocked, monkeypatch):
    monkeypatch.setattr(limits, "FILE_BYTES", 9_000)
    parts, other = exported(stocked), Hangar.objects.create()
    for part in parts:
        read_parcel(part, "").store(other)
    assert len(parts) > 1 and everything(other) == everything(stocked)


def test_an_import_is_all_or_nothing(stocked, monkeypatch):
    parcel, other = read_parcel(exported(stocked)[0], ""), Hangar.objects.create()
    monkeypatch.setattr(limits, "ITEMS_A_HANGAR", 3)
    with pytest.raises(Refused):
        parcel.store(other)
    assert not other.items.exists()


def test_a_cut_off_archive_is_refused(stocked):
    with pytest.raises(Unreadable, match="damaged or incomplete"):
        read_parcel(exported(stocked)[0][:-200], "")


def test_an_archive_that_unpacks_too_far_is_refused_unread(monkeypatch):
    monkeypatch.setattr(limits, "UNPACKED_BYTES", 2**20)
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as packed:
        packed.writestr(archive.MANIFEST, b" " * 2**21)
    with pytest.raises(Unreadable, match="unpacks to more than 1 MB"):
        read_parcel(buffer.getvalue(), "")


def test_a_damaged_member_is_refused_or_opens(stocked):
    (members,) = archive.split_into_parts(stocked)

    @settings(max_examples=60)
    @given(st.data())
    def attempt(data):
        name = data.draw(st.sampled_from(list(members)))
        spoiled = json.dumps(data.draw(damaged(json.loads(members[name])))).encode()
        try:
            parcel = read_parcel(archive.write_archive({**members, name: spoiled}), "")
        except Unreadable as refusal:
            assert "\n" not in str(refusal)
        else:
            parcel.store(other := Hangar.objects.create())
            assert len(everything(other)) == len(members)

    attempt()
