"""The first lesson of The Epishell Wars, in words."""

from collections.abc import Iterator

from django.urls import reverse

from builder.rules._phrases import counted
from builder.rules.epishell.army import USUAL_SIZE
from builder.rules.epishell.combat import actions_each
from builder.rules.epishell.samples import DESIGNS
from builder.rules.epishell.scenarios import CINDER_FLATS
from games._lessons.contract import Course, Lesson, Need, Stage
from games._lessons.epishell import pictures
from games._lessons.epishell.script import OPENING, SCRIPT
from games._lessons.figures import dice_figure, table_figure
from games._lessons.rehearsal import expect, until
from games._lessons.words import dice_needed
from games.referees.epishell.referee import EpishellReferee

Beats = dict[str, pictures.Played]


def _set_up(referee: EpishellReferee, beats: Beats) -> Stage:
    hexmap = referee.field.ground.map
    return Stage(
        "Set up",
        (
            f"Lay out the map, {hexmap.name}. Its terrain is already printed on it.",
            f"Orange starts on the shaded hexes in the {hexmap.start_a.edge}, and Blue on those in the "
            f"{hexmap.start_b.edge}. Give each Epishell a hex of its own, and point it at one side of that "
            "hex. That is its *facing*.",
        ),
        (
            pictures.hex_map(referee, beats["second ready"].after, "Each counter's point shows its facing."),
            pictures.legend(referee, "Obscure makes a unit harder to hit. You will see how below."),
        ),
        until(beats, "first allots"),
    )


def _planning(referee: EpishellReferee, beats: Beats) -> Iterator[Stage]:
    field, first, second = referee.field, beats["first allots"], beats["second allots"]
    each, state = field.actions_each(first.before, "A"), second.after
    expect(referee.sealed(first.after), "an allotment is secret")
    plans = (
        (referee.names[plan.side], referee.label(*plan.move), referee.label(*plan.fire))
        for plan in (first.action, second.action)
    )
    yield Stage(
        "Plan in secret",
        (
            f"A turn is called a *Circuit*. With {len(referee.ids('A'))} Epishells, you have {each} *MOVE* "
            f"and {each} *FIRE* to hand out. A full squad of {USUAL_SIZE} has {actions_each(USUAL_SIZE)} of "
            "each. No unit gets more than one action.",
            "MOVE goes a long way, but cannot shoot. FIRE shoots, but only shuffles a few steps. Write your "
            "choices down where the other player cannot see, and then both show.",
        ),
        (table_figure(("Side", "MOVE", "FIRE"), plans, "Both send a scout ahead, and keep a gun on it."),),
        (first, second),
    )
    order = field.countdown(state)
    *_, third, fourth = order
    expect(field.profiles[third].countdown == field.profiles[fourth].countdown, "the last units tie")
    rows = (
        (referee.label(unit), field.profiles[unit].countdown, str(piece.order).upper(), piece.points)
        for unit in order
        for piece in (state.units[unit],)
    )
    yield Stage(
        "Count down",
        (
            "Each sheet has a *countdown* value, from the machine's class and its pilot's reflex. Units act "
            "from the highest down, whichever side they are on.",
            f"{referee.unit(third).name} and {referee.unit(fourth).name} tie at "
            f"{field.profiles[third].countdown}. FIRE would go before MOVE, but both have FIRE. Such ties go "
            f"to {referee.names['A']} in odd Circuits, and to {referee.names['B']} in even ones.",
        ),
        (table_figure(("Epishell", "Value", "Action", "Points"), rows, "The order of this Circuit."),),
    )


