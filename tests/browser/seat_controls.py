"""Every control of a seat's screen that writes: how to reach it, how to use it, and what that means."""

from builder.rules.delayed_damage.army import DelayedDamageArmy
from builder.rules.delayed_damage.samples import KILNWARDEN, LIMPET_CREW
from builder.rules.epishell.army import EpishellArmy
from builder.rules.epishell.hexmap import HexMap, Objective, Plate
from builder.rules.mechstorm.army import MechstormArmy, Unit
from tests.browser import table_controls
from tests.browser.controls import Control, Hex, Typed, button, dice, do, value
from tests.games.boards.full_mech.tables import yard_opening
from tests.games.support import opening_for


def _full_mech():
    weapons = [{"type": "laser", "size": "medium"}, {"type": "missile", "size": "small"}]
    mech = {"name": "Lamp", "count": 2, "mass": 50, "body": 8, "armor": 2, "engine": 4, "weapons": weapons}
    army = {"format": "mechwright/army", "version": 1, "game": "full-mech", "name": "Lamps", "units": [mech]}
    return opening_for(army, army)


def _mechstorm():
    army = MechstormArmy(
        name="Pack", units=[Unit(name=kind, type=kind) for kind in ("wolf", "bomber", "dog")]
    )
    return opening_for(army, army)


def _delayed_damage():
    army = DelayedDamageArmy(name="Crew", units=[dict(KILNWARDEN), dict(LIMPET_CREW)])
    return opening_for(army, army)


YARD = HexMap(
    name="Yard",
    columns=6,
    rows=8,
    plates=(Plate(types=("hostile-1",), hexes=("0406",)),),
    objectives=(Objective(name="Pump", hex="0508"),),
)


def _epishell():
    scout = {"structure": 6, "defense": 15, "movement": 3, "move_bonus": 2, "damage": 2, "range": 8}
    units = [{"name": "Scout", "class": "scout", "count": 2}]
    squad = EpishellArmy.model_validate(
        {"name": "Squad", "squad_size": 2, "catalogue": {"classes": {"scout": scout}}, "units": units}
    )
    return opening_for(squad, squad, setup={"map": YARD.as_json()})


OPENINGS = {
    "full-mech": _full_mech,
    "mechstorm": _mechstorm,
    "delayed-damage": _delayed_damage,
    "epishell": _epishell,
    table_controls.OPENING: yard_opening,
}
# For each game, a correction that leaves every entry below possible.
CORRECTIONS = {
    "full-mech": {"set:units.B2.armor.0": 1},
    "mechstorm": {"set:units.B3.shields": 1},
    "delayed-damage": {"set:units.B2.tokens": 1},
    "epishell": {"set:units.B2.structure": 5},
}
AGREE = "#pad [data-agree]"

FIRST = (do("initiative", first="A"),)
ACTIVE = (*FIRST, do("activate", unit="A1"))
SHOT = do("attack", unit="A1", target="B1", distance=12, weapons=[1])
CHECK_DUE = (*ACTIVE, SHOT | {"dice": [6, 1, 6, 6, 1]})
ON_TABLE = (do("draw", card="2S"), do("move", unit="B1"), do("draw", card="2H"), do("move", unit="A1"))
ACE = (*ON_TABLE, do("draw", card="JOKER"), do("draw", card="AH"))
MOVING = (do("start", dice=[1, 1]),)
ATTACKING = (*MOVING, do("next"), do("next"))
DEPLOYED = (do("ready", side="A"), do("ready", side="B"))
COUNTDOWN = (*DEPLOYED, do("allot", side="A", fire="A1", move="A2"), do("allot", side="B", fire="B1"))


def _controls(game, *rows):
    return [Control(form, game, *rest) for form, *rest in rows]


def _unit(unit):
    return f"#ms-choice-{unit}"


_OBJECTIVES = "#ms-objectives > summary"
_TARGET_B2 = "#ep-aim a:has-text('B2')"

