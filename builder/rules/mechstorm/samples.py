from builder.rules.mechstorm.army import MechstormArmy, Unit

DESIGNS = ()

ARMIES = (
    MechstormArmy(
        name="Iron Kennel",
        notes="A titan covers the whole table while the packs jump for the objectives. "
        "With only six units, its counters come off quickly.",
        points_limit=50,
        units=(
            Unit(name="Old Thunder", type="titan"),
            Unit(name="Lurcher", type="wolf", count=2, call_signs=("Ash", "Cinder")),
            Unit(name="Yard Dogs", type="dog", count=2),
            Unit(name="Weathervane", type="fighter"),
        ),
    ),
    MechstormArmy(
        name="Scrapyard Swarm",
        notes="Eleven units and no giant. Spread the pups over every objective, "
        "and let the dogs wear down whatever comes to shift them.",
        points_limit=50,
        units=(
            Unit(name="Ankle Biters", type="pup", count=4),
            Unit(name="Strays", type="dog", count=4),
            Unit(name="Greymuzzle", type="wolf", count=3),
        ),
    ),
    MechstormArmy(
        name="Squall Line",
        notes="An air wing with just enough on the ground to hold objectives. "
        "Flyers never recharge, so strike early.",
        points_limit=50,
        units=(
            Unit(name="Hailstone", type="bomber", count=3),
            Unit(name="Gust", type="fighter", count=3, call_signs=("Lead", "Wing", "Tail")),
            Unit(name="Ground Crew", type="dog"),
            Unit(name="Puddle Jumpers", type="pup", count=2),
        ),
    ),
)
