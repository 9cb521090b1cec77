"""A game that lacks a part stops the start, and what people review can be read in a diff."""

import shutil
from dataclasses import fields, replace

import pytest
from django.apps import apps

from builder.forms._table import EDITORS
from builder.forms.editor import editors_of
from builder.models import Design
from builder.models.designs import DESIGNS
from builder.printing._table import SHEETS
from builder.printing.order import sheets_of
from builder.rules._by_game import ByGame
from builder.rules._table import RULES
from builder.rules.table import GAMES
from builder.site._whole_games import require_parts
from builder.site.match_files import match_files
from games import archive
from games.boards._table import BOARDS
from games.referees._table import REFEREES
from games.table import PARTS
from tests.browser.seat_controls import CONTROLS
from tests.serving import ROOT, Site
from tests.strategies import ARMIES

LONGEST_LINE = 160
every_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


def test_each_game_stands_under_its_own_name():
    assert [game.slug for game in GAMES.values()] == [field.name for field in fields(ByGame)]


@every_game
def test_the_tables_give_what_the_released_names_give(game):
    assert (PARTS[game.key].referee, PARTS[game.key].board) == (REFEREES[game], BOARDS[game])
    assert sheets_of(game) is SHEETS[game] is game.part("builder.printing.{}.sheets")
    assert editors_of(game) is EDITORS[game] is game.part("builder.forms.{}.editors").EDITORS
    assert RULES[game].sample_armies is game.part("builder.rules.{}.samples").ARMIES
    assert match_files() is archive


@every_game
def test_each_game_has_its_page_in_the_docs(game):
    assert (ROOT / f"docs/games/{game.key}.md").read_text("utf-8").startswith(f"# {game.title}")


def test_each_game_has_random_armies_and_swept_controls():
    assert set(GAMES) == set(ARMIES) == {control.game for control in CONTROLS}


def test_every_kind_of_design_is_listed():
    assert {model for model in apps.get_models() if issubclass(model, Design)} == set(DESIGNS)


def test_a_missing_editor_is_named(monkeypatch, capsys):
    monkeypatch.delitem(EDITORS.epishell, "map")
    with pytest.raises(SystemExit):
        require_parts(GAMES["epishell"])
    assert "lacks an editor for its map." in capsys.readouterr().err


def test_a_fifth_game_is_in_no_table():
    with pytest.raises(KeyError, match="fifth"):
        SHEETS[replace(GAMES["epishell"], key="fifth")]


@pytest.mark.server
def test_a_missing_template_stops_the_server_from_starting(tmp_path):
    code = tmp_path / "code"
    for folder in ("builder", "games", "templates", "static"):
        shutil.copytree(ROOT / folder, code / folder)
    shutil.copy(ROOT / "manage.py", code)
    (code / "templates/games/mechstorm/board.html").unlink()
    complaint = Site(tmp_path / "site", code=code).run("serve", "--port=0", "--no-browser", status=2)
    assert complaint == "mechwright: Mechstorm lacks games/mechstorm/board.html.\n"


def test_no_line_of_a_template_style_or_script_is_too_long():
    paths = [path for folder in ("templates", "static") for path in (ROOT / folder).rglob("*")]
    too_long = [
        f"{path.relative_to(ROOT)}:{number}"
        for path in paths
        if path.suffix in (".html", ".css", ".js") and "vendor" not in path.relative_to(ROOT).parts
        for number, line in enumerate(path.read_text("utf-8").splitlines(), 1)
        if len(line) > LONGEST_LINE
    ]
    assert not too_long
