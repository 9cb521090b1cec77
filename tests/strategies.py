"""Generated armies of all four games, with awkward text in every field."""

from hypothesis import strategies as st

from builder.rules.delayed_damage import card
from builder.rules.epishell.catalogue import CLASS_NAMES
from builder.rules.epishell.shell import TRAITS
from builder.rules.full_mech import weapons
from builder.rules.full_mech.mech import SHAPES
from builder.rules.mechstorm.profiles import PROFILES
from builder.rules.table import GAMES

AWKWARD = [*"=+-@'\",;|\t #Żж漢7<[*", "_x000D_", "none", "Total", "sep=;", "\xa0", "\u2028"]
labels = st.lists(st.sampled_from(AWKWARD), max_size=5).map("".join)
names = labels.filter(str.strip)
notes = st.lists(st.sampled_from([*AWKWARD, "\n", "\r\n", "\r"]), max_size=6).map("".join)
photos = st.sampled_from(["", "", "0123456789abcdef" * 2])
colours = st.none() | st.fixed_dictionaries(
    dict.fromkeys(("main", "trim"), st.sampled_from(["#000000", "#e0a21b"]))
)
listed = {
    "name": names,
    "count": st.integers(1, 9),
    "call_signs": st.lists(labels, max_size=3),
    "personal": st.fixed_dictionaries(
        {}, optional={"photo": photos, "pilots": st.lists(labels, max_size=3), "notes": notes}
    ),
}


@st.composite
def mounts(draw):
    kind = draw(st.sampled_from(weapons.TYPES))
    return {
        "type": kind,
        "size": draw(st.sampled_from(weapons.SIZES)),
        "arcs": draw(st.lists(st.sampled_from(weapons.ARCS), min_size=1, unique=True)),
        "ammo_mass": 0 if kind == "laser" else draw(st.integers(0, 200)),
        "nickname": draw(st.just("") | labels)[:30],
    }


def _dials(low, **sizes):
    return st.lists(st.fixed_dictionaries(dict.fromkeys(card.FIGURES, st.integers(low, 99))), **sizes)


MECH = {
    **listed,
    **dict.fromkeys(("mass", "body", "fcs"), st.integers(1, 200)),
    **dict.fromkeys(("armor", "engine"), st.integers(0, 20)),
    "weapons": st.lists(mounts(), max_size=3).map(lambda found: found + found[-1:] + found[:1]),
    "shape": st.sampled_from([None, *SHAPES]),
    "photo": photos,
    "notes": notes,
}
CARD = {
    **listed,
    **dict.fromkeys(("range", "armor"), st.integers(0, 99)),
    **dict.fromkeys(("heat_limit", "vent"), st.integers(1, 20)),
    "kind": st.sampled_from(card.KINDS),
    "points": st.integers(0, card.MOST_POINTS),
    "damage_type": st.sampled_from(card.DAMAGE_TYPES),
    "command": st.booleans(),
    "abilities": notes,
    "photo": photos,
    "notes": notes,
    "dial": _dials(0, min_size=1, max_size=3),
    "heat_dial": _dials(-99, max_size=3),
}
_PIECES = ["=Lance <b>", "Щит, heavy"]
_SHELL = {
    **listed,
    "class": st.sampled_from(CLASS_NAMES),
    "equipment": st.lists(st.sampled_from(_PIECES), max_size=3),
    "pilot": st.fixed_dictionaries(
        {"name": labels, "traits": st.fixed_dictionaries(dict.fromkeys(TRAITS, st.integers(-3, 3)))}
    ),
}
_catalogues = st.integers(0, 9).map(
    lambda weight: {
        "classes": {"scout": {"capacity": weight}},
        "equipment": [{"name": name, "weight": weight} for name in _PIECES],
    }
)


def _armies(key, unit, **more):
    game = GAMES[key]
    rulings = {s.key: st.sampled_from([o.value for o in s.options]) for s in game.rulings.switches()}
    keys = {
        "name": names,
        "notes": notes,
        "colours": colours,
        "rulings": st.fixed_dictionaries(rulings),
        **more,
    }
    if game.has_points:
        keys["points_limit"] = st.none() | st.integers(0, 10**6)
    units = st.lists(st.fixed_dictionaries(unit), max_size=3)
    return st.fixed_dictionaries({**keys, "units": units}).map(game.army.model_validate)


ARMIES = {
    "full-mech": _armies("full-mech", MECH),
    "mechstorm": _armies("mechstorm", {**listed, "type": st.sampled_from(list(PROFILES))}),
    "delayed-damage": _armies("delayed-damage", CARD, orders=st.integers(1, 200)),
    "epishell": _armies("epishell", _SHELL, squad_size=st.integers(1, 9), catalogue=_catalogues),
}


def without_photos(army):
    """As it comes back from a spreadsheet or a text."""
    units = [{**unit.as_json(), "personal": unit.personal.but(photo="")} for unit in army.units]
    return army.but(units=[{key: value for key, value in unit.items() if key != "photo"} for unit in units])


json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner, max_size=3),
    max_leaves=4,
)


@st.composite
def damaged(draw, document):
    """The JSON with one value, at any depth, replaced by garbage or taken out."""
    if not (isinstance(document, dict | list) and document) or draw(st.integers(0, 9)) == 9:
        return draw(json_values)
    copy = document.copy()
    key = draw(st.sampled_from(list(copy) if isinstance(copy, dict) else range(len(copy))))
    if draw(st.integers(0, 9)) == 9:
        del copy[key]
    else:
        copy[key] = draw(damaged(copy[key]))
    return copy
