import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from builder.models import ArmyList, Hangar

ROWS = (
    "Name\tMass\tBody\tArmour\tEngine\tWeapons\n"
    "Ferret\t45\t9\t18\t5\tsmall missile, medium laser, 2x small laser\n"
)


def bring(client, content, **more):
    return client.post(reverse("import"), {"file": SimpleUploadedFile("list", content), **more})


def test_a_preview_stores_nothing_and_only_what_was_previewed_is_imported(client, db):
    preview = client.post(reverse("import"), {"pasted": ROWS})
    confirm = preview.context["fingerprint"]
    client.post(reverse("import"), {"pasted": ROWS.replace("45", "46"), "confirm": confirm})
    assert "139 pts" in preview.text and not Hangar.objects.exists()
    client.post(reverse("import"), {"pasted": ROWS, "confirm": confirm})
    assert ArmyList.objects.get().report.points == 139


def test_a_refusal_names_the_row_and_keeps_what_was_pasted(client, db):
    page = client.post(reverse("import"), {"pasted": ROWS.replace("45", "heavy")}).text
    assert "row 2" in page and "Ferret\theavy" in page


@pytest.mark.parametrize("route", ["item-json", "item-csv", "item-xlsx"])
def test_each_download_imports_elsewhere(owner, stranger, army, route):
    content = owner.get(reverse(route, args=["army", army.id])).content
    bring(stranger, content, confirm=bring(stranger, content).context["fingerprint"])
    assert ArmyList.objects.get(hangar=stranger.hangar).to_record() == army.to_record()


def test_the_hangars_archive_imports_elsewhere(owner, stranger, army):
    content = owner.get(reverse("hangar-export")).content
    bring(stranger, content, confirm=bring(stranger, content).context["fingerprint"])
    assert sorted(stranger.hangar.items.values_list("name", flat=True)) == ["Bulwark", "First Lance"]


@pytest.mark.parametrize("name", ["army", "design", "match"])
def test_the_schemas_are_published(client, name):
    assert client.get(reverse("schema", args=[name])).json()["$defs"]


def test_json_pasted_with_its_code_fence_is_read(owner):
    army = '{"format": "mechwright/army", "version": 1, "game": "mechstorm", "name": "From chat"}'
    reply = owner.post(reverse("import"), {"pasted": f"```json\r\n{army}\r\n```\r\n"})
    assert reply.context["parcel"].lines[0].name == "From chat"
