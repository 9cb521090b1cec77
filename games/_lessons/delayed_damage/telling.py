"""Delayed Damage's first lesson, in words."""

from collections.abc import Iterator

from builder.rules._phrases import counted
from builder.rules.delayed_damage.army import USUAL_ORDERS
from builder.rules.delayed_damage.combat import COMMAND_NEEDS, MOST_TOKENS
from games._lessons.contract import Course, Lesson, Need, Stage
from games._lessons.delayed_damage import pictures
from games._lessons.delayed_damage.script import OPENING, SCRIPT, STARTS, TABLE
from games._lessons.figures import Throw, dice_figure, dice_of
from games._lessons.rehearsal import expect
from games._lessons.words import dice_needed, inches, listed
from games.referees.contract import SIDES
from games.referees.delayed_damage.attacks import shot_of
from games.referees.delayed_damage.forces import Forces
from games.referees.delayed_damage.turns import commanders

Beats = dict[str, pictures.Played]


def _set_up(forces: Forces, beats: Beats) -> Stage:
    state, mech = beats["start"].before, beats["mech moves"].action.unit
    name = forces.unit(mech).name
    return Stage(
        "Set up",
        (
            f"Sit at opposite edges, and stand your units about {inches(TABLE.depth - STARTS[mech][1])} in "
            "from your own. Leave out terrain for now.",
            "Every unit has a *dial*, and each column of it is a *click*. A unit begins on the leftmost, and "
            "uses the attack, defense, damage and speed that it finds there. Damage pushes it along to worse "
            "ones. A mech also has a *heat* track, which begins empty.",
        ),
        (
            pictures.table(forces, state, "Orange is round and Blue is square."),
            pictures.dials(forces, {name: (state, mech)}, f"{name}'s dial, and under it the cost of heat."),
        ),
    )


def _orders(forces: Forces, beats: Beats) -> Iterator[Stage]:
    start = beats["start"]
    (batch,), orders = start.batches, start.after.orders
    expect(orders["A"] > forces.usual_orders("A") == orders["B"], "only Orange wins an extra order")
    leaders = [
        forces.unit(unit).name for units in commanders(forces, start.before).values() for unit in units
    ]
    rolls = zip(leaders, dice_of(batch, lambda face: face >= COMMAND_NEEDS), SIDES, strict=True)
    yield Stage(
        "Count your orders",
        (
            "Every move and every attack costs an *order*, and there are never quite enough. In this small "
            f"game each side gets {forces.usual_orders('A')} a turn. A full army gets {USUAL_ORDERS}.",
            f"{listed(leaders)} have *Command*, so each rolls a d{batch.sides}, and wins an extra order on "
            f"{COMMAND_NEEDS} or more. Orange has {orders['A']} this turn, and Blue {orders['B']}.",
        ),
        (
            dice_figure(
                (
                    Throw(name, [die], f"{forces.names[side]} has {orders[side]} orders")
                    for name, die, side in rolls
                ),
                "Orders that you do not spend are lost.",
            ),
        ),
        (start,),
    )
    moves = beats["mech moves"], beats["escort moves"], beats["raider moves"]
    mech, escort, raider = (forces.unit(move.action.unit).name for move in moves)
    state = beats["second has moved"].after
    expect(state.orders["B"] == len(forces.ids("B")), "Blue keeps just enough orders to fire everything")
    yield Stage(
        "Everyone moves before anyone fires",
        (
            f"Orange is *first player*, and moves both {mech} and {escort}. A unit may go as far as its "
            f"speed: {inches(forces.stands(state, moves[0].action.unit).figures.speed)} for {mech}.",
            f"Blue wants {counted(state.orders['B'], 'order')} for shooting, so it moves only {raider}.",
            f"Each order puts a *token* on its unit. With {MOST_TOKENS} tokens, a unit can take no more "
            "orders.",
        ),
        (pictures.table(forces, state, "The yellow dots are order tokens.", *moves),),
        (*moves[:2], beats["first has moved"], moves[2], beats["second has moved"]),
    )


