from builder.rules.epishell.army import EpishellArmy
from builder.rules.epishell.catalogue import starter_set
from builder.rules.epishell.scenarios import SCENARIOS
from builder.rules.epishell.shell import Shell


def _shell(name: str, shell_class: str, pilot: str, traits: tuple[int, int, int], *equipment: str) -> Shell:
    reflex, aim, grit = traits
    return Shell.model_validate(
        {
            "name": name,
            "class": shell_class,
            "equipment": equipment,
            "pilot": {"name": pilot, "traits": {"reflex": reflex, "aim": aim, "grit": grit}},
        }
    )


DESIGNS = (starter_set(), *SCENARIOS)

ARMIES = (
    EpishellArmy(
        name="Lamplighters",
        notes="One of each class. Vesper fires from cover while the others walk up the middle, and Wick "
        "goes round the side to finish whatever is hurt.",
        units=(
            _shell("Wick", "scout", "Sparks", (-3, 1, 2), "Scatter gun", "Sprint actuators"),
            _shell(
                "Brazier",
                "assault",
                "Old Smoke",
                (-3, 1, 2),
                "Rotary cannon",
                "Fire director",
                "Sprint actuators",
            ),
            _shell("Vesper", "marksman", "Owl", (-3, 3, 0), "Rail lance"),
            _shell(
                "Sconce",
                "escort",
                "Mother Hen",
                (-2, 1, 1),
                "Scatter gun",
                "Sprint actuators",
                "Ablative skin",
            ),
        ),
    ),
    EpishellArmy(
        name="Breakwater Company",
        notes="Built to close in. Give MOVE to Skerry and Seawall until they arrive, and keep the enemy "
        "busy with the other two.",
        units=(
            _shell("Skerry", "scout", "Minnow", (0, 0, 0), "Shear blade", "Ghost emitter", "Ablative skin"),
            _shell(
                "Seawall", "assault", "Barnacle", (-1, 0, 1), "Pile driver", "Scatter gun", "Sprint actuators"
            ),
            _shell(
                "Beacon",
                "marksman",
                "Longshore",
                (1, 1, -2),
                "Siege mortar",
                "Thermal scope",
                "Fire director",
            ),
            _shell("Bollard", "escort", "Ballast", (-2, 1, 1), "Seeker pod", "Ghost emitter"),
        ),
    ),
)
