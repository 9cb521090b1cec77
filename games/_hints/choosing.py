"""Which hint is showing. It follows from the standing events alone, so a reload or an undo finds it again.

A hint changes only where the match waits for the newcomer, and never while it plays on by itself.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from games._hints.first_battle import NEWCOMER
from games.files._reasons import lines_of
from games.files.moments import Moment
from games.referees.full_mech.referee import FullMechReferee

# The step that each action is taken at. The board finishes an activation by itself.
_STEPS = {
    "deploy": "placing",
    "line_up": "placing",
    "ready": "placing",
    "roll_off": "initiative",
    "initiative": "choice",
    "activate": "moving",
    "attack": "firing",
    "threshold": "threshold",
}
# A step is first explained itself. Then comes what has happened, and then what it helps to know.
_OF_A_STEP = {"moving": ("moving", "facing", "range")}
_NEWS = ("wreck", "threshold", "armor", "rerolls", "cover", "hills")
_ADVICE = ("advice", "undo", "cover", "hills", "winning")
_SIGNS = {"rerolls": "6→", "cover": " cover)", "hills": "(higher ground)"}


def _news_in(moment: Moment) -> Iterator[str]:
    do, text = moment.action["do"], " ".join(lines_of(moment))
    if do in ("attack", "threshold") and " is destroyed." in text:
        yield "wreck"
    if do == "threshold":
        yield "threshold"
    for _, _, damage in moment.hits:
        yield from (topic for topic, sign in _SIGNS.items() if sign in text)
        if damage:
            yield "armor"


@dataclass
class _Guide:
    happened: set[str] = field(default_factory=set)
    told: set[str | None] = field(default_factory=set)
    showing: str | None = None
    has_ammunition: bool = False
    """Of the mech that was activated last."""

    def wait_at(self, step: str) -> None:
        news = (topic for topic in _NEWS if topic in self.happened)
        own = (step, "ammunition") if step == "firing" and self.has_ammunition else (step,)
        due = (*_OF_A_STEP.get(step, own), *news, *_ADVICE)
        if not step == self.showing == "placing":
            self.showing = next((topic for topic in due if topic not in self.told), None)
        self.told.add(self.showing)


def topic_of(referee: FullMechReferee, standing: Sequence[Moment], step: str | None) -> str | None:
    """`step` is what the match now waits for the newcomer to do, if anything."""
    guide = _Guide()
    for moment in standing[1:]:
        if moment.seat == NEWCOMER and moment.action["do"] in _STEPS:
            guide.wait_at(_STEPS[moment.action["do"]])
        if moment.action["do"] == "activate":
            guide.has_ammunition = any(weapon.shots for weapon in referee.unit(moment.action["unit"]).weapons)
        guide.happened.update(_news_in(moment))
    if step:
        guide.wait_at(step)
    return guide.showing
