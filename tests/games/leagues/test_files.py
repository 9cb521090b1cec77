"""A league as a file: on its own, in its organiser's archive, and in a backup."""

import io
import json
import zipfile
from copy import deepcopy

import jsonschema
import pytest
from django.db import connection
from django.urls import reverse

from builder.exchange.archive import split_into_parts
from builder.exchange.reading import Unreadable, parse_json
from builder.models import Hangar, Refused
from builder.models._room import bytes_used
from builder.rules import limits
from builder.rules.table import GAMES
from games._seasons import campaign, files, importing, organising
from games.leagues._terms import MOST_GAMES, UNITS_IN_A_CAMPAIGN
from games.models import Battle, League, Refit
from tests.builder.views.test_importing import bring
from tests.games.leagues.club import Club, browser, now, text_of
from tests.games.support import sample_armies
from tests.serving import Site

pytestmark = pytest.mark.django_db

# Every other column must arrive, so one that is added later fails here until the file has it.
STAYS_BEHIND = {"id", "token", "watch_token", "claim_token", "revision", "updated", "hangar", "item", "match"}


def run_campaign(game="mechstorm"):
    """Round 1 has a match, a corrected game on paper with refits, and a bye. Round 2 is under way."""
    club = Club(game, players=5, is_campaign="on", pay=5000, losers_extra=7)
    played, on_paper, _ = club.begin_round()
    club.play(played)
    club.report(on_paper)
    club.mark(on_paper, "A", unit0_kills=1)
    club.mark(on_paper, "B", unit0_lost="on")
    repair = club.career(on_paper.b.name).force.units[0].whole_repair
    campaign.buy(club.league, on_paper.b, 0, repair)
    club.rule(on_paper, "B", note="Miscounted")
    running, disputed, _ = club.begin_round()
    club.start_match(running)
    for side, player in disputed.players.items():
        club.press(player.name, "league-report", disputed.pk, result=side)
    return club


def file_of(club):
    return club.organiser.get(club.url("league-file")).content


def confirm(client, content, **choices):
    preview = bring(client, content)
    assert "fingerprint" in preview.context, preview.context["refusal"]
    return bring(client, content, confirm=preview.context["fingerprint"], **choices)


def moved(club, content=None):
    """The same club under a new organiser, who has just imported it."""
    there = Club.__new__(Club)
    there.organiser, there.phones = browser(), {}
    assert confirm(there.organiser, content or file_of(club)).status_code == 302
    there.pk = files.listed(there.organiser.hangar).get().pk
    return there


def rows_of(league):
    """Every column, with places for ids."""
    tables = [
        League.objects.filter(pk=league.pk),
        *(league.editions, league.lists, league.players, league.pairings, league.notices),
        Battle.objects.filter(pairing__league=league),
        Refit.objects.filter(battle__pairing__league=league),
    ]
    rows = [row for table in tables for row in table.order_by("pk")]
    places = {row: place for place, row in enumerate(rows)}
    return [
        {
            field.name: places.get(value) if field.is_relation else value
            for field in row._meta.concrete_fields
            if field.name not in STAYS_BEHIND
            for value in [getattr(row, field.name)]
        }
        for row in rows
    ]


def careers_of(club):
    careers = (club.career(player.name) for player in club.season.players.values())
    return [
        (each.force, each.purse, [(record.kills, record.losses) for record in each.records])
        for each in careers
    ]


def open_every_page(club):
    league, keys = (
        club.league,
        {"league-player": "players", "league-game": "pairings", "league-list": "lists"},
    )
    pages = [(name,) for name in ("league", "league-board", "league-terms", "league-organise")]
    pages += [(name, row.pk) for name, rows in keys.items() for row in getattr(league, rows).all()[:3]]
    pages += [
        ("league-force", each.pk) for each in league.players.exclude(army=None) if league.terms.campaign
    ]
    for page in pages:
        assert club.organiser.get(club.url(*page)).status_code == 200, page