CONTROLS = [
    *_controls(
        "full-mech",
        ("fm-roll-off", (), (), (button("roll_off"), *dice(2, 5)), do("roll_off", dice=[2, 5])),
        ("fm-first", (), (), (value("first", "B"),), do("initiative", first="B")),
        (
            "fm-choose",
            (do("roll_off", dice=[5, 2]),),
            (),
            (value("first", "A"),),
            do("initiative", first="A"),
        ),
        (
            "fm-move",
            FIRST,
            (value("unit", "A2"), value("move", "run"), Typed("#fm-exact-inches", "2.5")),
            (button("activate"),),
            do("activate", unit="A2", move="run", inches=2.5),
        ),
        (
            "fm-attack",
            ACTIVE,
            (value("target", "B2"), value("weapons", 2)),
            (button("attack"), *dice(4, 1)),
            SHOT | {"target": "B2", "dice": [4, 1]},
        ),
        ("fm-done", ACTIVE, (), (button("done"),), do("done", unit="A1")),
        ("fm-finish", (*ACTIVE, SHOT | {"dice": [1, 1]}), (), (button("done"),), do("done", unit="A1")),
        (
            "fm-threshold",
            CHECK_DUE,
            (),
            (
                button("threshold"),
                "#pad [data-outcome]",
                "#pad label:has-text('Engine is lost')",
                "#pad form .primary",
            ),
            do("threshold", unit="B1", outcome=[0, 0, 0, 1, 0, 0, 0]),
        ),
    ),
    *_controls(
        "mechstorm",
        (
            "ms-table",
            (),
            (Typed("#ms-width", "6"),),
            ("#ms-table button:has-text('Use these')",),
            do("battlefield", width=6, depth=3),
        ),
        ("ms-roll-off", (), (), (button("roll-off"), *dice(5, 2)), do("roll-off", dice=[5, 2])),
        (
            "ms-edge",
            (do("roll-off", dice=[5, 2]),),
            (),
            (value("edge", "east"),),
            do("edge", side="A", edge="east"),
        ),
        ("ms-draw", ON_TABLE, (), (button("draw"), "#pad [data-card='KH']"), do("draw", card="KH")),
        ("ms-gamble-or-pass", ACE, (), (button("gamble"), *dice(5)), do("gamble", dice=[5])),
        ("ms-gamble-or-pass", ACE, (), (button("pass"),), do("pass")),
        ("ms-activation", ACE, (_unit("A3"),), (button("move"),), do("move", unit="A3")),
        ("ms-activation", ACE, (_unit("A1"),), (button("jump"),), do("jump", unit="A1")),
        (
            "ms-activation",
            ACE,
            (_unit("A1"),),
            (button("recharge"), *dice(2)),
            do("recharge", unit="A1", dice=[2]),
        ),
        (
            "ms-activation",
            ACE,
            (_unit("A1"), "#screen [name=cover]"),
            (button("shoot"), *dice(2, 6, 1)),
            do("shoot", unit="A1", target="B1", cover=True, dice=[2, 6, 1]),
        ),
        (
            "ms-activation",
            ACE,
            (_unit("A2"), value("attack", "bomb"), value("targets", "B1")),
            (button("bomb"), *dice(3)),
            do("bomb", unit="A2", targets=["B1"], dice=[3]),
        ),
        (
            "ms-marking",
            ACE,
            (_OBJECTIVES, value("holder", "B")),
            (value("square", "B-2"),),
            do("objective", square="B-2", holder="B"),
        ),
        ("ms-ending", ACE, (_OBJECTIVES,), (button("end"), AGREE), do("end")),
        ("ms-shuffle", ACE, (_OBJECTIVES, "#ms-more > summary"), (button("shuffle"),), do("shuffle")),
        ("undo", ACE, (), (button("undo"),), do("undo")),
        (
            "note",
            ACE,
            ("#note-tool > summary", Typed("#note-text", "Ruin")),
            (button("note"),),
            do("note", text="Ruin"),
        ),
        (
            "correct-",
            ACE,
            (
                "#correct-tool > summary",
                Typed("#correcting-what", "B1"),
                Typed("[name='set:units.B1.shields']", "2"),
            ),
            (button("correct"),),
            do("correct", values={"units.B1.shields": 2}),
        ),
        (
            "boxes-",
            ACE,
            ("button[data-boxes=B3]",),
            ("[aria-label='Figures, box 2 of 3']",),
            do("correct", values={"units.B3.figures": 1}),
        ),
        ("end", ACE, ("#end-tool > summary",), (value("winner", "A"), AGREE), do("end", winner="A")),
        ("concede", ACE, ("#end-tool > summary",), ("#concede button", AGREE), do("concede", side="A")),
    ),
    *_controls(
        "delayed-damage",
        ("dd-start", (), (), (button("start"), *dice(4, 2)), do("start", dice=[4, 2])),
        ("dd-move", MOVING, (), ("#dd-move-A2",), do("move", unit="A2")),
        ("dd-next", MOVING, (), (button("next"),), do("next")),
        (
            "dd-attack",
            ATTACKING,
            (value("target", "B2"),),
            ("#dd-roll", *dice(1, 4, 2, 3)),
            do("roll", unit="A1", target="B2", dice=[1, 4, 2, 3]),
        ),
        (
            "dd-resolve",
            (*ATTACKING, do("roll", unit="A1", target="B1", dice=[2] * 4)),
            (Typed("#dd-adjust", "1"),),
            ("#dd-heat-1",),
            do("resolve", unit="A1", heat=1, adjust=1),
        ),
        (
            "dd-any-order",
            ATTACKING,
            ("#dd-out-of-turn > summary", Typed("#dd-any-unit", "A2")),
            ("#dd-any-order [value=move]", AGREE),
            do("move", unit="A2", out_of_turn=True),
        ),
    ),
    *_controls(
        "epishell",
        ("ep-step", (), (value("unit", "A2"),), (Hex("0108"),), do("deploy", unit="A2", to="0108")),
        ("ep-ready", (), (), (button("ready"),), do("ready", side="A")),
        (
            "ep-allot-",
            DEPLOYED,
            (value("order-A2", "fire"),),
            (button("allot"),),
            do("allot", side="A", move=["A1"], fire=["A2"]),
        ),
        ("ep-step", COUNTDOWN, (), (Hex("0507"),), do("move", unit="A1", to="0507")),
        ("ep-step", COUNTDOWN, (), (value("turn", "left"),), do("move", unit="A1", facing="NW")),
        ("ep-risk", COUNTDOWN, (Hex("0406"),), ("#ep-risk button",), do("move", unit="A1", to="0406")),
        (
            "ep-fire",
            COUNTDOWN,
            (_TARGET_B2,),
            (button("fire"), *dice(12, 1, 5)),
            do("fire", unit="A1", target="B2", dice=[12, 1, 5]),
        ),
        (
            "ep-weapons",
            COUNTDOWN,
            (_TARGET_B2,),
            ("#ep-weapons button", *dice(3, 2, 1)),
            do("fire", unit="A1", target="B2", dice=[3, 2, 1]),
        ),
        ("ep-done", COUNTDOWN, (), (button("done"),), do("done", unit="A1")),
        ("ep-objective-", COUNTDOWN, (), (value("holder", "B"),), do("hold", objective=1, holder="B")),
    ),
    *table_controls.CONTROLS,
]
