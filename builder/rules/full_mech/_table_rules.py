"""The rulebook's sections on setting up and on the app's table. All of it is ours."""

from builder.rules.full_mech._table_figures import (
    FRONT_DEGREES,
    GAP_INCHES,
    NO_COVER_INCHES,
    SIDE_DEGREES,
    USUAL_DEPTH,
    USUAL_WIDTH,
    ZONE_INCHES,
)
from builder.rules.rulebook import Section, supplied

SETTING_UP = Section(
    "Setting up",
    (
        supplied(
            f'Clear a table, usually {USUAL_WIDTH}" by {USUAL_DEPTH}", and lay out terrain: light cover, '
            "heavy cover, hills, and blocks such as buildings. Pieces may overlap.",
            "The author gives no set-up. This is how the app's table does it, and it suits a real one too.",
        ),
        supplied(
            f'Side A takes the south edge and side B the north. Stand your mechs up to {ZONE_INCHES}" in '
            "from yours, facing as you please. Rearrange them freely until you have both called ready.",
        ),
    ),
)

ON_THE_TABLE = Section(
    "On the app's table",
    (
        supplied(
            "The app can hold the table for you. The game is the same, and the rules below settle what you "
            "would otherwise measure or judge by eye. Borrow them for a real table if you like.",
            "The author has no rules for sight, or for what counts as cover. An app needs exact answers, so "
            "this whole section is ours.",
        ),
        supplied(
            "Each mech counts as a single point, and all distances run from point to point. It faces one of "
            "the hours of a clock, with noon to the north."
        ),
        supplied(
            "Move by turning on the spot and going straight ahead, in any mix. There is no reverse. Stay on "
            "the table and clear of blocks; no other terrain slows you."
        ),
        supplied(
            f'You may pass through other mechs and see past them, but keep {GAP_INCHES}" from any that is '
            "still standing when you place a mech or end its move."
        ),
        supplied(
            f"A target up to {FRONT_DEGREES}° off your facing is in the front arc. From there to "
            f"{SIDE_DEGREES}° it is in the left or right one. Exactly on a limit counts as within it."
        ),
        supplied(
            "For sight, draw a line from shooter to target. If it meets a block, there is no shot. A hill "
            "stops it too, unless either mech is on that hill. Grazing an edge counts as meeting the piece."
        ),
        supplied(
            "Of all the cover on that line, the heaviest counts. Ignore a piece that you are shooting out "
            "of, unless the target is in it as well."
        ),
        supplied(
            f'Cover is no help against a shot from {NO_COVER_INCHES}" or nearer.',
            "Without the exception at close range, a mech in heavy cover would be beyond most weapons "
            "however near they came.",
        ),
        supplied("You have higher ground when you are on a hill and your target is not on any."),
        supplied(
            "A match may have a turn limit. Once the last turn is played out, add up the points of each "
            "side's destroyed mechs: the smaller loss wins. On a tie, compare the armor and body boxes lost "
            "in the same way. If those tie too, so does the match."
        ),
    ),
)