@pytest.mark.parametrize("game", GAMES)
def test_a_campaign_arrives_whole_and_goes_on(game):
    club = run_campaign(game)
    content = file_of(club)
    there = moved(club, content)
    assert rows_of(there.league) == rows_of(club.league) and Refit.objects.count() == 2
    assert (there.points(), careers_of(there)) == (club.points(), careers_of(club))
    assert file_of(there) == content
    assert "hand them the link under “Move to a phone”" in there.read(there.organiser)
    assert there.read(there.organiser, "league-players").count("no phone</small>") == 5
    open_every_page(there)

    running, disputed, _ = there.season.round(2)
    for player in there.league.players.all():
        there.phones[player.name] = browser()
        there.phones[player.name].post(reverse("league-claim", args=[player.claim_token]))
    assert there.play(running).opening == now(club.season.round(2)[0]).match.opening
    there.rule(disputed, "A", is_forfeit="on")
    assert len(there.begin_round()) == 3


@pytest.mark.parametrize("form", ["round-robin", "ladder"])
def test_old_rules_old_lists_and_what_has_not_begun_arrive(form):
    club = Club(players=3, format=form, lists="changing")
    red, blue, green = club.season.players
    if form == "ladder":
        club.press(club.organiser, "league-games", a=red, b=blue)
    first = club.season.begun[0] if form == "ladder" else club.begin_round()[0]
    club.report(first, "draw")
    club.press(first.a.name, "league-hand-in", first.a_id, **{"list-army": "sample-1"})
    club.change_terms(points_limit=1)
    club.press("Green", "league-drop", green)
    if form != "ladder":
        club.pair()
    assert (club.league.editions.count(), club.league.lists.count()) == (2, 4)
    there = moved(club)
    assert rows_of(there.league) == rows_of(club.league)
    open_every_page(there)


def test_no_file_holds_a_hidden_list_or_a_link():
    club, secret = Club(players=2, lists_are_hidden="on"), sample_armies("mechstorm")[0]
    club.begin_round()
    assert "left out" not in club.read(club.organiser, "league-organise")
    club.join("Green", secret.but(name="Ambush", units=[secret.units[0].but(name="Lurker")]))
    club.join("Gold")
    assert club.read(club.organiser, "league-organise").count("still hidden are left out") == 1
    archive = club.organiser.get(reverse("hangar-export")).content
    member = zipfile.ZipFile(io.BytesIO(archive)).read("leagues/00001.json")
    league = club.league
    secrets = ["Ambush", "Lurker", league.pk, league.token, league.watch_token, league.claim_token]
    secrets += [each for player in league.players.all() for each in (player.claim_token, player.hangar.key)]
    assert member == file_of(club) and not [each for each in secrets if each.encode() in member]
    there = moved(club)
    assert [bool(player.army) for player in there.season.players.values()] == [True, True, False, False]
    assert "leagues/00001.json" not in split_into_parts(club.phones["Red"].hangar)[0]
    assert club.phones["Green"].get(club.url("league-file")).status_code == 403


@pytest.mark.parametrize("route", ["archive", "file"])
def test_what_a_hangar_has_comes_again_only_if_copies_are_asked_for(route):
    club = Club(players=2)
    club.report(club.begin_round()[0])
    content = file_of(club) if route == "file" else club.organiser.get(reverse("hangar-export")).content
    there = moved(club, content)
    assert rows_of(there.league) == rows_of(club.league)
    for each in (club, there):
        assert "In your hangar" in bring(each.organiser, content).text
        confirm(each.organiser, content, reuse="yes")
    assert League.objects.count() == 2 and "not on their phones" not in club.read(club.organiser)
    confirm(there.organiser, content, reuse="no")
    assert files.listed(there.organiser.hangar).count() == 2


def test_an_import_needs_room(settings, monkeypatch):
    club, other = Club(players=2), Club()
    hangar, checked = other.organiser.hangar, files.read(json.loads(file_of(club)))
    archive = club.organiser.get(reverse("hangar-export")).content
    settings.HANGAR_BYTES = bytes_used(hangar) + club.league.stored_bytes - 1
    assert "Your hangar is full" in text_of(bring(other.organiser, file_of(club)))
    settings.HANGAR_BYTES = 0
    monkeypatch.setattr(organising, "LEAGUES_AN_ORGANISER", 1)
    for content in (file_of(club), archive):
        assert "at most 1 leagues" in text_of(bring(other.organiser, content))

    # The last place is taken while the league is being stored, and nothing of it stays.
    monkeypatch.setattr(organising, "LEAGUES_AN_ORGANISER", 2)
    fill = importing._fill
    monkeypatch.setattr(importing, "_fill", lambda *given: (fill(*given), Club(hangar=hangar)))
    with pytest.raises(Refused, match="at most 2 leagues"):
        files.store(hangar, checked)
    assert League.objects.count() == 3 and not Hangar._base_manager.filter(is_staging=True).exists()


