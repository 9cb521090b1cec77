"""Full Mech's first lesson, in words."""

from collections.abc import Iterator

from builder.rules._phrases import counted
from builder.rules.full_mech.combat import AUTOMATIC, number_to_hit
from games._lessons.contract import Course, Lesson, Need, Stage
from games._lessons.figures import Throw, dice_figure, dice_of
from games._lessons.full_mech import first_activation, maps, shots
from games._lessons.full_mech.first_activation import Beats
from games._lessons.full_mech.script import OPENING, SCRIPT
from games._lessons.rehearsal import expect, until
from games._lessons.words import dice_needed, inches
from games.referees.full_mech._on_table import sight_between
from games.referees.full_mech._setup import ZONE_INCHES
from games.referees.full_mech.aiming import able_weapons
from games.referees.full_mech.referee import FullMechReferee


def _set_up(referee: FullMechReferee, beats: Beats) -> Stage:
    return Stage(
        "Set up",
        (
            "Lay out the terrain as in the picture. The green patches are woods, which give cover. The grey "
            "ones are buildings, which nobody can walk through or see through.",
            f"Red stands its mechs within {inches(ZONE_INCHES)} of the south edge, and Blue does the same in "
            "the north. It matters which way a mech points, so give each a clear *facing*.",
        ),
        (maps.table(referee, beats["first ready"].before, "Each base's point shows its facing."),),
        until(beats, "roll-off"),
    )


def _initiative(referee: FullMechReferee, beats: Beats) -> Stage:
    roll = beats["roll-off"]
    (batch,) = roll.batches
    expect(roll.after.chooser == "A" == beats["initiative"].after.to_act, "Red wins, and goes first")
    dice = zip(referee.names.values(), dice_of(batch, lambda face: face == max(batch.faces)), strict=True)
    return Stage(
        "Roll for initiative",
        (
            f"Both players roll a d{batch.sides}. The higher roll has the *initiative*, and chooses who goes "
            "first. Going first gets your shot in early, and going second lets you see what the enemy is up "
            "to.",
            "Red wins, and goes first.",
        ),
        (dice_figure((Throw(name, [die]) for name, die in dice), "On a tie, roll again."),),
        (roll, beats["initiative"]),
    )


def _answer(referee: FullMechReferee, beats: Beats) -> Stage:
    fire, unit = beats["racks"], beats["stand"].action.unit
    name, (seen, span) = referee.unit(unit).name, shots.aim(referee, fire.before, fire.action.target)
    was, now = fire.before.units[unit].ammo[0], fire.after.units[unit].ammo[0]
    expect(seen.cover == "none", "the wood is no hindrance")
    expect(
        fire.after.units[fire.action.target].body == referee.undamaged[fire.action.target].body,
        "the armor holds",
    )
    return Stage(
        "Blue answers with missiles",
        (
            f"Now Blue activates a mech. {name} likes its wood, so it stands still. Its own cover does not "
            "hinder its shots.",
            f"A missile rack rolls *to hit*, and at {inches(span.effective)} it needs "
            f"{number_to_hit(span.effective)}+. Each hit then rolls for damage. With a laser as well, {name} "
            f"takes {fire.damage} off {referee.unit(fire.action.target).name}'s armor.",
            f"Hit or miss, a rack uses *ammunition*. The first has {now} of its {was} salvoes left.",
        ),
        (
            dice_figure(shots.throws(referee, fire), "A rack's hit leads to its damage die."),
            shots.record(referee, fire, "A heavier mech has more layers of armor."),
        ),
        (beats["walker done"], beats["stand"], fire, beats["stander done"]),
    )


def _flanking(referee: FullMechReferee, beats: Beats) -> Iterator[Stage]:
    run, snap, turn, blast = (beats[name] for name in ("run", "snap shot", "turn round", "point blank"))
    scout, victim = run.action.unit, snap.action.target
    name, flanked, route = referee.unit(scout).name, referee.unit(victim).name, maps.route_of(run)
    seen, span = shots.aim(referee, snap.before, victim)
    able = able_weapons(referee, snap.before, seen.attack(victim))
    expect(
        able == snap.action.weapons and len(able) < len(referee.unit(scout).weapons), "a laser falls short"
    )
    expect(sight_between(referee, run.after, victim, scout).arc is None, f"{name} gets behind {flanked}")
    marks = (
        maps.arcs(referee, run.after, victim),
        maps.move(referee, run),
        maps.shot(referee, run.after, scout, victim),
    )
    yield Stage(
        "Run for the blind side",
        (
            f"{name} is small and very quick. It runs {inches(route.inches)} and spends "
            f"{counted(route.turns, 'point')} on turning, which puts it outside all of {flanked}'s arcs.",
            f"Running makes the target count as farther away, as cover does: {span.working}. Its lasers roll "
            f"only {counted(sum(len(batch.chains) for batch in snap.batches), 'die')} between them, for "
            f"{snap.damage} damage.",
        ),
        (
            maps.table(referee, run.after, f"{flanked}'s arcs face the wrong way.", *marks),
            dice_figure(shots.throws(referee, snap), "Its small laser is out of reach."),
        ),
        (run, snap, beats["runner done"]),
    )
    _, span = shots.aim(referee, blast.before, scout)
    expect(number_to_hit(span.effective) == AUTOMATIC, "racks cannot miss from there")
    expect(beats["turn ends"].after.to_act is None, "the turn is over")
    facing = maps.arcs(referee, turn.after, victim), maps.shot(referee, turn.after, victim, scout)
    yield Stage(
        "Timing is everything",
        (
            f"That would have been safe, if {flanked} had already acted. It has not. It spends "
            f"{counted(maps.route_of(turn).turns, 'point')} to turn, and steps closer. At "
            f"{inches(span.effective)} its remaining racks *hit automatically*, and {name} takes "
            f"{blast.damage} damage.",
            f"Every mech has now acted, which ends turn {blast.after.turn}. Roll for initiative again, and "
            "see if you can do better for Red.",
        ),
        (
            maps.table(referee, turn.after, f"{flanked} turns to face {name}.", *facing),
            dice_figure(shots.throws(referee, blast), "The racks go straight to their damage dice."),
        ),
        (turn, blast, beats["turn ends"]),
    )


def _tell(referee: FullMechReferee, beats: Beats) -> Lesson:
    table = referee.surface.table
    return Lesson(
        "Full Mech is a fight between big walking machines that you design yourself. You take turns to move "
        "a mech and fire its guns. Hits peel away its armor and then tear into the body, where they start to "
        "knock out weapons and engines. Facing and range win battles.",
        (
            dice_needed(beats.values()),
            Need(f"A table of {inches(table.width)} by {inches(table.depth)}, and a tape measure in inches."),
            Need(
                f"{len(table.terrain)} pieces of terrain. Scraps of cloth make woods, and boxes make "
                "buildings."
            ),
            Need(
                "A pencil, and a stand-in for each mech: any model, or the standees below, which come with a "
                "template for arcs."
            ),
        ),
        _set_up(referee, beats),
        (
            _initiative(referee, beats),
            *first_activation.stages(referee, beats),
            _answer(referee, beats),
            *_flanking(referee, beats),
        ),
        Stage(
            "How it ends",
            (
                "Play turn after turn. The last side with a mech standing wins.",
                "For a shorter game, agree on a number of turns. When they are up, the side that has lost "
                "fewer points' worth of mechs wins.",
            ),
        ),
    )


COURSE = Course(OPENING, SCRIPT, _tell, ("games/full_mech/table.css",), has_guided_battle=True)
