from typing import Literal

from pydantic import StrictBool

from builder.rules.rulings import Rulings, ruling


class DelayedDamageRulings(Rulings):
    sequence: Literal["short", "double"] = ruling(
        "Turn sequence",
        "The author gives two. The later, short one has each player move once and attack once, and they "
        "swap first and second every turn. The double one goes round again in reverse before damage lands.",
        {"short": "Short: four phases", "double": "Double: eight phases"},
    )
    free_elevation: StrictBool = ruling(
        "Helicopter height",
        "The author suggests letting helicopters climb and descend for free. Height is kept on the table, "
        "so this is a reminder on their cards and on the board.",
        {False: "Changing height costs movement", True: "Changing height is free"},
    )


DEFAULT_RULINGS = DelayedDamageRulings()