def _acting(referee: EpishellReferee, beats: Beats) -> Iterator[Stage]:
    smoke, dash, shot, reply = (beats[name] for name in ("into smoke", "dash", "long shot", "reply"))
    scout, runner, sniper, escort = (
        referee.unit(beat.action.unit).name for beat in (smoke, dash, shot, reply)
    )
    route, straight = pictures.route_of(referee, smoke), pictures.route_of(referee, dash)
    rubble = route.points - route.turns - len(route.path)
    expect(rubble and referee.field.ground.obscures(route.hex), f"{scout} ends in smoke and rubble")
    yield Stage(
        "Spend movement points",
        (
            "An action brings *movement points*. A point steps you into the hex ahead, or turns you by a "
            "side of your hex.",
            f"{scout} goes first, with {smoke.before.units[smoke.action.unit].points}. It spends "
            f"{len(route.path)} on steps, and {rubble} more because the last hex is *Resistant*. That hex is "
            "also *Obscure*, which is why it wants to be there.",
            f"{runner} is next, and races {counted(len(straight.path), 'hex')} up the map.",
        ),
        (pictures.hex_map(referee, dash.after, "Both scouts have acted.", smoke, dash),),
        (smoke, dash),
    )
    step, aim = beats["edge forward"], pictures.aim_of(referee, shot)
    modifier, faces = aim.shot.modifier, shot.batches[0].faces
    expect(modifier.minus > aim.weapon.modifier.minus, "the smoke lowers the ceiling")
    expect(aim.weapon.spare_minus, "the weapon has Y to spare")
    yield Stage(
        "Take aim",
        (
            f"{sniper} has FIRE. It steps {counted(len(pictures.route_of(referee, step).path), 'hex')} "
            f"forward, and points its {aim.weapon.name.lower()} at {scout}. The target must be ahead or "
            f"level with you, and in range: this one is {counted(aim.distance, 'hex')} away, and the weapon "
            f"reaches {aim.weapon.range}. Nothing blocks sight.",
            "Every shot has a *modifier*, written +X/−Y. X raises the lowest that a die can count as, and Y "
            "lowers the highest.",
            f"{sniper}'s sheet says {aim.weapon.modifier}, but so fine a weapon really has a Y of "
            f"−{aim.weapon.spare_minus}, which helps only against a penalty. Obscure adds {aim.obscured_by} "
            f"to that, so Y comes to {modifier.minus}. The shot is at {modifier}: no die counts for less "
            f"than {modifier.low}, or more than {modifier.high}.",
        ),
        (pictures.hex_map(referee, shot.before, f"{sniper} could fire into any yellow hex.", step, shot),),
        (step,),
    )
    low, high, left = min(faces), max(faces), shot.after.units[shot.action.target].structure
    expect(shot.damage and left and not aim.shot.hits(sum(faces)), "only the limits make it a hit")
    expect(low < modifier.low and high > modifier.high, "a die is lifted and another held down")
    yield Stage(
        "Roll, and hold the dice to their limits",
        (
            f"Roll {len(faces)}d{shot.batches[0].sides}, and try to reach the target's *defense*, which is "
            f"{aim.shot.defense}. As they fall, these make only {sum(faces)}.",
            f"But the {low} counts as {modifier.limit(low)}, while the {high} counts as "
            f"{modifier.limit(high)}. That is {aim.shot.total(faces)}, and a hit. The weapon takes "
            f"{shot.damage} off {scout}'s *structure*, leaving {left}.",
        ),
        (
            dice_figure(pictures.held_dice(referee, shot), "The filled dice were changed."),
            pictures.structure(referee, shot, "With no structure left, an Epishell is destroyed."),
        ),
        (shot,),
    )
    aim = pictures.aim_of(referee, reply)
    expect(not reply.damage and reply.after.turn > reply.before.turn, "a miss ends the Circuit")
    yield Stage(
        "The last word",
        (
            f"{runner} has run into the open, and {escort} was waiting for that. It steps up and fires its "
            f"{aim.weapon.name.lower()} at {aim.shot.modifier}. Even so, "
            f"{aim.shot.total(reply.batches[0].faces)} is short of {runner}'s defense of {aim.shot.defense}.",
            f"The countdown is over, and Circuit {reply.after.turn} begins with new plans. The scouts are "
            f"close now, and {scout} acts first. Would you give {runner} FIRE, or get it out of there?",
        ),
        (
            pictures.hex_map(referee, reply.before, f"{escort}'s field of fire.", beats["close in"], reply),
            dice_figure(pictures.held_dice(referee, reply), "A miss does nothing."),
        ),
        (beats["close in"], reply),
    )


def _tell(referee: EpishellReferee, beats: Beats) -> Lesson:
    hexmap = referee.field.ground.map
    return Lesson(
        "The Epishell Wars is a tight skirmish between small squads of piloted suits, on a map of hexes. You "
        "choose in secret who will run and who will shoot, and then find out who guessed better. Good gear "
        "does not add to your dice: it narrows what they can roll.",
        (
            dice_needed(beats.values()),
            Need(
                f"The map, which is {hexmap.columns} by {hexmap.rows} hexes. You need no tape measure.",
                f"Print {hexmap.name}",
                reverse("stock-print", args=[OPENING.game.key, "designs", DESIGNS.index(CINDER_FLATS)]),
            ),
            Need("A pencil each, and something to hide your plans behind."),
            Need(
                "A stand-in for each Epishell that has a clear front: any small model, or the standees below."
            ),
        ),
        _set_up(referee, beats),
        (*_planning(referee, beats), *_acting(referee, beats)),
        Stage(
            "How it ends",
            (
                "Destroy the other squad, and you win at once. On this map there is also a clock. "
                f"{hexmap.victory}",
                "Other maps have objectives to take, and you can draw your own.",
            ),
        ),
    )


COURSE = Course(OPENING, SCRIPT, _tell, ("games/epishell/board.css",))
