"""Mechstorm's first lesson, in words."""

from collections.abc import Iterator

from django.urls import reverse

from builder.rules._phrases import counted
from builder.rules.mechstorm.battlefield import CENTRES_APART
from builder.rules.mechstorm.cards import DECK, JOKER, Card
from builder.rules.mechstorm.combat import RECHARGE_DIE, number_needed
from games._lessons.contract import Course, Lesson, Need, Stage
from games._lessons.figures import Throw, dice_figure, dice_of
from games._lessons.mechstorm import pictures
from games._lessons.mechstorm.script import OPENING, SCRIPT
from games._lessons.rehearsal import Beat, expect
from games._lessons.words import dice_needed, inches, listed
from games.referees.mechstorm.referee import MechstormReferee
from games.referees.mechstorm.state import StormState

Beats = dict[str, Beat[StormState]]
_MARKER_INCHES = 1


def _who(referee: MechstormReferee, unit: str) -> str:
    return f"{referee.unit(unit).name} the {referee.unit(unit).profile.title.lower()}"


def _needed(referee: MechstormReferee, beat: Beat[StormState], cover: bool = False) -> int:
    shooter, target = referee.unit(beat.action.unit), referee.unit(beat.action.target)
    return number_needed(shooter.profile, target.profile, cover)


def _volley(referee: MechstormReferee, beat: Beat[StormState]) -> Iterator[Throw]:
    name, needed = referee.unit(beat.action.unit).name, _needed(referee, beat, beat.action.cover)
    how_many, shots = beat.batches
    yield Throw(name, dice_of(how_many), counted(len(shots.faces), "shot"))
    yield Throw(f"Needing {needed}+", dice_of(shots, lambda face: face >= needed), f"{beat.damage} damage")


def _set_up(referee: MechstormReferee, beats: Beats) -> Stage:
    state, (roll,) = beats["edge"].after, beats["roll-off"].batches
    expect(state.roll_off == "A", "Red wins the roll-off")
    layout = pictures.layout_of(state)
    return Stage(
        "Set up",
        (
            f"Think of the table as {len(layout.squares)} equal squares. Put a piece of terrain and an "
            f"*objective* in each. Keep the objectives {inches(CENTRES_APART - _MARKER_INCHES)} or more "
            "apart.",
            "The rules leave it to you how an objective is taken, so agree on that now. In this game, a unit "
            "takes one by ending its move beside it, with no enemy there. Its side then *holds* it, even "
            "after leaving, until the enemy takes it in the same way.",
            f"Both players roll a d{roll.sides}. Red wins, {listed(roll.faces, 'to')}, and picks the "
            f"{state.home_of('A')} as its *home edge*. Black gets the {state.home_of('B')}.",
            "Leave every unit off the table for now, in *reserve*. Shuffle the cards, jokers and all.",
        ),
        (pictures.battlefield(referee, state, "The orange crosshairs are the objectives."),),
        (beats["table"], beats["roll-off"], beats["edge"]),
    )


def _cards(referee: MechstormReferee, beats: Beats) -> Iterator[Stage]:
    drawn, jump = beats["number card"], beats["jump"]
    card, profile = Card(str(drawn.after.card)), referee.unit(jump.action.unit).profile
    expect(card.side == "A" and not card.gamble_die, "Red draws a number card")
    yield Stage(
        "Turn up a card",
        (
            f"Nobody takes turns here: the deck says who goes. The {card.name} is red, and a number card is "
            f"worth {counted(card.activations, '*activation')}*, which lets a unit do one thing.",
            f"Red picks {_who(referee, jump.action.unit)}, a pack of {counted(profile.figures, 'figure')}. "
            f"They could move {profile.move} and shoot, but there is nobody to shoot at yet. So they *jump*: "
            f"up to {inches(pictures.allowance(referee, jump))} from their edge, over anything in the way.",
            "They land by an objective, which takes it for Red. A *counter* beside them shows that they "
            "have acted.",
        ),
        (
            pictures.card_figure(drawn.after, f"Red has {counted(drawn.after.activations, 'activation')}."),
            pictures.battlefield(referee, jump.after, "The yellow dot is the counter.", jump),
        ),
        (drawn, jump, beats["objective"]),
    )
    drawn, gamble = beats["face card"], beats["gamble"]
    card, ace, won = Card(str(drawn.after.card)), Card("AS"), gamble.after.activations
    expect(won > card.activations, "the gamble pays")
    yield Stage(
        "Play safe, or gamble",
        (
            f"Next comes the {card.name}, so Black is up. A face card offers a choice: take "
            f"{counted(card.activations, 'activation')}, or *gamble* and take whatever a d{card.gamble_die} "
            f"shows. An ace raises the stakes, to {ace.activations} or a d{ace.gamble_die}.",
            f"Black gambles, and it pays: {counted(won, 'activation')} in a row.",
        ),
        (
            pictures.card_figure(drawn.after, f"Black has {card.activations}, or a d{card.gamble_die}."),
            dice_figure(
                [Throw("The gamble", dice_of(gamble.batches[0]), counted(won, "activation"))],
                "Choose before you activate anything.",
            ),
        ),
        (drawn, gamble),
    )


