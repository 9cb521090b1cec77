"""What a unit does with an activation, and what that does to the counters."""

from builder.rules.mechstorm.combat import BOMB_DIE, RECHARGE_DIE, number_needed
from builder.rules.mechstorm.profiles import Profile
from games.referees.contract import SIDES, Hit, Step, side_of
from games.referees.dice import Dice, Figure
from games.referees.mechstorm.actions import Activation, Bomb, Jump, Recharge, Shoot
from games.referees.mechstorm.state import StormState
from games.referees.mechstorm.table import Match
from games.referees.mechstorm.words import COLOURS, counted, faces, standing
from games.referees.refusals import require


def _require_target(match: Match, state: StormState, target: str) -> None:
    label = match.label(target)
    require(state.units[target].figures, f"{label} is already destroyed.")
    require(not state.units[target].in_reserve, f"{label} is in reserve, and cannot be attacked.")


def _check(match: Match, state: StormState, action: Activation) -> None:
    """The order of play comes last, so that insisting is only offered where it would work."""
    profile, label = match.unit(action.unit).profile, match.label(action.unit)
    now, side = state.units[action.unit], side_of(action.unit)
    kind = f"{profile.plural} and their like" if profile.like else profile.plural
    require(now.figures, f"{label} is destroyed.")
    match action:
        case Jump():
            require(profile.jumps, f"{label} cannot jump: {kind} never do.")
        case Recharge():
            require(profile.recharges, f"{label} cannot recharge: {kind} never do.")
            require(not now.in_reserve, f"{label} is in reserve, and cannot recharge.")
        case Shoot():
            _require_target(match, state, action.target)
            require(side_of(action.target) != side, f"{match.label(action.target)} is on the same side.")
        case Bomb():
            require(profile.bombs, f"{label} cannot make a bombing run: only bombers do.")
            require(len(set(action.targets)) == len(action.targets), "A bombing run hits each unit once.")
            for target in action.targets:
                _require_target(match, state, target)
                require(not match.unit(target).profile.flies, f"{match.label(target)} flies above the bombs.")
    action.in_turn(state.to_act, "No activation is left. Draw a card.")
    action.in_turn(
        state.to_act == side, f"The card is not {COLOURS[side]}, so it is not {match.names[side]}'s."
    )
    action.in_turn(not now.activated, f"{label} has a counter, and cannot activate until it comes off.")


def _damage(match: Match, state: StormState, source: str, target: str, damage: int) -> Step[StormState]:
    before = state.units[target]
    after = before.at(before.strength.damaged(damage))
    lost = ((before.shields - after.shields, "shield"), (before.figures - after.figures, "figure"))
    losses = " and ".join(counted(number, noun) for number, noun in lost if number)
    left = f": {standing(after)} left" if after.figures else ", and is destroyed"
    taken = before.strength.total - after.strength.total
    hit = Hit(source, target, taken, damage - taken)
    return Step(state.with_unit(target, after), (f"{match.label(target)} loses {losses}{left}.",), (hit,))


def _roll_shots(profile: Profile, figures: int, dice: Dice) -> tuple[int, str]:
    shots = profile.shots
    if not shots.dice:
        return figures, counted(figures, "shot")
    label = f"Number of shots: {shots}{' for each figure' if profile.figures > 1 else ''}"
    rolls = dice.roll(label, shots.sides, figures * shots.dice)
    arithmetic = " + ".join(map(str, rolls)) if len(rolls) > 1 else shots
    return sum(rolls), f"{counted(sum(rolls), 'shot')} ({arithmetic})"


def _shoot(match: Match, state: StormState, action: Shoot, dice: Dice) -> Step[StormState]:
    shooter, target = match.unit(action.unit).profile, match.unit(action.target).profile
    figures = state.units[action.unit].figures
    needed = number_needed(shooter, target, action.cover)
    arithmetic: tuple[str, ...] = ()
    if told := dice.outcome(Figure("Damage", figures * shooter.shots.most)):
        damage = told[0]
    else:
        shots, how = _roll_shots(shooter, figures, dice)
        rolls = dice.roll(f"{counted(shots, 'shot')}, needing {needed}+", 6, shots)
        damage = sum(roll >= needed for roll in rolls)
        arithmetic = (f"{how} on {needed}+: rolled {faces(rolls)}.",)
    cover = " in cover" if action.cover and not target.flies else ""
    fired = f"{match.label(action.unit)} shoots at {match.label(action.target)}{cover}"
    lines = (f"{fired} for {damage or 'no'} damage.", *arithmetic)
    if not damage:
        return Step(state, lines)
    landed = _damage(match, state, action.unit, action.target, damage)
    return Step(landed.state, lines + landed.lines, landed.hits)