def test_a_league_that_no_site_could_import_spoils_nothing_else(monkeypatch):
    large = Club(players=2)
    Club(hangar=large.organiser.hangar)
    large.league.notices.create(text="Long. " * 5000)
    monkeypatch.setattr(limits, "FILE_BYTES", len(file_of(large)) - 1)
    assert "too large for a file" in large.read(large.organiser, "league-file")
    parts = split_into_parts(large.organiser.hangar)
    assert [list(part) for part in parts] == [["leagues/00001.json"], ["leagues/00002.json"]]


def test_the_longest_campaign_has_not_too_many_objects():
    battle = {"before": [{}] * UNITS_IN_A_CAMPAIGN, "after": [{}] * UNITS_IN_A_CAMPAIGN}
    content = json.dumps({"format": "mechwright/league", "battles": [battle] * 2 * MOST_GAMES})
    assert len(parse_json(content.encode())["battles"]) == 2 * MOST_GAMES


def test_an_export_is_of_one_moment():
    club = Club(players=2)
    interruptions = [club.begin_round]

    def interrupt(execute, sql, *rest):
        if 'FROM "games_pairing"' in sql and interruptions:
            interruptions.pop()()
        return execute(sql, *rest)

    with connection.execute_wrapper(interrupt):
        data = files.export(club.league)
    assert (data["round"], len(data["pairings"])) == (1, 1)


BACK_UP_AND_RESTORE = """
import json
from pathlib import Path
from builder.site.backups import reading, restoring, writing
from games._seasons import files
from games.models import League
hangar = Hangar.objects.create()
address = files.store(hangar, files.read(json.loads(Path("league.json").read_bytes())))
writing.write_backup(Path("backup.zip"))
League.objects.all().delete()
with reading.verified(Path("backup.zip")) as backup:
    restoring.replace_everything(backup)
league = files.listed(hangar).get()
print(json.dumps([league.get_absolute_url() == address, files.export(league)]))
"""


@pytest.mark.server
def test_a_backup_keeps_a_league_with_its_link_and_its_organiser(tmp_path):
    site, content = Site(tmp_path), file_of(run_campaign())
    (tmp_path / "league.json").write_bytes(content)
    site.run("migrate")
    assert json.loads(site.python(BACK_UP_AND_RESTORE)) == [True, json.loads(content)]


