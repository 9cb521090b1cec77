"""“Just the outcome” takes what some dice could give, and nothing else."""

from itertools import product

import pytest

from builder.rules.delayed_damage.samples import DEEPKEEL, KILNWARDEN, LIMPET_CREW
from builder.rules.epishell.combat import Shot
from builder.rules.epishell.dice import Modifier
from builder.rules.full_mech.weapons import Weapon
from games import archive
from games.files.entries import read_entry
from games.referees.dice import Dice, Wanted
from games.referees.epishell.acting import _shoot
from games.referees.full_mech._outcome import damage_told
from games.referees.full_mech.attack import _added, _fire
from games.referees.play import play
from games.referees.refusals import Refusal
from games.replay_command import report_on
from tests.games.referees.delayed_damage.test_referee import Table
from tests.games.seats import head_of, post, post_all, start_match
from tests.games.support import sample_opening

MOST = 7


def rolled(weapons, distance, depths):
    """Every outcome with no figure over `MOST`, by trying every sequence of dice."""
    found, queue = set(), [()]
    while queue:
        faces = queue.pop()
        dice, total = Dice(faces), [0] * depths
        try:
            for weapon in weapons:
                total = _added(total, _fire(weapon, "", distance, dice)[0])
        except Wanted as wanted:
            roll = wanted.what
            if faces.count(6) <= depths * MOST // 2:
                queue += [
                    (*faces, face) for face in ((1, 4, 6) if roll.explodes else range(1, roll.sides + 1))
                ]
        else:
            found.add((*total[: depths - 1], sum(total[depths - 1 :])))
    return {outcome for outcome in found if max(outcome) <= MOST}


@pytest.mark.parametrize(
    ("armament", "distance", "depths"),
    [
        (["medium autocannon"], 3, 1),
        (["large autocannon", "large missile"], 10, 1),
        (["small laser"], 3, 1),
        (["medium laser"], 3, 3),
        (["small laser", "large autocannon"], 3, 2),
        (["small laser", "large autocannon"], 10, 3),
    ],
)
def test_full_mech_takes_exactly_the_damage_that_dice_can_give(armament, distance, depths):
    weapons = [Weapon(size=name.split()[0], type=name.split()[1]) for name in armament]

    def taken(outcome):
        try:
            return damage_told(weapons, distance, depths - 1, Dice(outcome=outcome, live=True))
        except Refusal:
            return None

    assert set(filter(taken, product(range(MOST + 1), repeat=depths))) == rolled(weapons, distance, depths)


def test_nine_from_a_weapon_of_four_is_refused_at_the_table_but_still_replays(hangar):
    match = start_match(hangar, sample_opening("full-mech"))
    post_all(match, [{"do": "initiative", "first": "A"}, {"do": "activate", "unit": "A1"}])
    shot = {"do": "attack", "target": "B1", "distance": 10, "weapons": [1]}
    assert 'max="4"' in post(match, **shot, outcome="")["pad"]
    assert post(match, **shot, outcome=[9])["message"] == "Damage must be from 0 to 4, not 9."
    assert "the nearest are 2 and 4" in post(match, **shot, outcome=[3])["message"]
    assert head_of(match).number == 2
    match.refresh_from_db()
    old = archive.export(match)
    old["actions"].append(shot | {"outcome": [9]})
    assert report_on(old)["units"]["B1"]["armor"] == [7, 16, 16, 16]


def entered(table, **action):
    entry = read_entry(type(table.referee), {"do": "roll", "unit": "A1", "target": "B1", **action})
    return play(table.referee, table.state, entry.action, Dice(outcome=entry.rolled.outcome, live=True))


def test_delayed_damage_stops_at_the_weapons_damage_and_at_the_best_roll():
    click = {"attack": 10, "defense": 20, "damage": 4, "speed": 5}
    attacker = KILNWARDEN.but(dial=[click], abilities="", command=False)
    table = Table([attacker], [DEEPKEEL.but(dial=[click])], command=[1] * DEEPKEEL.command)
    assert entered(table, outcome=[4, 0]).state.units["B1"].pending == 4
    with pytest.raises(Refusal, match="from 0 to 4, not 9"):
        entered(table, outcome=[9, 0])
    with pytest.raises(Refusal, match="from 0 to 4, not 9"):
        entered(table, do="attack", outcome=[9])
    assert table.do("roll", unit="A1", target="B1", outcome=[9, 0]).state.units["B1"].pending == 9
    table = Table([attacker], [DEEPKEEL.but(dial=[click | {"defense": 29}])], command=[1] * DEEPKEEL.command)
    assert entered(table, outcome=[3, 2]).state.units["B1"].pending == 3
    with pytest.raises(Refusal, match="With 1 heat the best roll deals 2, not 3"):
        entered(table, outcome=[3, 1])


def test_what_an_ability_adds_is_entered_apart():
    table = Table([LIMPET_CREW], [LIMPET_CREW], command=())
    with pytest.raises(Wanted) as wanted:
        entered(table, outcome=[])
    most = wanted.value.what[0].high
    assert entered(table, outcome=[most]).state.units["B1"].pending == most
    step = entered(table, outcome=[most, 1])
    assert step.state.units["B1"].pending == most + 1 and "1 of that is from an ability." in step.lines


@pytest.mark.parametrize(
    ("modifier", "hit", "reason"),
    [(Modifier(0, 6), 1, "at most 18, .* cannot hit"), (Modifier(6, 0), 0, "at least 21, .* cannot miss")],
)
def test_an_epishell_shot_that_is_certain_goes_only_one_way(modifier, hit, reason):
    field, shot = sample_opening("epishell").referee.field, Shot(modifier, 20, 2)
    with pytest.raises(Refusal, match=reason):
        _shoot(field, shot, Dice(outcome=[hit], live=True))
    assert _shoot(field, shot, Dice(outcome=[1 - hit], live=True))[0] != hit
    assert _shoot(field, shot, Dice(outcome=[hit]))[0] == hit
