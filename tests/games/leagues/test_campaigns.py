"""Damage that carries from one game to the next."""

import json
from random import Random

import pytest

from builder.rules.table import GAMES
from games import archive, log
from games._damage._table import DAMAGE
from games._seasons import exporting, importing, writing
from games.files.changes import compact
from games.files.entries import Entry, Rolled
from games.files.moments import state_of
from games.leagues._file import LeagueFile
from games.leagues._force import ALL, REPLACE, Force, Repair, Unit
from games.models import Match
from games.replay_command import report_on
from tests.games.leagues.club import Club, now, text_of
from tests.games.seats import head_of, post, post_all, seat_of, state_now
from tests.games.support import READY_TO_SHOOT, SHOOT, referee_for, sample_armies, skirmish

pytestmark = pytest.mark.django_db
WOLVES = skirmish().armies["A"]
WOLF = Force(WOLVES).units[0]


def wolves(**terms):
    club = Club(is_campaign="on", **{"pay": WOLF.price, **terms})
    for name in ("Red", "Blue"):
        club.join(name, WOLVES)
    return club, club.begin_round()[0]


def refit(club, name, **fields):
    return text_of(club.press(name, "league-refit", club.player(name).pk, **fields))


def damage_of(club, player):
    return [dict(unit.damage) for unit in club.career(player.name).force.units]


def fight_until_hurt(match):
    seat, last, referee, chance = seat_of(match, "A"), head_of(match), match.opening.referee, Random(2)
    seat.role, fresh = "both", last.strength
    for _ in range(3_000):
        if last.strength != fresh:
            return
        entry = Entry(referee.random_action(state_of(referee, last), chance), Rolled())
        last = log.append(seat, last, log.Request(entry, app_dice=True, app_deck=True))
    raise AssertionError("Nobody was hurt")


@pytest.mark.parametrize("game", GAMES)
def test_the_next_match_starts_as_the_last_ended_and_its_file_replays(game, hangar):
    club = Club(game, players=2, is_campaign="on")
    first = club.begin_round()[0]
    match = club.start_match(first)
    fight_until_hurt(match)
    post(match, "B", do="concede", side="B")
    ended = dict(zip(match.opening.names.values(), head_of(match).strength, strict=True))
    assert any(any(damage_of(club, player)) for player in first.players.values())

    match = club.start_match(club.begin_round()[0])
    assert dict(zip(match.opening.names.values(), head_of(match).strength, strict=True)) == ended
    fight_until_hurt(match)
    assert sum(head_of(match).strength) < sum(ended.values()), "Setting up must heal nothing"
    file = json.loads(json.dumps(archive.export(Match.objects.get(pk=match.pk))))
    assert "refused" not in report_on(file)
    assert state_now(archive.store(hangar, archive.read(file))) == state_now(match)


@pytest.mark.parametrize("game", GAMES)
def test_any_damage_reads_back_as_it_was_applied_and_every_repair_is_priced_within_a_new_unit(game):
    chance, rules = Random(1), DAMAGE[GAMES[game]]
    for army in sample_armies(game):
        referee = referee_for(army, army)
        for unit, key in zip(Force(army).units, referee.ids("A"), strict=True):
            damage = rules.fitted(
                unit.copy.unit, army, {part.key: chance.randint(0, part.boxes) for part in unit.parts}
            )
            hurt = Unit(unit.index, unit.copy, army, damage)
            if damage and not hurt.is_destroyed:
                state = rules.applied(referee, referee.start(), key, damage)
                referee.check(state)
                assert rules.fitted(unit.copy.unit, army, rules.read(referee, state, key)) == damage
                assert 0 < hurt.whole_repair.cost <= unit.price
            assert Unit(unit.index, unit.copy, army, unit.wrecked).whole_repair == Repair(
                REPLACE, 0, unit.price
            )


def test_full_mech_repairs_cost_what_the_designer_charges():
    army = sample_armies("full-mech")[0]
    whole = Force(army).units[0]
    mech = whole.copy.unit
    hurt = Force(army, [{"armor1": 1, "body1": 1, "weapon1": 1}, *[{}] * (army.size - 1)]).units[0]
    prices = mech.figures.prices
    assert hurt.whole_repair == Repair(ALL, 0, prices.armor + prices.body + mech.weapons[0].points)


def test_a_kill_goes_on_the_record_and_the_loss_stays_out_until_it_is_replaced():
    club, first = wolves(pay=0, losers_extra=WOLF.price)
    a, b = first.a, first.b
    match = club.start_match(first)
    post_all(match, [{"do": "correct", "set:units.B1.figures": 1, "set:units.B1.shields": 0}], "B")
    post_all(
        match, [{**each, "insist": "seat"} for each in (*READY_TO_SHOOT, {**SHOOT, "dice": [5] * 6})], "A"
    )
    post(match, "B", do="concede", side="B")
    assert [(len(each.battles), each.kills) for each in club.career(a.name).records] == [(1, 1), (1, 0)]
    assert [each.losses for each in club.career(b.name).records] == [1, 0]
    assert (club.career(a.name).purse, club.career(b.name).purse) == (0, WOLF.price)
    assert "1 battle, 1 kill" in club.read(club.organiser, "league-force", a.pk)

    replacement = f"0:replace:0:{WOLF.price}"
    refit(club, b.name, repair=replacement)
    assert (damage_of(club, b), club.career(b.name).purse) == ([{}, {}], 0)
    assert "no longer on offer" in refit(club, b.name, repair=replacement)
    refit(club, b.name, take_back=0)
    second = club.begin_round()[0]
    assert f"{b} could still make repairs" in club.read(a.name)
    club.press(a.name, "league-live", second.pk)
    assert club.career(b.name).can_repair
    fielded = club.start_match(second).opening.armies[second.side_of(b.pk)]
    assert [copy.name for copy in fielded.copies()] == ["Wolf #2"]
    assert "Repairs wait until" in refit(club, b.name, repair=replacement)


