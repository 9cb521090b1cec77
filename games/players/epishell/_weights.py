"""The veteran's judgement, in figures. 1 is the loss of an average unit. They were tuned in play against
the novice, on the squads of seeds 0 to 9,999 of `tests/games/players/epishell_armies.py`."""

# Damage
WOUND = 0.67
"""What taking a share of a unit's structure counts for, beside the same share of destroying it."""
LAST_WOUND = 0.15
"""The same in the last Circuit."""
FIREPOWER = 0.55
"""The part of a unit's worth that follows its weapons."""
HURT = 2.2
"""Damage from the ground, beside the same from a shot."""

# The enemy's shots
DANGER_NOW = 0.85
"""From an enemy that has yet to fire in this Circuit."""
DANGER_UNKNOWN = 0.6
"""While allotting, from one that may get FIRE and would act after the unit."""
DANGER_FIRST = 0.8
DANGER_SECOND = 0.39
"""Next Circuit, from an enemy that acts before the unit, and after it."""
DRAWN_FIRE = 0.72
"""How far it discounts a shot that the enemy could as well take at a friend."""
THEIR_RESERVE = 0.58
"""What counts of an enemy with lesser weapons, which is less likely to get FIRE."""

# Its own shots next Circuit
NEXT_SHOT = 0.55
RESERVE = 0.39
"""What counts of that for a unit with lesser weapons."""
ELUSIVE = 0.56
"""What counts of it against a target that acts first."""
MARGIN = 0.4
"""The part of it that needs a hex of range to spare."""
HOPE = 0.43
"""While allotting, a shot at an enemy that may first walk into range."""

# Temper. More caution wins more against the novice, but leaves more draws between veterans.
CAUTION = 0.7
"""What the enemy's shots count for at the start."""
PULL = 0.04
PULL_WITH_OBJECTIVES = 0.016
"""Each point nearer to a shot."""
URGE = 0.042
BOLDNESS = 0.85
"""What is added to the pull, and the part of its caution that is gone, by the limit or by Circuit 12."""
LEAD = 1.5
"""Its caution when it leads near the limit."""
CHASE = 0.7
"""With such a lead: next Circuit's shot from an enemy that has yet to move in this one."""
LEVEL_FROM = 2
LEVEL_PULL = 0.1
"""With so few Circuits to come and the score level, it drops its caution and its guard, and adds this."""

# Objectives. These are for the last Circuit but one, and are divided by the Circuits to come.
LAST = 2.0
"""What they are multiplied by in the last."""
TAKE = 0.3
"""Entering one that the side lacks."""
ERRAND = 1.6
GUARD = 0.6
"""Being at the one that the unit is sent to; and the part of that for one already held, without a lead."""
SLOPE = 0.7
"""The part of it that is lost by having only just the time to get there."""
RUNNER = 0.6
"""What is added, near the limit, to the worth of either side's unit that has one to go for."""
ERRAND_PULL = 0.23
"""What is left of the pull for such a unit."""