def _shooting(referee: MechstormReferee, beats: Beats) -> Iterator[Stage]:
    first, second, hide = beats["first volley"], beats["second volley"], beats["hide"]
    wolf, dogs, target = (
        referee.unit(u) for u in (first.action.unit, second.action.unit, first.action.target)
    )
    yield Stage(
        "Move and shoot",
        (
            f"{_who(referee, first.action.unit)} walks on, {wolf.profile.move}, and takes aim at the "
            f"{target.name}. They are in sight and {inches(pictures.shot_length(first))} away, well inside "
            f"its *range* of {inches(wolf.profile.range)}.",
            f"Roll a {str(wolf.profile.shots).lower()} to see how many *shots* it has, and then a "
            f"d{first.batches[-1].sides} for each. Its sheet says that it needs {_needed(referee, first)} or "
            f"more against {target.profile.plural}. Each such die does a point of damage.",
            f"{_who(referee, second.action.unit)} join in. Each of their {dogs.profile.figures} figures "
            f"rolls a {str(dogs.profile.shots).lower()} for shots, and they need {_needed(referee, second)} "
            "or more.",
        ),
        (
            pictures.battlefield(
                referee, second.after, "Solid arrows are moves, dashed ones shots.", first, second
            ),
            dice_figure([*_volley(referee, first), *_volley(referee, second)], "Filled dice do damage."),
        ),
        (first, second),
    )
    fresh, dented, hurt = (s.units[first.action.target] for s in (first.before, first.after, second.after))
    expect(dented.shields and 0 < hurt.figures < fresh.figures, "only the next volley gets through")
    states = {
        "Before": first.before,
        f"After {wolf.name}": first.after,
        f"After the {dogs.name}": second.after,
    }
    yield Stage(
        "Shields go first",
        (
            f"Damage comes off a unit's *shields*. The {target.name} began with {fresh.shields}, and "
            f"{wolf.name} leaves them {dented.shields}.",
            f"The {dogs.name} do {second.damage} more. That is the last of the shields, and each point "
            f"beyond them removes a figure. The pack is down to {hurt.figures}, so it will roll fewer shots.",
            f"Later it can spend an activation to *recharge* d{RECHARGE_DIE} shields. Figures never come "
            "back.",
        ),
        (pictures.tracks(referee, first.action.target, states, "Bars are shields, and dots are figures."),),
    )
    drawn, shot, last = beats["safe card"], beats["into cover"], beats["last"]
    terrain, pups = pictures.stands_in(hide.after, hide.action.unit), referee.unit(hide.action.unit).name
    plain, covered = _needed(referee, shot), _needed(referee, shot, cover=True)
    expect(terrain and covered > plain and not hide.after.to_act, "Black's last activation finds cover")
    yield Stage(
        "Take cover",
        (
            f"With Black's last activation, {_who(referee, hide.action.unit)} jump into the {terrain}.",
            f"Then the {Card(str(drawn.after.card)).name} turns up, and Red takes the safe "
            f"{drawn.after.activations}. {_who(referee, shot.action.unit)} walks on and fires at the {pups}. "
            f"In the open it would need {plain} or more, but *cover* makes that {covered}. They lose "
            f"{counted(shot.damage, 'shield')}.",
        ),
        (
            pictures.battlefield(referee, shot.after, f"The {pups} are in cover.", hide, shot),
            dice_figure(_volley(referee, shot), f"In cover, a {plain} is no longer enough."),
        ),
        (hide, drawn, shot),
    )
    waiting = [_who(referee, unit) for unit, now in last.after.units.items() if now.in_reserve]
    expect(last.after.round_over and waiting, "the counters come off with a unit still in reserve")
    yield Stage(
        "The counters come off",
        (
            f"{_who(referee, last.action.unit)} jumps toward another objective. A unit with a counter cannot "
            "act again, and now every red unit has one. So *all counters come off*, on both sides. A joker "
            "does the same.",
            f"That ends the round, before {listed(waiting)} have even arrived. Turn up the next card, and "
            "play on.",
        ),
        (pictures.battlefield(referee, last.after, "Every unit is free to act again.", last),),
        (last,),
    )


def _tell(referee: MechstormReferee, beats: Beats) -> Lesson:
    layout = pictures.layout_of(beats["table"].after)
    return Lesson(
        "Mechstorm is a fast, swingy scramble for objectives, fought by packs of small mechs, lone hunters, "
        "giants and aircraft. A deck of cards decides who moves next, so you may go again at once, or watch "
        "your plan fall apart. There is nothing to design: pick some units and play.",
        (
            Need(
                f"A deck of {len(DECK) - DECK.count(JOKER)} playing cards, plus {DECK.count(JOKER)} jokers."
            ),
            dice_needed(beats.values()),
            Need(
                f"A table of {layout.width} by {layout.depth} feet, and a tape measure in inches.",
                "See the layout",
                reverse("mechstorm:layout", args=[layout.width, layout.depth, layout.seed]),
            ),
            Need(
                f"{len(layout.squares)} pieces of terrain, and as many objectives. Books and coins will do."
            ),
            Need(
                "A pencil, some counters, and a stand-in for each figure: any model, or the standees below."
            ),
        ),
        _set_up(referee, beats),
        (*_cards(referee, beats), *_shooting(referee, beats)),
        Stage(
            "How it ends",
            (
                "Destroy every enemy unit, and you win outright. Otherwise stop when you agree to, such as "
                "when the deck runs out, and count objectives. The side that holds more wins.",
                "Bigger games bring in titans, fighters and bombers, which the full rules cover.",
            ),
        ),
    )


COURSE = Course(OPENING, SCRIPT, _tell, ("games/mechstorm/board.css",))