def test_a_game_on_paper_has_its_damage_marked_before_the_next_can_start():
    club, first = wolves(pay=0)
    club.report(first)
    second = club.begin_round()[0]
    assert "has to be marked first" in text_of(club.press("Red", "league-play", second.pk))
    assert "is not marked yet" in club.read("Red") and "Start the match" not in club.read("Blue")
    assert "Red cannot play until their damage is marked" in club.read(club.organiser)
    assert "That is 4 kills" in text_of(club.mark(first, "A", unit0_kills=2, unit1_kills=2))
    club.mark(first, "A", unit0_kills=2, unit1__shields=1)
    club.mark(first, "B", unit0_lost="on", unit1_lost="on")
    assert "and there is 0 to spend" in refit(club, first.b.name, repair=f"0:replace:0:{WOLF.price}")
    opening = club.start_match(second).opening
    assert opening.damage == {second.side_of(first.a_id): ({}, {"shields": 1})}
    assert opening.armies[second.side_of(first.b_id)].size == 1
    assert "A later game has begun" in text_of(club.mark(first, "A"))


def test_an_undo_takes_back_the_damage_the_pay_and_the_repairs():
    club, first = wolves()
    match = club.start_match(first)
    post_all(match, [{"do": "correct", "set:units.B1.figures": 0}, {"do": "concede", "side": "B"}], "B")
    refit(club, first.b.name, repair=f"0:replace:0:{WOLF.price}")
    assert post(match, "B", do="undo", steps=2)["result"] == "done"
    assert "waits for 1 result" in club.read(club.organiser)
    post(match, "B", do="concede", side="B")
    assert (damage_of(club, first.b), club.career(first.b.name).purse) == ([{}, {}], WOLF.price)


def test_correcting_an_earlier_result_moves_its_pay_and_rewrites_no_later_match():
    club, first = wolves(pay=0, losers_extra=WOLF.price)
    earlier = club.start_match(first)
    post_all(earlier, [{"do": "correct", "set:units.B1.figures": 0}, {"do": "concede", "side": "B"}], "B")
    refit(club, first.b.name, repair=f"0:replace:0:{WOLF.price}")
    second = club.begin_round()[0]
    later = club.start_match(second)
    before = archive.export(later)
    assert f"{first.b} has {WOLF.price} points less to spend." in text_of(club.rule(first, "B"))
    post(earlier, "B", do="undo", steps=2)
    assert (damage_of(club, first.b), club.career(first.b.name).purse) == ([{}, {}], -WOLF.price)
    assert archive.export(now(second).match) == before
    assert club.career(first.b.name).records[0].losses == 1


@pytest.mark.parametrize(("route", "undoing"), [("league-play", "put_back"), ("league-report", "take_back")])
def test_a_stray_tap_can_be_taken_back_and_repairs_open_again(route, undoing):
    club, first = wolves()
    post_all(
        club.start_match(first),
        [{"do": "correct", "set:units.B1.figures": 0}, {"do": "concede", "side": "B"}],
        "B",
    )
    second = club.begin_round()[0]
    club.press(first.a.name, route, second.pk, result="draw")
    assert not club.career(first.b.name).can_repair
    club.press(first.a.name, route, second.pk, **{undoing: ""})
    assert club.career(first.b.name).can_repair and "Start the match" in club.read(first.b.name)


def test_a_forfeit_and_a_bye_pay_and_leave_nothing_to_mark():
    club = Club(players=3, is_campaign="on", pay=7)
    game, bye = club.begin_round()
    club.rule(game, "A", is_forfeit="on")
    assert [club.career(each.name).purse for each in (game.a, game.b, bye.a)] == [7, 7, 7]
    assert club.start_match(club.begin_round()[0])


def test_a_campaign_says_whose_rules_it_has_and_keeps_them_and_its_lists():
    club, first = wolves()
    assert "Mechwright's own, and not those of the game's authors" in club.read("Red", "league-terms")
    assert "A campaign keeps its limit" in text_of(club.change_terms(points_limit=999))
    club.change_terms(pay=1)
    club.play(first)
    assert club.career("Red").purse == WOLF.price
    assert "cannot be changed" in club.read(club.organiser, "league-hand-in", first.a_id)


def test_a_full_league_ends_its_games_begins_no_more_and_fits_its_file(monkeypatch):
    club, first = wolves()
    match = club.start_match(first)
    post_all(match, [{"do": "correct", "set:units.B1.figures": 0}], "B")
    monkeypatch.setattr(writing, "LEAGUE_BYTES", club.league.stored_bytes)
    post_all(match, [{"do": "concede", "side": "B"}], "B")
    club.rule(first, "B", note="Ünïcode")
    assert "This league is full" in text_of(club.press(club.organiser, "league-start", 2, seen=club.pair()))
    monkeypatch.undo()
    refit(club, first.b.name, repair=f"0:replace:0:{WOLF.price}")
    file = exporting.export(club.league)
    assert importing.bytes_to_store(LeagueFile.model_validate(file)) == club.league.stored_bytes
    assert len(compact(file | {"notices": []}).encode()) < club.league.stored_bytes
