"""Ready colour schemes for an army."""

from builder.rules._personal import Colours

SCHEMES = {
    "desert": Colours(main="#c9a66b", trim="#6b4423"),
    "forest": Colours(main="#4f6b3a", trim="#d9c27a"),
    "arctic": Colours(main="#e6ebf0", trim="#3d8fc4"),
    "crimson": Colours(main="#a8232b", trim="#e8dfc8"),
    "navy": Colours(main="#27477d", trim="#e0a92e"),
    "hazard": Colours(main="#f0b81c", trim="#26282c"),
    "night": Colours(main="#3a3547", trim="#3fd0b6"),
}
