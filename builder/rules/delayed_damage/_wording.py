from builder.rules._wording import Wording

WORDING = Wording(
    labels={
        "orders": "orders a turn",
        "kind": "kind",
        "points": "points",
        "damage_type": "damage type",
        "range": "range",
        "armor": "armor",
        "command": "Command",
        "abilities": "abilities",
        "dial": "dial",
        "attack": "attack",
        "defense": "defense",
        "damage": "damage",
        "speed": "speed",
        "heat_limit": "heat limit",
        "vent": "heat vented a turn",
        "heat_dial": "heat dial",
    },
    entries={"dial": "click", "heat_dial": "heat level"},
)
