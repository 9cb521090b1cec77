"""What a game's rules provide. It is apart from `Game`, so that pricing an army loads none of it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from builder.rules._facts import Searching
from builder.rules._live_plans import LiveRules
from builder.rules._wording import Wording
from builder.rules.army import Army
from builder.rules.records import Record
from builder.rules.rulebook import Section
from builder.rules.strength import ArmyStrength


@dataclass(frozen=True)
class RulesParts:
    rulebook: Sequence[Section]
    wording: Wording
    sample_designs: Sequence[Record]
    sample_armies: Sequence[Army[Any]]
    question: type[Record]
    answer: Callable[[Any], dict[str, Any]]
    """The odds of a `question`."""
    strength_of: Callable[[Any], ArmyStrength]
    search: Searching
    live: LiveRules
    blurbs: Mapping[str, str] = field(default_factory=dict)
    """By a sample's name, in place of its notes."""
