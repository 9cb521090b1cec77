"""The first mech's activation, told slowly: its move, its aim, its lasers and what they do."""

from collections.abc import Iterator

from builder.rules._phrases import counted
from builder.rules.full_mech.combat import BAND_INCHES, REROLL_FACE, laser_damage, threshold_number
from games._lessons.contract import Stage
from games._lessons.figures import Die, Throw, dice_figure
from games._lessons.full_mech import maps, shots
from games._lessons.rehearsal import expect
from games._lessons.words import inches, listed
from games.referees.full_mech.referee import FullMechReferee
from games.referees.full_mech.turns import allowance
from games.tabletop._places import FACING_DEGREES

Beats = dict[str, maps.Played]


def _walking(referee: FullMechReferee, walk: maps.Played) -> Stage:
    unit, route = walk.action.unit, maps.route_of(walk)
    name, engine = referee.unit(unit).name, referee.unit(unit).engine
    (walked, _), (ran, turns) = allowance("walk", engine), allowance("run", engine)
    return Stage(
        "Walk or run?",
        (
            f"The sides take turns to *activate* a mech: it moves, and then it shoots. Red picks {name}.",
            f"With an engine of {engine}, it can *walk* for {walked} points. An inch straight ahead costs a "
            f"point, and so does turning by {FACING_DEGREES}°. Or it can *run* for {ran}, with no more than "
            f"{turns} of them spent on turning. But running spoils its aim.",
            f"{name} wants a good shot, so it walks: {counted(route.turns, 'point')} to turn right, and "
            f"{inches(route.inches)} ahead.",
        ),
        (
            maps.table(
                referee,
                walk.before,
                f"Everywhere that {name} could go, and the way that it does.",
                maps.reaches(referee, walk.before, unit),
                maps.move(referee, walk),
            ),
        ),
        (walk,),
    )


def _aiming(referee: FullMechReferee, fire: maps.Played) -> Stage:
    state, unit, chosen = fire.before, fire.before.activation.unit, fire.action.target
    (hidden,) = (each for each in referee.ids("B") if each != chosen)
    (clear, near), (wooded, far) = (shots.aim(referee, state, each) for each in (chosen, hidden))
    exposed, covered = referee.unit(chosen).name, referee.unit(hidden).name
    expect(max(wooded.distance, near.effective) <= BAND_INCHES < far.effective, "only cover tells them apart")
    lines = (maps.shot(referee, state, unit, each) for each in (chosen, hidden))
    return Stage(
        "Pick a target",
        (
            "A mech shoots forward, into a left, a front and a right *arc*. Each weapon covers some of them, "
            f"as its sheet shows. {exposed} is in the {clear.arc} arc, and {covered} in the {wooded.arc}.",
            f"Range goes in *bands* of {inches(BAND_INCHES)}, and nearer is better. Both targets are in the "
            f"first band. But {covered} stands in a wood, which is {wooded.cover} *cover*, and cover makes a "
            f"target count as farther away: {far.working}.",
            "A mech may shoot at one target for each working *fire control system* (FCS). "
            f"{referee.unit(unit).name} has {referee.unit(unit).fcs}, and goes for {exposed}, out in the "
            "open.",
        ),
        (
            maps.table(
                referee,
                state,
                "The arcs, as far as the end of the first band.",
                maps.arcs(referee, state, unit, named_at=8.5),
                *lines,
            ),
            shots.prospects(referee, state, [chosen, hidden], "What each weapon would roll."),
        ),
    )


def _firing(referee: FullMechReferee, fire: maps.Played) -> Iterator[Stage]:
    target, sides = fire.action.target, fire.batches[0].sides
    name, was, now = referee.unit(target).name, fire.before.units[target], fire.after.units[target]
    plain = [face for face in range(1, sides + 1) if laser_damage(face) and face != REROLL_FACE]
    chains = [chain for batch in fire.batches for chain in batch.chains]
    lucky, ordinary = max(chains, key=len), sum(laser_damage(chain[0]) for chain in chains)
    armor, body = sum(was.armor) - sum(now.armor), sum(was.body) - sum(now.body)
    lasers = referee.unit(fire.before.activation.unit).weapons
    biggest = max((lasers[number - 1] for number in fire.action.weapons), key=lambda each: each.line.dice)
    expect(ordinary == armor and body and any(now.armor), "only rerolls get through the armor")
    yield Stage(
        "Fire the lasers",
        (
            "A laser rolls one die in the last band that it reaches, and one more for each band nearer. So "
            f"in the first band a {biggest.line.in_a_sentence} has {counted(biggest.line.dice[0], 'die')}.",
            f"Roll each laser's dice. A {listed(plain, 'or')} does {laser_damage(plain[0])} damage. A "
            f"{REROLL_FACE} does {laser_damage(REROLL_FACE)}, and earns a *reroll*, which can do damage and "
            "earn another in its turn.",
            f"One die here goes {listed(lucky, 'and then')}. In all, the attack does {fire.damage} damage.",
        ),
        (dice_figure(shots.throws(referee, fire), "Filled dice do damage. An arrow is a reroll."),),
        (fire,),
    )
    yield Stage(
        "Cross off the boxes",
        (
            f"Damage lands on the top row that still has boxes. So {armor} of it goes on {name}'s *armor*, "
            f"which had {sum(was.armor)} boxes and now has {sum(now.armor)} left.",
            "Rerolls are what make lasers frightening: each lands a row deeper than the die before it. The "
            f"other {body} damage slips past the armor, straight into the *body*. When the last body box "
            "goes, so does the mech.",
        ),
        (shots.record(referee, fire, "The boxes of this attack are crossed.", with_before=True),),
    )


def _checking(referee: FullMechReferee, beat: maps.Played) -> Stage:
    check, rolled = beat.before.check, shots.at_risk(referee, beat)
    assert check
    name, gone = referee.unit(check.unit).name, beat.before.units[check.unit].body.count(0)
    lost = [system for system, face in rolled if face >= system.lost_on]
    expect([system.kind for system in lost] == ["weapon"], "the check costs a weapon")
    sides, weapon = beat.batches[0].sides, referee.unit(check.unit).weapons[lost[0].index]
    throws = (
        Throw(system.name, [Die(sides, face, system in lost)], "lost" if system in lost else "holds")
        for system, face in rolled
    )
    return Stage(
        "Something breaks",
        (
            f"That finished a whole body row, so {name} makes a *threshold check*. Roll a die for each "
            f"weapon, the FCS and the engine. Each is lost on {check.number}+.",
            f"{name} loses a {weapon.line.in_a_sentence}. It gets worse from here: when the next row goes, "
            f"the check is on {threshold_number(gone + 1)}+.",
        ),
        (dice_figure(throws, "Here a high roll is bad news."),),
        (beat,),
    )


def stages(referee: FullMechReferee, beats: Beats) -> Iterator[Stage]:
    yield _walking(referee, beats["walk"])
    yield _aiming(referee, beats["lasers"])
    yield from _firing(referee, beats["lasers"])
    yield _checking(referee, beats["check"])
