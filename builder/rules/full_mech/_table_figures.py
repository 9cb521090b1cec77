"""The figures of play on the app's table, for the referee and the rulebook."""

USUAL_WIDTH, USUAL_DEPTH = 48, 36
ZONE_INCHES = 6
GAP_INCHES = 1
FRONT_DEGREES, SIDE_DEGREES = 30, 90
NO_COVER_INCHES = 3
