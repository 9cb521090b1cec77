"""The lessons' pages, and the rulebooks that they lead to."""

import re
from html import unescape

import pytest
from django.urls import reverse

from builder.rules._table import RULES
from builder.rules.full_mech import _table_figures as figures
from builder.rules.table import GAMES
from games._lessons._table import COURSES, lesson_of
from games.players._table import OPPONENTS
from games.referees.full_mech import _setup

pytestmark = pytest.mark.django_db
every_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
RELEASED_ANCHORS = {
    "full-mech": "building-a-mech weapons a-turn shooting damage threshold-checks",
    "mechstorm": "armies the-battlefield cards activations moving shooting bombing-and-recharging counters "
    "objectives",
    "delayed-damage": "cards-and-armies a-turn orders an-attack heat helicopters",
    "epishell": "dice squads the-map a-circuit move-and-fire starter-classes starter-equipment",
}


def page(client, name, game):
    return client.get(reverse(name, args=[game.key])).text.partition("<main")[2]


@every_game
def test_every_link_and_drawing_of_a_lesson_leads_somewhere(client, game):
    html = page(client, "first-game", game)
    ids = re.findall(r'\bid="([^"]+)"', html)
    assert len(ids) == len(set(ids))
    assert set(re.findall(r'href="#([^"]+)"', html)) <= set(ids)
    for address in set(re.findall(r'<a [^>]*href="(/[^"]+)"', html)):
        # A print page would start the typesetter.
        query = ("&" if "?" in address else "?") + "output=page" if "/print/" in address else ""
        assert client.get(unescape(address) + query).status_code == 200, address
    assert ("first-battle" in html) == COURSES[game].has_guided_battle


@every_game
def test_every_map_has_its_words(client, game):
    maps = [figure for stage in lesson_of(game).turn for figure in stage.figures if '"sketch"' in figure.html]
    html = unescape(page(client, "first-game", game))
    assert len(maps) >= 3 and "*" not in html
    assert all(each.alternative and f'aria-label="{each.alternative}"' in html for each in maps)


@every_game
def test_each_force_prints_its_own_units(client, game):
    address = f"/rules/{game.key}/first-game/print/"
    sheets = client.get(f"{address}b/?output=page").text
    armies = COURSES[game].opening.armies
    assert all(unit.name in sheets for unit in armies["B"].units)
    assert not any(unit.name in sheets for unit in armies["A"].units)
    assert client.get(f"{address}c/").status_code == 404


def test_an_unknown_game_has_no_lesson(client):
    assert client.get("/rules/chess/first-game/").status_code == 404


@every_game
@pytest.mark.parametrize("name", ["game", "rules", "first-game"])
def test_the_computer_is_offered_where_it_plays(client, game, name):
    html = page(client, name, game)
    assert (f"?game={game.key}&amp;against=computer" in html) == (OPPONENTS[game] is not None)
    assert reverse("first-game", args=[game.key]) in html


@every_game
def test_a_rulebook_keeps_its_anchors_and_signs_every_rule_that_is_ours(client, game):
    html = unescape(page(client, "rules", game))
    assert all(f'id="{each}"' in html for each in (*RELEASED_ANCHORS[game.key].split(), "winning", "rulings"))
    signs = {"written": "</li>", "read": "†", "supplied": "‡"}
    titles = {switch.title for switch in game.rulings.switches()}
    for rule in (rule for section in RULES[game].rulebook for rule in section.rules):
        assert re.search("†|‡|</li>", html.partition(f"<li>{rule.text}")[2])[0] == signs[rule.origin]
        assert not re.search(r"\b(author|draft|the text)\b", rule.text, re.I)
        assert rule.why in html and set(re.findall("ruling “(.+?)”", rule.why)) <= titles


def test_the_rulebook_quotes_the_table_that_the_referee_plays():
    table = _setup.MatchTable()
    assert (table.width, table.depth) == (figures.USUAL_WIDTH, figures.USUAL_DEPTH)
