"""What differs between two catalogues, and between the figures that they give one Epishell."""

from collections.abc import Hashable

from builder.rules._house_rules import Described, Difference, _difference
from builder.rules.epishell._wording import WORDING
from builder.rules.epishell.catalogue import Catalogue
from builder.rules.epishell.shell import Shell, profile_of
from builder.rules.records import Record


def _figures(record: Record, parent: str) -> dict[str, str]:
    return {WORDING.label(parent, key) or key: str(value) for key, value in record if key != "name"}


def _described(catalogue: Catalogue) -> dict[Hashable, Described]:
    classes = {name: Described(name.capitalize(), _figures(frame, name)) for name, frame in catalogue.classes}
    pieces = {
        ("equipment", piece.name): Described(piece.name, _figures(piece, "equipment"))
        for piece in catalogue.equipment
    }
    return dict((*classes.items(), *pieces.items()))


def _in_short(piece: Described | None) -> Described | None:
    return piece and Described(piece.title, {key: each for key, each in piece.figures.items() if each != "0"})


def catalogue_differences(earlier: Catalogue, later: Catalogue) -> list[Difference]:
    before, after = _described(earlier), _described(later)
    pairs = ((before.get(key), after.get(key)) for key in {**after, **before})
    return [
        _difference(old, new) if old and new else _difference(_in_short(old), _in_short(new))
        for old, new in pairs
        if old != new
    ]


def _fitted(shell: Shell, catalogue: Catalogue) -> Described:
    profile = profile_of(shell, catalogue)
    figures = {
        "load": profile.load,
        "capacity": profile.capacity,
        "countdown": profile.countdown,
        "structure": profile.structure,
        "defense": profile.defense,
        "MOVE points": profile.move_points,
        "FIRE points": profile.fire_points,
        **({} if profile.weapons else {"dice": profile.modifier}),
    }
    for weapon in profile.weapons:
        shot = {"damage": weapon.damage, "range": weapon.range, "dice": weapon.modifier}
        figures |= {f"{weapon.name} {key}": each for key, each in shot.items()}
    return Described(shell.name, {label: str(each) for label, each in figures.items()})


def shell_difference(shell: Shell, earlier: Catalogue, later: Catalogue) -> Difference:
    return _difference(_fitted(shell, earlier), _fitted(shell, later))
