"""Full Mech in our words."""

from builder.rules.rulebook import WINNING, Section, Table, read, supplied, written

SECTIONS = (
    Section(
        "Building a mech",
        (
            written("Pick a chassis. Its tonnage is the budget for everything that you bolt on."),
            supplied(
                "Every figure is a whole number. A chassis is at least 1 t, with at least one body box and "
                "one fire control system (FCS)."
            ),
            written(
                "Up to 50 t a mech is light and has one layer of armor; to 100 t medium, with two; to 150 t "
                "heavy, with three; to 200 t assault, with four."
            ),
            written("The body comes with three core systems: Head, Reactor Shielding and Power Core."),
            supplied(
                "Engine mass is rounded once, to the nearest ton. Halves go up, and any engine weighs at "
                "least 1 t. A ruling rounds it up instead."
            ),
            read(
                "The body has three rows of a quarter each, rounded up, and a fourth with the rest: 17 is "
                "5/5/5/2. If that leaves no fourth row, the boxes are spread evenly. A ruling gives other "
                "layouts."
            ),
            read("Armor boxes that do not divide evenly go to the outer layers."),
            read(
                "A body of 15–20% of the chassis and armor of about twice the body are advice, so straying "
                "from them only warns. The exact bounds are ours, as are the warnings for no engine, no "
                "weapons and arcs with a gap."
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
            read("A weapon's mass, and so its points, include its arcs and ammunition."),
            supplied("The front 180° is three arcs of 60°: left, front and right. A turn point is 30°."),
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
    Section(
        "A turn",
        (
            written("Both sides roll for initiative. The winner goes first, or defers."),
            supplied("The roll is a d6, rolled again on a tie."),
            read(
                "The sides take turns to activate one mech, which moves and then shoots. A side with none "
                "left to activate is skipped."
            ),
            written("Walking, inches and turn points together may add up to the engine rating."),
            read(
                "Running, they may add up to twice the rating, with turn points at most half the rating, "
                "rounded down."
            ),
            supplied("A mech is destroyed with its last body box."),
        ),
    ),
    Section(
        "Shooting",
        (
            written("A mech may pick as many targets as it has working FCS."),
            supplied(
                "An attack is everything fired at one target in one activation. A weapon fires once an "
                "activation, only into its arcs, and a miss still spends ammunition."
            ),
            written("Modifiers add up: ran −1, light cover −1, heavy cover −2, higher ground +1."),
            read(
                'Each −1 adds 12" to the distance and each +1 takes 12" off, to no less than 0. The result '
                'is the effective distance. A ruling makes the step 6".'
            ),
            written('Range bands end at 12", 24" and 36". Small weapons reach one, medium two, large three.'),
            read("Higher ground can bring a target into reach. A ruling switches that off."),
            written(
                "A laser rolls one d6 in the last band it reaches, and one more for each band nearer. A 4 or "
                "5 does 1 damage. A 6 does 2 and rolls again, one row deeper each time, without limit."
            ),
            read("So a large laser has three dice in the first band."),
            written(
                "Racks and autocannons roll a d6 to hit, as in the table. A rack's hit does d4 (small), "
                "d3 (medium) or d2 (large)."
            ),
            read(
                "An autocannon's hit does its size: 1, 2 or 3. Roll a d6, and double the damage if it shows "
                "that size or less."
            ),
        ),
        Table(
            ("Effective distance", 'To 6"', 'To 12"', 'To 18"', 'To 24"', 'To 30"', 'To 36"'),
            (("To hit", "Automatic", "2+", "3+", "4+", "5+", "6+"),),
        ),
    ),
    Section(
        "Damage",
        (
            read(
                "An attack's damage lands all at once. Count the rows that still have boxes: armor layers "
                "from the outside in, then body rows. Ordinary damage lands on the first, first rerolls on "
                "the second, and so on, no deeper than the last."
            ),
            read(
                "What a row cannot hold spills into the next. What passes the last fills the body from the "
                "innermost row outward. A ruling stops rerolls at the first body row that has boxes."
            ),
        ),
    ),
    Section(
        "Threshold checks",
        (
            written("The first, second and third checks are at 6+, 5+ and 4+."),
            read(
                "A mech that survives an attack which finished a body row makes one check: at 6 with one "
                "row gone in all, 5 with two, 4 with three or more. Add 1 to each die if the attack finished "
                "two or more rows."
            ),
            supplied(
                "Roll a d6 for each working weapon, each working FCS, and the engine if it is above 0. At or "
                "above the number, that system is lost. The engine halves, rounded down, the first time, "
                "and stops the second."
            ),
            supplied(
                "Each working core system rolls too, against the number + 1, unless that is 7. A ruling "
                "leaves them out."
            ),
            supplied(
                "Without its Head a mech is skipped once: this turn if it has yet to act, or else the next. "
                "Without Reactor Shielding it cannot run. Without its Power Core it is destroyed."
            ),
        ),
    ),
    WINNING,
)
