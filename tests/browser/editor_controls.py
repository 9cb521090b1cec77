"""Every kind of control that an editor has, with what a player means by it.

An operation is listed under the class that defines it. `meant` edits the record's JSON as one use would.
"""

from collections.abc import Callable
from dataclasses import dataclass

from playwright.sync_api import expect

from builder.forms._colours import SCHEMES
from builder.forms.design_army import OFFERS_SHOWN
from builder.models.stowing import stow
from builder.rules.epishell.catalogue import starter_set
from builder.rules.full_mech.samples import DESIGNS
from builder.rules.records import Record
from tests.browser.editing import CARD, CATALOGUE, LANCE, MAP, MECH, PACK, SQUAD, button, saved, settled
from tests.browser.epishell import point_of
from tests.browser.fingers import tap
from tests.house_rules import CLUB_RULES, STORM_RULES
from tests.pages import stored

# These save nothing in the editor, but for a photograph's, which test_photos.py takes through their faults.
OTHERS = {"file", "button id_photo-remove", "save", "zoom", "button to another page", "button fill-find"}

# By game: the kinds of item that it has no sample of.
UNSAMPLED = {"full-mech": (CLUB_RULES,), "mechstorm": (STORM_RULES,)}


@dataclass(frozen=True)
class Control:
    record: Record
    find: Callable
    """Gives the locator to use, from the page."""
    meant: Callable = lambda data: None
    use: Callable | None = None
    """Takes that locator. Without it, the control is tapped."""
    prepare: Callable = lambda page, item: None
    repeats: bool = False
    """Whether a quick second tap counts too."""
    shows: str = ""
    """A selector of what must be on the page afterwards."""
    new_designs: int = 0
    is_answer: bool = False
    """Whether it answers the question about another device's change."""

    @property
    def only_looks(self):
        """Whether it changes nothing that is stored, and so just follows another device's change."""
        return self.meant is Control.meant


def named(name):
    return lambda page: button(page, name).first


def css(selector):
    return lambda page: page.locator(selector).first


def sets(**values):
    return lambda data: data.update(values)


def adds(group, row, place=99):
    return lambda data: data[group].insert(place, row)


def changes(group, place, **values):
    return lambda data: data[group][place].update(values)


def one_more(place):
    return lambda data: data["units"][place].update(count=data["units"][place]["count"] + 1)


def moves(group, name, step):
    def move(data):
        place = next(n for n, row in enumerate(data[group]) if name in row.values())
        data[group].insert(max(0, place + step), data[group].pop(place))

    return move


def types(text):
    return lambda field: field.fill(text)


def row_buttons(owner, record, group, nouns, names, renamed=None, prepare=Control.prepare):
    """`nouns` are what the buttons call the three rows, and `names` are values that tell them apart."""
    copy = {**record.as_json()[group][1], **(renamed or {})}
    verbs = {
        "up": (f"Move {nouns[2]} up", moves(group, names[2], -1)),
        "down": (f"Move {nouns[0]} down", moves(group, names[0], 1)),
        "copy": (f"Copy {nouns[1]}", adds(group, copy, 2)),
        "remove": (f"Remove {nouns[1]}", lambda data: data[group].pop(1)),
    }
    return {
        f"{owner}.row {verb}": Control(record, named(name), meant, prepare=prepare, repeats="Move" in name)
        for verb, (name, meant) in verbs.items()
    }


def open_panels(page, item):
    page.locator("#editor details").evaluate_all("all => all.forEach((each) => (each.open = true))")


def open_picker(page, item):
    tap(button(page, "Add equipment"))
    expect(button(page, "Close the catalogue")).to_be_visible()


def find_loadout(page, item):
    tap(button(page, "Find the best loadout"))
    expect(button(page, "Add these")).to_be_visible()


def take_loadout(page, item):
    find_loadout(page, item)
    tap(button(page, "Add these"))
    expect(page.locator(".weapon")).to_have_count(2)
    saved(page)


def with_history(undone):
    """Armor has gone from 20 to 21, 22 and 23, and some of that is undone."""

    def prepare(page, item):
        for armor in (21, 22, 23):
            item.commit(item.content.but(armor=armor), item.revision)
        for _ in range(undone):
            item.undo(item.revision)
        page.reload()

    return prepare


