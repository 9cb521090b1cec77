import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from builder.models import ArmyList, Hangar
from tests.pages import fields_of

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


CZECH = ROWS.replace("Ferret", "Čert").encode("cp1250")


def press(client, page, **more):
    """Sends a page's form as a browser without scripts does: its file field is empty again."""
    fields = {name: values for name, values in fields_of(page.text).items() if name != "file"}
    return client.post(reverse("import"), fields | more)


def test_without_scripts_the_encoding_is_chosen_and_the_file_imported(client, db):
    guessed = bring(client, CZECH, pasted="left over")
    assert "Èert" in guessed.text and fields_of(guessed.text)["encoding"] == ["cp1252"]
    chosen = press(client, guessed, encoding="cp1250", again="")
    assert "Čert" in chosen.text
    press(client, chosen, confirm=chosen.context["fingerprint"])
    army = ArmyList.objects.get().to_record()
    assert (army.name, army.units[0].name) == ("list", "Čert")


def test_an_encoding_that_was_not_previewed_is_not_imported(client, db):
    guessed = bring(client, CZECH)
    assert "Čert" in press(client, guessed, encoding="cp1250", confirm=guessed.context["fingerprint"]).text
    assert not Hangar.objects.exists()


def test_the_choice_stays_when_the_file_does_not_fit_it(client, db):
    refused = bring(client, CZECH, encoding="utf-8")
    assert "does not fit Unicode (UTF-8)" in refused.text and "--encoding" not in refused.text
    assert "Čert" in press(client, refused, encoding="cp1250", again="").text


def test_a_choice_is_for_one_file(client, db):
    chosen, other = bring(client, CZECH, encoding="cp1250"), ROWS.replace("Ferret", "Señor")
    assert "Señor" in press(client, chosen, file=SimpleUploadedFile("next", other.encode("cp1252"))).text
    assert press(client, chosen, pasted=other).context["parcel"].lines[1].name == "Señor"


@pytest.mark.parametrize(
    ("content", "is_offered"),
    [(ROWS.encode(), False), (f"{ROWS}# é".encode("utf-8-sig"), False), (f"{ROWS}# é".encode(), True)],
)
def test_there_is_a_choice_only_where_it_could_matter(client, db, content, is_offered):
    assert ("encoding" in fields_of(bring(client, content).text)) == is_offered


def test_a_page_that_cannot_hold_its_file_says_so(client, db):
    assert "Choose it again" in bring(client, ROWS.encode() + b"\n" * 8 * 2**20).text
    assert "Choose it again" in client.post(reverse("import"), {"kept": "é"}).text