def _attacks(forces: Forces, beats: Beats) -> Iterator[Stage]:
    hot, armored = beats["hot shot"], beats["armored shot"]
    mech, raider, heat = hot.action.unit, hot.action.target, hot.action.heat
    name, victim = forces.unit(mech).name, forces.unit(raider).name
    (batch,), shot = hot.batches, shot_of(forces, hot.before, mech, raider)
    cool, doomed = shot.dealt(sum(batch.faces)), forces.stands(hot.after, raider)
    expect(cool < doomed.clicks_left and doomed.doomed, f"only heat dooms {victim}")
    yield Stage(
        "Roll, then decide how hot to run",
        (
            f"Orange attacks first. {name} picks {victim}, which is inside its range of "
            f"{inches(forces.unit(mech).range)}. Roll {len(batch.faces)}d{batch.sides}, add your attack and "
            "damage, and take away the target's defense. What is left is the damage done, up to the "
            f"weapon's own {shot.damage}.",
            f"That comes to {cool}, and {victim} has {counted(doomed.clicks_left, 'click')}. So close! But a "
            f"mech may *take heat* after seeing its dice, to add to the roll. {name} takes {heat}, for "
            f"{hot.damage} damage.",
        ),
        (
            pictures.table(forces, armored.after, "Orange's attacks.", hot, armored),
            dice_figure([pictures.attack_roll(forces, hot)], f"With {heat} heat, that becomes {hot.damage}."),
        ),
        (hot,),
    )
    shot = shot_of(forces, armored.before, armored.action.unit, armored.action.target)
    escort, tank = forces.unit(armored.action.unit).name, forces.unit(armored.action.target).name
    dealt = shot.dealt(sum(armored.batches[0].faces))
    expect(0 < armored.damage < dealt, "armor stops some of the hit")
    waiting = {victim: (armored.after, raider), tank: (armored.after, armored.action.target)}
    yield Stage(
        "The damage waits",
        (
            f"Do not turn that dial yet. Put {doomed.pending} *pending damage* beside {victim} instead. It "
            "is doomed, but until the turn ends it fights as if nothing had happened.",
            f"{escort} then hits {tank} for {dealt}. *Armor* takes off {shot.armor}, which leaves "
            f"{armored.damage} pending.",
        ),
        (
            dice_figure(
                [pictures.attack_roll(forces, armored)], f"After armor, {armored.damage} is pending."
            ),
            pictures.dials(forces, waiting, "The red clicks are pending. Neither dial has turned."),
        ),
        (armored, beats["first has attacked"]),
    )
    last, poor = beats["last shot"], beats["poor shot"]
    was, now = forces.stands(last.before, mech), forces.stands(last.after, mech)
    expect(last.damage and now.heat > was.heat and not poor.damage, "Blue heats the mech, and then misses")
    yield Stage(
        "The doomed shoot back",
        (
            f"Blue's turn to attack. {victim} fires at full strength, and gets {last.damage} past {name}'s "
            "armor.",
            f"Its weapon is an *energy* one, and heat does not wait: {name} goes from {was.heat} to "
            f"{now.heat} at once. At {now.card.heat_limit} it could take no orders at all.",
            f"{tank} rolls badly, and does nothing to {escort}.",
        ),
        (
            pictures.table(forces, poor.after, "Blue's attacks.", last, poor),
            dice_figure((pictures.attack_roll(forces, beat) for beat in (last, poor)), "Before armor."),
        ),
        (last, poor),
    )


def _closing(forces: Forces, beats: Beats) -> Iterator[Stage]:
    lands, again, hot = beats["damage lands"], beats["next turn"], beats["hot shot"].action
    card, was, now = (
        forces.unit(hot.unit),
        forces.stands(lands.before, hot.unit),
        forces.stands(lands.after, hot.unit),
    )
    expect(not forces.stands(lands.after, hot.target).clicks_left, "the doomed unit is eliminated")
    dials = {f"{card.name}, before": (lands.before, hot.unit), f"{card.name}, after": (lands.after, hot.unit)}
    yield Stage(
        "It all lands at once",
        (
            f"Now turn every dial, a click for each point that is pending. {forces.unit(hot.target).name} "
            "runs off the end of its own, and is *eliminated*.",
            f"{card.name} moves on {counted(now.clicks, 'click')}. Its attack drops from "
            f"{was.figures.attack} to {now.figures.attack}, and its defense from {was.figures.defense} to "
            f"{now.figures.defense}.",
        ),
        (pictures.dials(forces, dials, "The framed column is the one in use."),),
        (lands,),
    )
    tired, rested = again.before.units[hot.unit], again.after.units[hot.unit]
    expect(again.after.first == "B" and rested.heat == tired.heat, "Blue leads, and the mech cannot vent")
    yield Stage(
        "Catch your breath",
        (
            f"The next turn opens with mechs that have no tokens *venting* heat. {card.name} has "
            f"{tired.tokens}, so it stays hot. Then every unit sheds "
            f"{counted(tired.tokens - rested.tokens, 'token')}.",
            f"That leaves {card.name} room for only {counted(MOST_TOKENS - rested.tokens, 'order')}: it can "
            "move or fire, but not both. And this time Blue is first player.",
        ),
        beats=(again,),
    )


def _tell(forces: Forces, beats: Beats) -> Lesson:
    return Lesson(
        "Delayed Damage is a battle of mechs, tanks and infantry in which nothing dies until the turn is "
        "over. Everybody gets to shoot back, so it pays to be bold. The hard choices are who gets your few "
        "orders, and how hot you dare run your mechs.",
        (
            dice_needed(beats.values()),
            Need(
                f"A table of about {inches(TABLE.width)} by {inches(TABLE.depth)}, and a tape measure in "
                "inches."
            ),
            Need("Order tokens that look different for each player, and counters for pending damage."),
            Need(
                "A pencil, and a stand-in for each unit: any model, or the standees below, which come with "
                "tokens."
            ),
        ),
        _set_up(forces, beats),
        (*_orders(forces, beats), *_attacks(forces, beats), *_closing(forces, beats)),
        Stage(
            "How it ends",
            (
                "Keep playing turns until only one side has units left. Since damage lands all at once, both "
                "sides can fall together, and that is a draw.",
            ),
        ),
    )


COURSE = Course(OPENING, SCRIPT, _tell, ("games/tabletop/ground.css",))
