from urllib.parse import parse_qs, urlsplit

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from builder.forms.odds.mechs import STOCK
from builder.models import Hangar, MechDesign
from builder.rules.full_mech.army import GAME
from builder.rules.full_mech.mech import Mech
from builder.rules.full_mech.weapons import Weapon
from builder.rules.table import GAMES
from builder.views.odds import turns

pytestmark = pytest.mark.django_db
MULE = Mech(
    name="<i>Mule</i>", mass=20, body=3, armor=2, engine=1, weapons=[Weapon(type="missile", size="small")]
)
PAGES = [*(f"/odds/{key}/" for key in GAMES), "/compare/"]


@pytest.fixture
def mule(hangar):
    return MechDesign.create(hangar, GAME, MULE)


@pytest.mark.parametrize("page", PAGES)
def test_a_first_visitor_gets_figures_and_a_link_to_the_same(client, page):
    first = client.get(page)
    assert first.status_code == 200 and 'class="chart-plot"' in first.text
    assert client.get(first.context["address"]).context["address"] == first.context["address"]
    assert not Hangar.objects.exists()


def test_an_unknown_game_is_not_found(client):
    assert client.get("/odds/chess/").status_code == 404


@pytest.mark.parametrize("page", PAGES)
@pytest.mark.parametrize("junk", ["", "-1", "1e999", "nan", "\0", "<i>" * 400, "9" * 5000])
def test_junk_in_any_setting_is_refused_beside_its_field(client, page, junk):
    names = {*client.get(page).context["form"].fields, "mech"}
    reply = client.get(page, dict.fromkeys(names, junk))
    assert reply.status_code == 400 and "note error" in reply.text and "<i>" not in reply.text


def test_full_mech_figures_follow_the_settings(owner, mule):
    settings = {"attacker": mule.id, "target": mule.id, "distance": 6, "at_least": 4}
    assert owner.get(PAGES[0], settings).context["headline"] == {
        "Mean damage": "2.50",
        "At least 4": "25.0%",
        "Reaches body": "50.0%",
        "Mean to body": "0.75",
        "Destroys": "0%",
    }
    assert "No weapon can fire" in owner.get(PAGES[0], {**settings, "ran": "on"}).text
    kinder = owner.get(PAGES[0], {**settings, "ran": "on", "band_step": 6})
    assert kinder.context["headline"]["Mean damage"] == "2.08"
    assert "band_step=6" in kinder.context["address"] and "ran=on" in kinder.context["address"]
    assert "<i>" not in kinder.text


def test_a_link_shows_its_owner_the_design_now_and_others_the_design_then(owner, stranger, client, mule):
    link = owner.get(PAGES[0], {"attacker": mule.id, "distance": 6}).context["address"]
    mule.commit(MULE.but(weapons=MULE.weapons * 2), 1)
    assert owner.get(link).context["headline"]["Mean damage"] == "5.00"
    for visitor in (stranger, client):
        reply = visitor.get(link)
        assert reply.context["headline"]["Mean damage"] == "2.50"
        assert "From the link" in reply.text and mule.id not in reply.text


def test_an_id_alone_shows_a_stranger_nothing(stranger, mule):
    for reply in (stranger.get(PAGES[0], {"target": mule.id}), stranger.get("/compare/", {"mech": mule.id})):
        assert reply.status_code == 400 and "not in your hangar" in reply.text and "Mule" not in reply.text


def test_typing_gets_the_results_alone_even_when_it_is_wrong(client):
    reply = client.get("/odds/epishell/", {"plus": 100}, headers={"HX-Request": "true"})
    assert reply.status_code == 200 and "<form" not in reply.text and "1 too high" in reply.text


def test_mechstorm_has_the_grid_and_the_gamble(client):
    settings = {
        "shooter": "pup",
        "target": "pup",
        "cost_per": "figure",
        "spare_activations": "lost",
        "ready": 3,
    }
    context = client.get("/odds/mechstorm/", settings).context
    assert context["headline"]["Mean damage"] == "2.50"
    assert [len(row) for row in context["damage_grid"]] == [6] * 6
    assert context["value_grid"][0][0].value == pytest.approx(2.5 / 15)
    assert [row[0].is_best for row in context["damage_grid"]] == [False, False, False, True, False, False]
    assert [row[-1] for row in context["gambles"]] == ["breaks even", "loses"]


def test_delayed_damage_shows_what_each_click_buys(client):
    context = client.get(
        "/odds/delayed-damage/", {"attack": 10, "damage": 1, "defense": 27, "heat": 7}
    ).context
    assert [step.gain * 256 for step, _ in context["heat_rows"][:4]] == pytest.approx([0, 1, 4, 10])
    assert len(context["heat_rows"]) == 8


@pytest.mark.parametrize(("dice", "mean"), [("clamp", "21.25"), ("reroll", "22.50")])
def test_epishell_takes_a_modifier_under_either_ruling(client, dice, mean):
    context = client.get("/odds/epishell/", {"plus": 4, "minus": 2, "dice": dice}).context
    assert context["headline"]["Mean total"] == mean and context["headline"]["Each die"] == "5–10"


@pytest.mark.parametrize(("given", "shown"), [(0, 2), (1, 2), (3, 3), (4, 4)])
def test_compare_takes_two_to_four(owner, mule, given, shown):
    context = owner.get("/compare/", {"mech": [mule.id] * given}).context
    assert len({series.name for series in context["chart"].series}) == shown
    assert [len(attacks) for _, attacks in context["exchanges"]] == [shown - 1] * shown
    assert len(parse_qs(urlsplit(context["address"]).query)["mech"]) == shown


def test_compare_refuses_a_fifth(client):
    assert "names 5 mechs; the most is 4" in client.get("/compare/", {"mech": list(STOCK)[:5]}).text


def test_compare_prices_by_the_rulings(owner, hangar):
    design = MechDesign.create(hangar, GAME, MULE.but(mass=21))
    points = [
        owner.get("/compare/", {"mech": design.id, "engine_rounding": way}).context["cards"][0][1].points
        for way in ("nearest", "up")
    ]
    assert points == [39, 41]


@pytest.mark.parametrize("page", [PAGES[0], "/compare/"])
def test_queries_do_not_grow_with_the_hangar(owner, hangar, mule, page, django_assert_num_queries):
    settings = {"attacker": mule.id, "mech": mule.id}
    with CaptureQueriesContext(connection) as few:
        owner.get(page, settings)
    count = len(few)
    for _ in range(5):
        MechDesign.create(hangar, GAME, MULE)
    with django_assert_num_queries(count):
        owner.get(page, settings)
    assert count <= 5


def test_odds_are_rate_limited(client, settings):
    settings.RATE_LIMITS = {"odds": (1, 60)}
    assert [client.get(page).status_code for page in PAGES[-2:]] == [200, 429]


def test_a_busy_server_says_when_to_come_back(client, monkeypatch):
    monkeypatch.setattr(turns, "PATIENCE_SECONDS", 0)
    with turns.slots, turns.slots:
        busy = client.get("/compare/")
    assert busy.status_code == 503 and busy["Retry-After"]
    assert client.get("/compare/").status_code == 200


def test_compare_offers_a_duel_under_its_rulings(client):
    page = client.get("/compare/", {"core_systems": "off"}).text
    assert 'id="duel-result"' in page and 'name="core_systems" value="off"' in page
