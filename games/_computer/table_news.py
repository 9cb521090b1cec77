"""Full Mech on the app's table: what has happened since a seat's last decision, in brief and in full."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from builder.rules._phrases import counted
from games.referees.contract import AnyReferee, Side, side_of
from games.referees.full_mech.state import FullMechState
from games.story import Told

MOST_HEADLINES = 3
# A spectator or a shared device has no decision of its own to count from.
_ACTIVATIONS_WATCHED = 2
_WITHIN_AN_ACTIVATION = ("attack", "threshold", "done")
_COORDINATES = re.compile(r" at \([\d.]+, [\d.]+\), facing [a-z-]+")
_CHECKED = re.compile(r".*\((\w+)\) makes a threshold check")


@dataclass
class Headline:
    deeds: list[str]
    unit: str = ""
    name: str = ""
    harm: int = 0
    """0 for none, 1 for damage or a lost system, 2 for a wreck."""

    @property
    def side(self) -> str:
        return side_of(self.unit) if self.unit else ""


@dataclass(frozen=True)
class InFull:
    told: Told
    dice: Sequence[str] = field(default_factory=list)
    outcome: Sequence[str] = field(default_factory=list)


def since_deciding(told: Sequence[Told], reader: Side | None) -> list[Told]:
    """Oldest first. The reader's own activation is told whole, so its end does not hide its shot."""
    if told[-1].moment.is_undo or not told[-1].moment.number:
        return [told[-1]]
    since: list[Told] = []
    activations = 0
    for each in reversed(told):
        moment, action = each.moment, each.moment.action
        if each.undone or moment.is_undo or not moment.number:
            continue
        since.append(each)
        is_activation = action["do"] == "activate"
        activations += is_activation
        actor = side_of(action["unit"]) if is_activation else moment.seat
        if reader is None and activations == _ACTIVATIONS_WATCHED:
            break
        if actor == reader and action["do"] not in _WITHIN_AN_ACTIVATION:
            break
    return since[::-1]


def in_full(referee: AnyReferee, told: Told) -> InFull:
    rest, do = told.lines[1:], told.moment.action.get("do")
    rolls = 0
    if do == "attack":
        landing = f"{referee.label(told.moment.action['target'])} takes "
        rolls = next((index for index, line in enumerate(rest) if line.startswith(landing)), 0)
    elif do == "threshold":
        rolls = int("dice" in told.moment.action)
    return InFull(told, rest[:rolls], rest[rolls:])


def _move(told: Told) -> str:
    path = told.moment.action.get("path") or ()
    if any(step.get("forward") for step in path):
        return f"{told.moment.action['move']}s"
    return "turns" if path else "stands"


def _wrecks(referee: AnyReferee, told: Told, unit: str) -> bool:
    return f"{referee.label(unit)} is destroyed." in told.lines


def _shot(referee: AnyReferee, told: Told, target: str, damage: int) -> tuple[str, int]:
    if _wrecks(referee, told, target):
        return f"destroys {target} with {damage}", 2
    return (f"hits {target} for {damage}", 1) if damage else (f"misses {target}", 0)


def _check(referee: AnyReferee, told: Told, unit: str) -> tuple[str, int]:
    if _wrecks(referee, told, unit):
        return "fails its check: destroyed", 2
    lost = sum(" is lost" in line or line.startswith("The engine drops") for line in told.lines[1:])
    return (f"has {counted(lost, 'system')} hit", 1) if lost else ("passes its check", 0)


def _headlines(referee: AnyReferee, news: Sequence[Told]) -> list[Headline]:
    """One for each activation, and one for anything else that happened."""
    lines: list[Headline] = []
    acting: Headline | None = None

    def add(unit: str, *deeds: str, harm: int = 0) -> Headline:
        lines.append(Headline([*deeds], unit, referee.units[unit].label, harm))
        return lines[-1]

    for told in news:
        action, first = told.moment.action, told.lines[0]
        do = action.get("do")
        if do == "activate":
            acting = add(action["unit"], _move(told))
        elif do == "attack":
            for source, target, damage in told.moment.hits:
                acting = acting or add(source)
                deed, harm = _shot(referee, told, target, damage)
                acting.deeds = [*(each for each in acting.deeds if each != "stands"), deed]
                acting.harm = max(acting.harm, harm)
        elif do == "threshold" and (found := _CHECKED.match(first)) and found[1] in referee.units:
            deed, harm = _check(referee, told, found[1])
            add(found[1], deed, harm=harm)
        elif do == "deploy":
            add(action["unit"], "is placed")
        elif do == "done":
            acting = None
        else:
            lines.append(Headline([_COORDINATES.sub("", first).removesuffix(".")]))
    return lines


def in_brief(referee: AnyReferee, news: Sequence[Told], damage: Sequence[str]) -> list[Headline]:
    """The latest and the most harmful, in order. If that leaves out any harm, the last sums up the damage."""
    lines = _headlines(referee, news)
    ranked = sorted(range(len(lines)), key=lambda at: (at == len(lines) - 1, lines[at].harm, at))[::-1]
    if damage and any(lines[at].harm for at in ranked[MOST_HEADLINES:]):
        total = Headline([f"In all: {'; '.join(damage)}"], harm=1)
        return [*(lines[at] for at in sorted(ranked[: MOST_HEADLINES - 1])), total]
    return [lines[at] for at in sorted(ranked[:MOST_HEADLINES])]


def awaited(state: FullMechState) -> str:
    """The step, for somebody who is not to take it."""
    if state.placing:
        return "Waiting for mechs to be placed"
    if state.check:
        return f"Waiting for {state.check.unit}'s threshold check"
    if state.active:
        return f"Waiting for {state.active.unit} to fire or finish"
    if state.chooser:
        return "Waiting to see who goes first"
    return "Waiting for a mech to move" if state.to_act else "Waiting for the initiative roll"


def by_ids(referee: AnyReferee, text: str) -> str:
    """With each mech named as the map names it."""
    for unit in referee.units:
        text = text.replace(referee.label(unit), unit)
    return text
