"""A Mechstorm pocket card."""

from collections.abc import Iterator

from builder.drawing.mechstorm.icons import unit_icon
from builder.printing._marks import photograph
from builder.printing._pocket_cards.rows import LARGE_TRACK_LINE, Cell, Fact, Row, Section, Unit
from builder.printing._wrapping import DISPLAY, width_of
from builder.printing.mechstorm._types import fault_of, likeness
from builder.printing.order import Damage, Order
from builder.printing.parts import _track_lines, artwork, boxes
from builder.rules.army import Copy
from builder.rules.mechstorm import army as rules
from builder.rules.mechstorm.combat import number_needed
from builder.rules.mechstorm.profiles import PROFILES, Profile

_BOXES_A_LINE, _TAB_WIDTH = 12, 21


def _numbers_needed(profile: Profile) -> Iterator[Row]:
    def row(style: str, height: float, label: str, texts: list[str]) -> Row:
        cells = (Cell(f"pc-target pc-target-{at}", text) for at, text in enumerate(texts, 1))
        return Row(style, height, stock=(Cell("pc-label", label), *cells), follows=style != "pc-targets")

    yield row("pc-targets", 2.7, "", [kind.capitalize() for kind in PROFILES])
    for label, cover in (("Open", False), ("Cover", True)):
        needed = [f"{number_needed(profile, target, cover=cover)}+" for target in PROFILES.values()]
        yield row("pc-needs", 4.2, label, needed)


def _track(key: str, total: int, damage: Damage) -> Iterator[Row]:
    for line in list(_track_lines(total, total - damage.get(key, total), _BOXES_A_LINE, group=6)) or [""]:
        marks = Cell("pc-marks", "" if line else "None", boxes=line)
        yield Row("pc-track large", LARGE_TRACK_LINE, stock=(Cell("pc-label", key.capitalize()), marks))


def unit_of(copy: Copy[rules.Unit], damage: Damage, order: Order[rules.MechstormArmy]) -> Unit:
    profile = copy.unit.profile
    tracks = (*_track("shields", profile.shields, damage), *_track("figures", profile.figures, damage))
    first, *others = profile.actions
    fits = width_of(profile.title.upper(), 6.5, DISPLAY) <= _TAB_WIDTH
    return Unit(
        kind=profile.title if fits else "Missing" if copy.unit.missing else f"Like {profile.kind}",
        subtitle=likeness(copy.unit) or ("" if fits or copy.unit.missing else profile.title),
        points=profile.points(order.army.rulings),
        figures=(
            ("Range", f'{profile.range}"'),
            ("Shots each" if profile.figures > 1 else "Shots", str(profile.shots)),
        ),
        picture=photograph(order.photo_of(copy.unit)) or artwork(unit_icon(profile.kind, order.army.colours)),
        facts=(
            Fact("On the table", boxes=boxes(1, not damage.get("in_reserve", True), marks="○●")),
            Fact("Counter", "it has acted", boxes(1, damage.get("activated", False), marks="○●")),
            Fact("Each activation"),
            Fact("", first),
            *(Fact("", f"or {action[0].lower()}{action[1:]}") for action in others),
        ),
        sections=(
            Section("Damage", tracks, (Cell("pc-aside", "Shields first, then figures"),)),
            Section("Roll needed", tuple(_numbers_needed(profile))),
        ),
        illegal=fault_of(copy.unit),
        destroyed=damage.get("figures") == 0,
    )
