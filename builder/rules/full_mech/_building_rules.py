"""The rulebook's sections on designing a mech."""

from builder.rules.rulebook import Section, Table, read, supplied, written

BUILDING = (
    Section(
        "Building a mech",
        (
            written("Pick a chassis. Its tonnage is the budget for everything that you bolt on."),
            supplied(
                "Every figure is a whole number. A chassis is at least 1 t, with at least one body box and "
                "one fire control system (FCS).",
                "The author sets no lower bounds, so those here and in the table are ours.",
            ),
            written(
                "Up to 50 t a mech is light and has one layer of armor; to 100 t medium, with two; to 150 t "
                "heavy, with three; to 200 t assault, with four."
            ),
            written("The body comes with three core systems: Head, Reactor Shielding and Power Core."),
            read(
                "Aim for a body of 15–20% of the chassis, and about twice as much armor. Straying from that "
                "only brings a warning.",
                "The author gives these shares loosely, so we take them as advice. The exact bounds are "
                "ours, as are the warnings for no engine, no weapons and arcs with a gap.",
            ),
            read(
                "The body has three rows of a quarter each, rounded up, and a fourth with the rest: 17 is "
                "5/5/5/2. If that leaves no fourth row, the boxes are spread evenly.",
                "The text can mean four rows or rows of four. The ruling “Body rows” has the other layouts.",
            ),
            read(
                "Armor boxes that do not divide evenly go to the outer layers.",
                "The author asks for equal layers, which not every amount of armor allows.",
            ),
            supplied(
                "Engine mass is rounded once, to the nearest ton. Halves go up, and any engine weighs at "
                "least a ton.",
                "The author does not round. This follows Full Thrust, and the ruling “Engine mass” rounds "
                "up.",
            ),
        ),
        Table(
            ("Part", "Mass", "Points"),
            (
                ("Chassis, 1–200 t", "The budget", "1 a ton, used or not"),
                ("Body", "1 a box", "2 × mass"),
                ("Armor", "1 a box", "2 × mass"),
                ("Engine, rating 0–20", "5% of the chassis a point", "2 × mass"),
                ("FCS", "First free, then 1 each", "4 × mass"),
            ),
        ),
    ),
    Section(
        "Weapons",
        (
            written(
                "Small and medium lasers cover all three arcs. Any other weapon covers one, and weighs 1 t "
                "more for each further arc."
            ),
            read(
                "Extra arcs and ammunition count toward a weapon's mass, and you pay points on all of it.",
                "The author prices a weapon by its total mass, and does not say what goes into that.",
            ),
        ),
        Table(
            ("Weapon", "Mass: small, medium, large", "Ammunition", "Points"),
            (
                ("Laser", "1, 2, 3", "None needed", "3 × mass"),
                ("Missile rack", "2, 3, 4", "4 salvoes, +2 a ton", "3 × mass"),
                ("Autocannon", "2, 4, 6", "3 bursts, +1 a ton", "4 × mass"),
            ),
        ),
    ),
)