def clash(page, item):
    item.commit(item.content.but(engine=3), item.revision)
    page.locator("#id_armor").fill("22")
    expect(button(page, "Keep mine")).to_be_visible()
    assert (settled(page), stored(item).armor) == ("conflict", 20)


def armor_by(step):
    return lambda data: data.update(armor=data["armor"] + step)


class Hex:
    """As much of a locator as a finger needs."""

    def __init__(self, page, name):
        self.page, self.name = page, name

    def bounding_box(self):
        x, y = point_of(self.page, self.name)
        return {"x": x, "y": y, "width": 0, "height": 0}

    def tap(self, trial=False):
        if not trial:
            self.page.touchscreen.tap(*point_of(self.page, self.name))


PIECES = [piece.name for piece in CATALOGUE.equipment]
TON_SPARE = MECH.but(body=11, armor=34, weapons=MECH.weapons[1:2])
SMALL_LASER = {"type": "laser", "size": "small"}
CLICK = CARD.dial[0].as_json()
WORN = [
    {"attack": 10 - n // 2, "defense": 20 - n // 2, "damage": 3 - n // 4, "speed": speed}
    for n, speed in enumerate((8, 8, 7, 7, 6, 5, 5, 4))
]


def enlists_stock(data):
    if len(data["units"]) == 1:
        data["units"].append({**DESIGNS[0].as_json(), "count": 0})
    one_more(1)(data)


def opens(panel):
    return lambda page, item: tap(page.locator(f"{panel} > summary"))


def ask_to_fill(page, item):
    tap(button(page, "Fill the last"))
    expect(page.locator("#filler-1")).to_be_visible()


def with_many_designs(page, item):
    for number in range(2 * OFFERS_SHOWN):
        stow(item.hangar, MECH.but(name=f"Mule {number}"))
    page.reload()


def open_titan(page, item):
    tap(page.locator("#entries-3-toggle"))
    expect(button(page, "Put all back")).to_be_visible()


PAINTED = PACK.but(colours=SCHEMES["navy"])
ROOM_FOR_PUPS = PACK.but(points_limit=36)
TITANS_CHEAPER = STORM_RULES.but(types=STORM_RULES.types[:1])

CONTROLS = {
    "text": Control(SQUAD, css("#id_units-0-name"), changes("units", 0, name="Żuraw"), types("Żuraw")),
    "number": Control(MECH, css("#id_armor"), sets(armor=24), types("24")),
    "textarea": Control(CARD, css("#id_abilities"), sets(abilities="Two\nlines"), types("Two\nlines")),
    "search": Control(LANCE, css("#id_find"), use=types("zzz"), shows="text=Nothing has that name"),
    "select": Control(
        PACK,
        css("#id_units-1-type"),
        changes("units", 1, type="wolf"),
        lambda menu: menu.select_option("wolf"),
    ),
    "checkbox": Control(
        CARD, css("#id_command"), lambda data: data.update(command=not data["command"]), repeats=True
    ),
    "radio": Control(CARD, css("[name=damage_type][value=melee]"), sets(damage_type="melee")),
    "stepper": Control(MECH, named("Armor: more"), armor_by(1), repeats=True),
    "undo": Control(MECH, css("#undo"), armor_by(-1), prepare=with_history(0), repeats=True),
    "redo": Control(MECH, css("#redo"), armor_by(1), prepare=with_history(3), repeats=True),
    "overwrite": Control(
        MECH,
        named("Keep mine"),
        lambda data: data.update(MECH.but(armor=22).as_json()),
        prepare=clash,
        is_answer=True,
    ),
    "reload": Control(MECH, named("Load the other"), prepare=clash, is_answer=True),
    "Designer.mount": Control(MECH, named("Add Small laser"), adds("weapons", SMALL_LASER), repeats=True),
    "Designer.suggest": Control(MECH.but(body=5), named("Use these"), sets(body=10, armor=20)),
    "Designer.loadout": Control(
        TON_SPARE, named("Add these"), adds("weapons", SMALL_LASER), prepare=find_loadout
    ),
    "Designer.loadout back": Control(
        TON_SPARE, named("Take them off"), lambda data: data["weapons"].pop(), prepare=take_loadout
    ),
    **row_buttons("ArmyEditor", PACK, "units", ["titan", "dog", "pup"], ["titan", "dog", "pup"]),
    "DesignArmyEditor.enlist": Control(LANCE, named("Add Mule"), one_more(0), repeats=True),
    "DesignArmyEditor.stock": Control(LANCE, named(f"Add {DESIGNS[0].name}"), enlists_stock, repeats=True),
    "DesignArmyEditor.page": Control(
        LANCE, named("More mechs"), prepare=with_many_designs, shows="#offers-earlier:not([aria-disabled])"
    ),
    "FillingEditor.fill": Control(ROOM_FOR_PUPS, named("Fill the last 6 points"), shows="#filler-1"),
    "FillingEditor.take": Control(
        ROOM_FOR_PUPS, named("2×"), lambda data: data["units"][2].update(count=3), prepare=ask_to_fill
    ),
    "ArmyEditor.paint": Control(
        PACK, named("Navy"), sets(colours=PAINTED.colours), prepare=opens("#colours")
    ),
    "color of a painted army": Control(
        PAINTED,
        css("#id_trim_colour"),
        lambda data: data["colours"].update(trim="#00ff00"),
        types("#00ff00"),
        prepare=opens("#colours"),
    ),
    "select that redraws": Control(
        PACK.but(units=[{"name": "Dogs", "type": "dog"}]),
        css("#id_units-0-type"),
        changes("units", 0, type="wolf", name="Wolf"),
        lambda menu: menu.select_option("wolf"),
    ),
    "MechstormArmyEditor.add": Control(PACK, named("Add Pups"), one_more(2), repeats=True),
    "SquadEditor.add": Control(
        SQUAD, named("Add Escort"), adds("units", {"name": "Escort", "class": "escort"})
    ),
    "SquadEditor.pick": Control(SQUAD, named("Add equipment"), shows="text=Close the catalogue"),
    "SquadEditor.equip": Control(
        SQUAD,
        css(".offer:has-text('Shear blade')"),
        changes("units", 0, equipment=["Reflex sight", "Shear blade"]),
        prepare=open_picker,
    ),
    "SquadEditor.unequip": Control(
        SQUAD.but(units=[SQUAD.units[0].but(equipment=["Reflex sight", "Shear blade"])]),
        named("Take off Reflex sight"),
        changes("units", 0, equipment=["Shear blade"]),
    ),
    "SquadEditor.own_catalogue": Control(
        SQUAD,
        named("Make my own copy"),
        sets(catalogue=starter_set().but(name="My catalogue", notes="").as_json()),
        new_designs=1,
    ),
    "CardEditor.step": Control(
        CARD, named("step down from click 1"), adds("dial", {key: CLICK[key] - 1 for key in CLICK}, 1)
    ),
    "CardEditor.append": Control(
        CARD,
        css("#id_dial-2-attack"),
        adds("dial", CARD.dial[2].as_json()),
        lambda cell: cell.press("Enter"),
    ),
    "CardEditor.wear": Control(CARD, named("Fill the dial"), sets(dial=WORN)),
    "CardEditor.heat": Control(CARD, named("Add a heat level"), adds("heat_dial", {})),
    "CatalogueEditor.add": Control(
        CATALOGUE, named("Add other equipment"), adds("equipment", {"name": "New gear", "weight": 1})
    ),
    **row_buttons(
        "CatalogueEditor", CATALOGUE, "equipment", PIECES, PIECES, {"name": f"{PIECES[1]} 2"}, open_panels
    ),
    "HouseRulesEditor.open": Control(TITANS_CHEAPER, css("#entries-0-toggle"), shows="#id_entries-0-cost"),
    "HouseRulesEditor.add": Control(
        TITANS_CHEAPER, css("#add-entry"), adds("types", {"type": "pups-2", "like": "pup", "title": "Pups 2"})
    ),
    "HouseRulesEditor.reset": Control(
        TITANS_CHEAPER, named("Put “Cost” back"), sets(types=[]), prepare=open_titan
    ),
    "MapEditor.plate": Control(MAP, css("#plate-hostile-1"), adds("plates", {"types": ["hostile-1"]})),
    "MapEditor.objective": Control(
        MAP, named("New objective"), adds("objectives", {"name": "Objective 1", "hex": "0808"})
    ),
    "MapEditor.brush": Control(MAP, named("Work on plate 2"), shows="#brush:has([value=plates-1]:checked)"),
    "MapEditor.stroke": Control(
        MAP, lambda page: Hex(page, "0505"), changes("plates", 0, hexes=["0303", "0505"])
    ),
}
