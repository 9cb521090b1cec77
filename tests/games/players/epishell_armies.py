"""Varied squads and maps of The Epishell Wars, each from a seed."""

from random import Random

from builder.rules.epishell.army import GAME, EpishellArmy
from builder.rules.epishell.catalogue import CLASS_NAMES, starter_set
from builder.rules.epishell.hexes import distance, hex_at
from builder.rules.epishell.hexmap import EDGES, TERRAINS, HexMap
from builder.rules.epishell.rulings import EpishellRulings
from games.files.opening import Opening
from games.referees.epishell.state import EpishellSetup


def _unit(number, chance):
    shell_class = chance.choice(CLASS_NAMES)
    room, carried = starter_set().classes.of(shell_class).capacity, []
    while fitting := [
        piece for piece in starter_set().equipment if piece.weight <= room and (carried or piece.is_weapon)
    ]:
        carried.append(chance.choice(fitting))
        room -= carried[-1].weight
        if not room or chance.random() < 0.1:
            break
    reflex = chance.randint(-3, 3)
    aim = chance.randint(max(-1, -3 - reflex), min(3, 3 - reflex))
    return {
        "name": f"{shell_class.capitalize()} {number}",
        "class": shell_class,
        "equipment": [piece.name for piece in carried],
        "pilot": {"traits": {"reflex": reflex, "aim": aim, "grit": -reflex - aim}},
    }


def army_from(seed, size=4):
    """A legal squad from the starter set."""
    chance = Random(f"squad {seed}")
    units = [_unit(number, chance) for number in range(1, size + 1)]
    return EpishellArmy.model_validate({"name": f"Squad {seed}", "squad_size": size, "units": units})


def map_from(seed):
    """A map with a Circuit limit, and room for 8 a side. It is not always fair to both."""
    chance = Random(f"map {seed}")
    columns, rows = chance.randint(8, 20), chance.randint(8, 20)
    hexes = [hex_at(column, row) for column in range(1, columns + 1) for row in range(1, rows + 1)]
    first = chance.randrange(4)
    second = (first + chance.choice((2, 2, 2, 2, 1, 3))) % 4

    def plate():
        centre, radius = chance.choice(hexes), chance.choice((1, 1, 2))
        return {
            "types": chance.sample(TERRAINS, chance.choice((1, 1, 1, 2))),
            "hexes": [name for name in hexes if distance(centre, name) <= radius and chance.random() < 0.85],
        }

    goals = chance.sample(hexes, chance.choice((0, 0, 0, 1, 3, 4, 5)))
    return HexMap.model_validate(
        {
            "name": f"Map {seed}",
            "columns": columns,
            "rows": rows,
            "start_a": {"edge": EDGES[first], "depth": chance.randint(1, 3)},
            "start_b": {"edge": EDGES[second], "depth": chance.randint(2, 3)},
            "plates": [plate() for _ in range(chance.randint(0, len(hexes) // 20))],
            "obscure": chance.randint(1, 5),
            "hostile_2": {"name": "Acid", "damage": chance.choice((2, 2, 3, 5))},
            "objectives": [{"name": f"Beacon {n}", "hex": name} for n, name in enumerate(goals, 1)],
            "circuit_limit": chance.randint(6, 10) if goals else chance.randint(10, 16),
            "decided_by": "objectives" if goals and chance.random() < 0.8 else "units",
        }
    )


def opening_of(first, second, hexmap, **rulings):
    armies, names = {"A": first, "B": second}, {"A": "Ada", "B": "Bo"}
    return Opening(GAME, names, armies, EpishellRulings(**rulings), EpishellSetup(map=hexmap))
