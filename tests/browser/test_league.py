"""A campaign of five, each on a phone, through two rounds."""

from playwright.sync_api import expect

from builder.models import Hangar
from builder.models.stowing import stow
from games._seasons.season import Season
from games.models import League, Match
from tests.browser.fingers import double_tap_to_next_page, tap
from tests.games.leagues.club import NAMES, now
from tests.games.seats import state_now
from tests.games.support import skirmish

WOLVES = skirmish().armies["A"]
SHIELDS = WOLVES.units[0].profile.shields


def button(page, name):
    return page.get_by_role("button", name=name)


def link(page, name):
    return page.get_by_role("link", name=name)


def join(page, address, name):
    page.goto(address)
    tap(link(page, "Play in it yourself").or_(link(page, "Join this league")))
    page.get_by_label("Your name").fill(name)
    double_tap_to_next_page(button(page, "Join the league"))
    expect(page.get_by_role("heading", name=f"You play as {name}")).to_be_visible()


def begin_round(page, number):
    tap(link(page, "Standings"))
    tap(button(page, f"Pair round {number}"))
    double_tap_to_next_page(button(page, f"Start round {number}"))
    expect(page.get_by_role("heading", name=f"Round {number}", exact=True)).to_be_visible()
    return Season(League.objects.get()).round(number)


def lose_a_shield(page, unit):
    tap(page.locator(f"button[data-boxes={unit}]"))
    tap(page.get_by_role("checkbox", name=f"Shields, box 1 of {SHIELDS}", exact=True))
    expect(page.locator(".box-news")).to_contain_text(f"{SHIELDS} → {SHIELDS - 1}")
    page.keyboard.press("Escape")


def concede(page, name):
    tap(page.get_by_text("End or concede"))
    tap(button(page, f"{name} concedes"))
    tap(button(page.locator("#pad"), f"{name} concedes"))


def mark_a_lost_shield(page):
    tap(page.locator(".marking").first.get_by_role("button", name="More").nth(1))
    tap(button(page, "Save the damage"))
    expect(page.locator("#unit-0")).to_contain_text("Shields (−1)")


def test_five_players_play_two_rounds_and_carry_their_damage(new_page, assert_accessible):
    phones = {}
    for name in NAMES[:5]:
        hangar = Hangar.objects.create()
        stow(hangar, WOLVES)
        phones[name] = new_page(phone=True, hangar=hangar)
    organiser = phones["Red"]
    organiser.goto("/leagues/")
    tap(link(organiser.locator(".card", has_text="Mechstorm"), "New league"))
    organiser.get_by_label("Name of the league").fill("Winter campaign")
    tap(organiser.get_by_label("Play it as a campaign"))
    double_tap_to_next_page(button(organiser, "Start the league"))
    address = organiser.get_by_label("Share this link").input_value()
    for name, page in phones.items():
        join(page, address, name)

    logged, on_paper, bye = begin_round(organiser, 1)
    expect(phones[bye.a.name].locator(".mine")).to_contain_text("you have the bye")
    for side, player in logged.players.items():
        page = phones[player.name]
        tap(button(page, "Start the match").or_(button(page, "Open the match")))
        lose_a_shield(page, f"{side}1")
    concede(phones[logged.b.name], logged.b.name)
    for player in logged.players.values():
        tap(link(phones[player.name], "Back to the league"))

    winner, loser = phones[on_paper.a.name], phones[on_paper.b.name]
    tap(button(winner, "I won"))
    mark_a_lost_shield(winner)
    double_tap_to_next_page(button(loser, "Confirm"))
    mark_a_lost_shield(loser)
    tap(button(loser, "Repair all"))
    expect(loser.locator("#unit-0")).to_contain_text("Unhurt")
    assert_accessible(loser)
    for page in (winner, loser):
        tap(link(page, "Done"))

    *games, second_bye = begin_round(organiser, 2)
    assert second_bye.a in (logged.b, on_paper.b)
    for table, pairing in enumerate(games, 1):
        page = phones[pairing.a.name]
        expect(page.locator(".mine")).to_contain_text(f"Round 2, table {table}: you play {pairing.b.name}.")
        tap(button(page, "Start the match"))
        concede(page, pairing.a.name)
        tap(link(page, "Back to the league"))
        units = state_now(now(pairing).match).units
        for side, player in pairing.players.items():
            assert units[f"{side}1"].shields == SHIELDS - (player not in (bye.a, on_paper.b))
    expect(organiser.get_by_text("Every result is in.")).to_be_visible()
    assert sum(map(int, organiser.locator(".standings .points").all_inner_texts())) == 6 * 3
    assert (League.objects.count(), Match.objects.count()) == (1, 3)
    assert_accessible(organiser)
