from builder.rules._wording import Wording

WORDING = Wording(
    labels={
        "mass": "tonnage",
        "body": "body",
        "armor": "armor",
        "engine": "engine rating",
        "fcs": "FCS",
        "weapons": "weapons",
        "type": "type",
        "size": "size",
        "arcs": "arcs",
        "ammo_mass": "extra ammunition",
        "nickname": "own name",
        "shape": "body shape",
    }
)