def _bomb(match: Match, state: StormState, action: Bomb, dice: Dice) -> Step[StormState]:
    bomber, labels = match.label(action.unit), [match.label(target) for target in action.targets]
    if not labels:
        return Step(state, (f"{bomber} makes a bombing run over nobody.",))
    rolls = dice.outcome(*(Figure(f"Damage to {label}", BOMB_DIE, 1) for label in labels)) or dice.roll(
        "Bomb damage", BOMB_DIE, len(labels), labels
    )
    each = ", ".join(f"{roll} damage to {label}" for roll, label in zip(rolls, labels, strict=True))
    run = Step(state, (f"{bomber} makes a bombing run: {each}.",))
    for target, roll in zip(action.targets, rolls, strict=True):
        landed = _damage(match, run.state, action.unit, target, roll)
        run = Step(landed.state, run.lines + landed.lines, run.hits + landed.hits)
    return run


def _recharge(match: Match, state: StormState, unit: str, dice: Dice) -> Step[StormState]:
    (roll,) = dice.outcome(Figure("Shields recharged", RECHARGE_DIE, 1)) or dice.roll(
        "Recharge", RECHARGE_DIE
    )
    before = state.units[unit]
    after = before.at(before.strength.recharged(roll, match.unit(unit).profile))
    capped = f", held to {after.shields}" if after.shields < before.shields + roll else ""
    total = f"{before.shields} + {roll} = {counted(before.shields + roll, 'shield')}{capped}"
    return Step(state.with_unit(unit, after), (f"{match.label(unit)} recharges: {total}.",))


def _from_home(state: StormState, unit: str) -> str:
    return f"from the {state.home_of(side_of(unit)) or 'home'} edge"


def _perform(match: Match, state: StormState, action: Activation, dice: Dice) -> Step[StormState]:
    match action:
        case Shoot():
            return _shoot(match, state, action, dice)
        case Bomb():
            return _bomb(match, state, action, dice)
        case Recharge():
            return _recharge(match, state, action.unit, dice)
    verb = "jumps" if isinstance(action, Jump) else "moves"
    entry = f" on {_from_home(state, action.unit)}" if state.units[action.unit].in_reserve else ""
    return Step(state, (f"{match.label(action.unit)} {verb}{entry}.",))


def aftermath(match: Match, state: StormState, spare_are_lost: bool) -> tuple[StormState, tuple[str, ...]]:
    """Names the winner if there is one, and else takes the counters off if they are due."""
    if state.last_standing:
        return state.changed(winner=state.last_standing, activations=0, may_gamble=False), ()
    spent = next((side for side in SIDES if not state.ready(side)), None)
    if spent is None:
        return state, ()
    lines = [f"Every unit of {match.names[spent]} has activated, so all counters come off."]
    if spare_are_lost and state.activations:
        lines.append(f"The card's {counted(state.activations, 'spare activation')} cannot be used.")
        state = state.changed(activations=0, may_gamble=False)
    return state.without_counters(), tuple(lines)


def activate(
    match: Match, state: StormState, action: Activation, dice: Dice, spare_are_lost: bool
) -> Step[StormState]:
    _check(match, state, action)
    side, entering = side_of(action.unit), state.units[action.unit].in_reserve
    step = _perform(match, state.in_a_round(), action, dice)
    attacks_on_entry = entering and isinstance(action, Shoot | Bomb)
    entry = (
        (f"{match.label(action.unit)} came on {_from_home(state, action.unit)}.",) if attacks_on_entry else ()
    )
    now = step.state.units[action.unit].changed(activated=True, in_reserve=False)
    state = step.state.with_unit(action.unit, now)
    # A unit that acts out of turn takes nothing off the other side's card.
    if state.to_act == side:
        state = state.changed(activations=state.activations - 1, may_gamble=False)
    state, ending = aftermath(match, state, spare_are_lost)
    return Step(state, (step.lines[0], *entry, *step.lines[1:], *ending), step.hits)
