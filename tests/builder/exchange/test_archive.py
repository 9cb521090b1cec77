import io
import json
import zipfile
from functools import partial

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from builder.exchange import archive
from builder.exchange.parcels import read_parcel
from builder.exchange.reading import Unreadable
from builder.models import ArmyList, Hangar, MechDesign, Refused, history
from builder.models._tag import set_tags, tag_names
from builder.models.kinds import load_items
from builder.models.stowing import stow
from builder.rules import limits
from builder.rules.full_mech.samples import DESIGNS
from builder.rules.table import GAMES
from games.archive import export_all
from tests.strategies import ARMIES, damaged
from tests.world import furnish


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


def test_matches_of_every_game_come_back_with_their_logs(hangar):
    furnish(hangar)
    read_parcel(exported(hangar)[0], "").store(other := Hangar.objects.create())
    # Matches begun within one second have no order.
    as_text = partial(json.dumps, sort_keys=True)
    before, after = (sorted(export_all(each), key=as_text) for each in (hangar, other))
    assert {match["game"] for match in after} == set(GAMES) and after == before
    assert everything(other) == everything(hangar)


def test_an_archive_that_was_unpacked_and_zipped_again_imports(stocked):
    buffer = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(exported(stocked)[0])) as old, zipfile.ZipFile(buffer, "w") as new:
        new.writestr("hangar/items/.DS_Store", b"\0")
        for name in old.namelist():
            new.writestr(f"hangar/{name}", old.read(name))
            new.writestr(f"__MACOSX/hangar/._{name}", b"\0")
        with pytest.raises(Unreadable, match="Import the whole ZIP file"):
            read_parcel(old.read(archive.MANIFEST), "")
    read_parcel(buffer.getvalue(), "").store(other := Hangar.objects.create())
    assert everything(other) == everything(stocked)


def test_a_hangar_merged_past_its_limit_goes_in_parts_that_each_fit_one(stocked, monkeypatch):
    (whole,) = exported(stocked)
    monkeypatch.setattr(limits, "ITEMS_A_HANGAR", stocked.items.count() - 1)
    with pytest.raises(Unreadable, match="all that a hangar holds"):
        read_parcel(whole, "")
    homes = {Hangar.objects.create(): part for part in exported(stocked)}
    for home, part in homes.items():
        read_parcel(part, "").store(home)
    assert [each for home in homes for each in everything(home)] == everything(stocked)


def test_an_army_whose_designs_have_too_much_history_for_one_part_still_imports(hangar, monkeypatch):
    army = stow(hangar, GAMES["full-mech"].part("builder.rules.{}.samples").ARMIES[0])
    for mech in MechDesign.objects.all():
        for armor in range(12):
            mech.commit(mech.content.but(armor=armor), mech.revision)
    sizes = [len(member) for member in archive.split_into_parts(hangar)[0].values()]
    monkeypatch.setattr(limits, "UNPACKED_BYTES", max(sizes) + 2**12)
    other = Hangar.objects.create()
    for part in exported(hangar):
        read_parcel(part, "").store(other)
    assert ArmyList.objects.get(hangar=other).to_record() == ArmyList.objects.get(pk=army.pk).to_record()
    assert all(each in everything(other) for each in everything(hangar)[:-1])


@pytest.mark.parametrize("equipment", [5, [["Lance"]], ["Lance", 5]])
def test_a_squad_whose_equipment_is_no_list_of_names_is_refused(hangar, equipment):
    stow(hangar, GAMES["epishell"].army(name="x", units=[{"name": "One", "class": "scout"}]))
    ((name, member),) = archive.split_into_parts(hangar)[0].items()
    spoiled = member.replace(b'"equipment":[]', f'"equipment":{json.dumps(equipment)}'.encode())
    with pytest.raises(Unreadable, match="equipment"):
        read_parcel(archive.write_archive({name: spoiled}), "")


def test_tags_travel_and_a_bad_one_is_named(hangar, stranger):
    set_tags(stow(hangar, DESIGNS[0]), ["Élite", "painted"])
    ((name, member),) = archive.split_into_parts(hangar)[0].items()
    archive.read_archive(archive.write_archive({name: member})).store(stranger.hangar)
    assert tag_names(stranger.hangar.items.get()) == ["Élite", "painted"]
    with pytest.raises(Unreadable, match="a tag has at most 30 characters"):
        archive.read_archive(archive.write_archive({name: member.replace(b"painted", b"x" * 31)}))
