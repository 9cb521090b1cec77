import pytest

from builder.exchange.reading import Unreadable
from builder.exchange.spreadsheets.armies import read_with_notes
from builder.exchange.spreadsheets.encodings import _CODE_PAGES, _TITLES, _codec_named
from builder.site.command import main
from tests.builder.exchange.spreadsheets.books import CASES

SHEETS = (
    "Name;Mass;Body;Armor;Engine\r\n{};50;8;16;4\r\n",
    "Mass,Body,Armor,Engine,Name\n50,8,16,4,{}",
    "Name,Kind,Points,Damage type,Attack,Defense,Damage,Speed\n{},mech,10,melee,9 8,9 8,3 2,6 6\r\n\x1a",
)
WESTERN = ("Bête Noire", "Größe’s Æsir", "Señor", "£ucky", "Café", "Coração", "Þór", "Vipère", "Mk ½", "Ørn")
POLISH = str(CASES / "central-european.csv")


def readings(name, saved_as, chosen=None):
    return [read_with_notes(sheet.format(name).encode(saved_as), None, "", chosen) for sheet in SHEETS]


@pytest.mark.parametrize("name", WESTERN)
def test_windows_1252_is_read_and_the_guess_is_told(name):
    for reading in readings(name, "cp1252"):
        assert reading.army.units[0].name == name
        assert "Western European (Windows-1252)" in reading.notes[0] and "--encoding" in reading.notes[0]


@pytest.mark.parametrize("code", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_unicode_is_read_with_no_note(code):
    for name in ("Plain", "+AGE- ~{x~}", "Señor", "Łucznik", "천둥", "🤖"):
        assert {(each.army.units[0].name, each.notes) for each in readings(name, code)} == {(name, ())}


@pytest.mark.parametrize(
    ("file", "name", "title"),
    [("central-european.csv", "Łucznik", "Central European"), ("korean.csv", "천둥", "Korean")],
)
def test_other_code_pages_are_guessed(capsys, file, name, title):
    assert main(["check", str(CASES / file)]) == 0
    out, err = capsys.readouterr()
    assert f"1 × {name}:" in out and f"read as {title}" in err


@pytest.mark.parametrize(
    ("name", "code"), [("Волк", "cp1251"), ("Λύκος", "greek"), ("Bête", "macroman"), ("Čert", "Windows-1250")]
)
def test_a_chosen_encoding_is_no_guess(name, code):
    assert {(each.army.units[0].name, each.notes) for each in readings(name, code, code)} == {(name, ())}


def test_every_guess_can_also_be_chosen():
    assert set(_CODE_PAGES) <= set(_TITLES) == set(map(_codec_named, _TITLES))


def test_a_refusal_tells_of_the_guess():
    with pytest.raises(Unreadable, match=r"row 2.*read as Western European.*--encoding"):
        read_with_notes(SHEETS[0].format("Señor").replace("50", "x").encode("cp1252"), None, "")


def test_a_bad_byte_is_counted_from_the_start_of_the_file():
    with pytest.raises(Unreadable, match=r"byte 8 does not fit Unicode \(UTF-8\)"):
        read_with_notes("Name".encode("utf-8-sig") + b"\xff,Mass", None, "")


def test_the_command_takes_the_players_word(capsys):
    assert main(["check", POLISH, "--encoding", "latin-1"]) == 0
    out, err = capsys.readouterr()
    assert "£ucznik" in out and not err


@pytest.mark.parametrize("command", [["check"], ["sheets", "-o", "never.pdf"]])
@pytest.mark.parametrize(
    ("name", "says"),
    [
        *((name, "is not a text encoding") for name in ("klingon", "base64", "rot13", "undefined", "idna")),
        *((name, "is not a text encoding") for name in ("", "a\nb", "a\0", "\udcff", "unicode_escape")),
        ("utf-8", "byte 38 does not fit Unicode (UTF-8)"),
        ("utf-16", "does not fit UTF-16"),
    ],
)
def test_a_wrong_encoding_is_one_plain_line(capsys, command, name, says):
    assert main([*command, POLISH, "--encoding", name]) == 2
    out, err = capsys.readouterr()
    assert says in err and err.count("\n") == 1 and not out