GONE = object()
BROKEN = [
    ("version", 2, "version: 2 is from a newer Mechwright"),
    ("game", "chess", "game: must be one of"),
    ("token", "x", "token: is not a known key"),
    ("created", "0001-01-01T00:00:00+14:00", "created: is not a believable time"),
    ("setup", {"moon": 1}, "setup.moon: is not a known key"),
    ("round", 31, "round: must be at most 30, not 31"),
    ("round", 1, "pairings[3].round: 2 has not begun: the league's round is 1"),
    ("round", 3, "round: is 3, but round 3 has no pairings"),
    ("terms.format", "ladder", "round: must be 0 in a ladder"),
    ("terms.campaign", None, "battles: must be left out, since the terms have no campaign"),
    ("rules", [], "rules: needs at least 1"),
    ("rules", lambda old: old * 2, "pairings[0].rules: must be 1, since a campaign keeps its rules"),
    ("rules.0.game", "epishell", 'rules[0].game: must be "mechstorm"'),
    ("rules.0.units", [{"name": "Runt", "type": "pup"}], "rules[0].units: must be empty"),
    ("lists.0.rules", 1, "lists[0].rules: there is no rules[1]"),
    ("lists.0.army.points_limit", 9, "lists[0].army.points_limit: must be left out"),
    ("lists.0.army.units", [], "lists[0].army.units: needs at least 1"),
    ("lists.0.army.units.0.type", "moth", "lists[0].army.units[0].type: "),
    ("players", lambda old: old * 26, "players: has more than 128 entries"),
    ("players.1.name", " ＲＥＤ", 'players[1].name: " ＲＥＤ" is taken by players[0]'),
    ("players.1.list", 5, "players[1].list: there is no lists[5]: the file has 5"),
    ("players.1.list", GONE, '"Blue" must have the same list'),
    ("pairings.0.a", 5, "pairings[0].a: there is no players[5]"),
    ("pairings.0.a", -1, "pairings[0].a: must be at least 0"),
    ("pairings.0", lambda old: old | {"b": old["a"]}, "cannot play against themself"),
    ("pairings", lambda old: [*old, old[0]], "is paired twice in round 1"),
    ("pairings.0.round", GONE, "pairings[0].round: must be at least 1"),
    ("pairings.0.began", GONE, "pairings[0].began: is missing, and only round 3 can be a draft"),
    ("pairings.0", lambda old: old | {"began": None, "round": 3}, "must be left out until the game has"),
    ("pairings.0.rules", GONE, "pairings[0].rules: is missing"),
    ("pairings.0.report_a", "void", "pairings[0].report_a: must be 'A', 'B' or 'draw'"),
    ("pairings.0.is_forfeit", True, "pairings[0].is_forfeit: must be left out where there is no ruling"),
    ("pairings.1.ruling_note", "\0", "pairings[1].ruling_note: holds a control character"),
    ("pairings.2.ruling", "B", 'pairings[2].ruling: must be "A" or "void" in a bye'),
    ("pairings.2.report_b", "B", "pairings[2].report_b: must be left out of a bye"),
    ("battles", lambda old: [*old, old[0]], "is this player's second battle in pairings[0]"),
    ("battles.0.pairing", 2, "battles[0].pairing: is a bye"),
    ("battles.0.pairing", 1, "is not in pairings[1]"),
    ("battles.0.pairing", 6, "battles[0].pairing: there is no pairings[6]"),
    ("battles.0.before", [], "battles[0].before: must have one entry for each unit"),
    ("battles.0.after.0", {"wings": 1}, "has no part “wings”"),
    ("battles.0.after.0", {"figures": 99}, "of figures, not 99"),
    ("battles.0.after", GONE, "battles[0].after: is missing, though there are kills"),
    ("battles.0.kills", [], "battles[0].kills: must have one entry for each unit"),
    ("battles.3.refits.0.unit", 40, "battles[3].refits[0].unit: there is no unit 40"),
    ("battles.3.refits.0.part", "wings", 'has no part "wings"'),
    ("battles.3.refits.0.cost", 2**63, "battles[3].refits[0].cost: must be at most"),
    ("notices", lambda old: old * 201, "notices: has more than 200 entries"),
]


def changed(data, path, value):
    holder = data = deepcopy(data)
    *steps, key = (int(step) if step.isdigit() else step for step in path.split("."))
    for step in steps:
        holder = holder[step]
    if value is GONE:
        del holder[key]
    else:
        holder[key] = value(holder[key]) if callable(value) else value
    return data


def cause_of(data):
    try:
        files.read(data)
    except Unreadable as error:
        return str(error)
    return "It was read."


def test_a_broken_file_is_refused_with_its_place_and_cause(client, monkeypatch):
    """One test for the whole table, since the campaign takes longer to play than all of it to read."""
    club = run_campaign()
    data = json.loads(file_of(club))
    jsonschema.validate(data, client.get(reverse("schema", args=["league"])).json())
    causes = [(cause, cause_of(changed(data, path, value))) for path, value, cause in BROKEN]
    assert [(wanted, given) for wanted, given in causes if wanted not in given] == []
    wrecks = [
        unit.wrecked
        for unit in club.career(data["players"][data["battles"][0]["player"]]["name"]).force.units
    ]
    assert "leaves no unit standing" in cause_of(changed(data, "battles.0.before", wrecks))
    monkeypatch.setattr(importing, "_MOST_BYTES", 1000)
    assert "Nothing was imported.</b> the league would take" in text_of(bring(client, file_of(club)))
    monkeypatch.setattr(importing, "LIST_BYTES", 10)
    assert "lists[0].army: is too large" in cause_of(data)
