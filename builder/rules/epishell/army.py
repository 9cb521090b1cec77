from collections import Counter
from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from builder.rules import limits
from builder.rules._phrases import counted
from builder.rules.army import Army, Report, UnitReport
from builder.rules.epishell.catalogue import Catalogue, starter_set
from builder.rules.epishell.faults import fault
from builder.rules.epishell.rulings import DEFAULT_RULINGS, EpishellRulings
from builder.rules.epishell.shell import MOST_PIECES, Profile, Shell, profile_of, signed
from builder.rules.game import Game, Words
from builder.rules.problems import Fix, Problem
from builder.rules.records import Name, whole

USUAL_SIZE = 4


def _problems(shell: Shell, profile: Profile) -> tuple[Problem, ...]:
    found = []
    if (over := profile.load - profile.capacity) > 0:
        message = f"{over} over capacity: it carries {profile.load}, and its class takes {profile.capacity}."
        found.append(Problem("error", "over-capacity", message, "equipment"))
    for name in dict.fromkeys(profile.missing):
        message = f"“{name}” is not in this squad's catalogue."
        found.append(Problem("error", "missing-equipment", message, "equipment"))
    if total := shell.pilot.traits.total:
        remedy = f"Take {total} off." if total > 0 else f"Add {-total}."
        message = f"The pilot's traits add up to {signed(total)}, not zero. {remedy}"
        found.append(Problem("error", "traits-not-zero-sum", message, "pilot.traits"))
    return tuple(found)


def loadout_of(shell: Shell) -> str:
    return ", ".join(name if n == 1 else f"{n}× {name}" for name, n in Counter(shell.equipment).items())


def report_on(shell: Shell, catalogue: Catalogue) -> UnitReport:
    profile = profile_of(shell, catalogue)
    summary = (
        f"{shell.shell_class.capitalize()} · load {profile.load} of {profile.capacity} · "
        f"{profile.main_modifier} · countdown {profile.countdown} · "
        f"MOVE {profile.move_points}, FIRE {profile.fire_points}"
    )
    facts = {"class": shell.shell_class, "load": profile.load, "capacity": profile.capacity}
    return UnitReport(shell.name, None, _problems(shell, profile), summary, loadout_of(shell), facts)


class EpishellArmy(Army[Shell]):
    game: Literal["epishell"] = "epishell"
    rulings: EpishellRulings = DEFAULT_RULINGS
    squad_size: Annotated[int, whole(1, limits.UNITS_AN_ARMY)] = USUAL_SIZE
    catalogue: Catalogue = Field(default_factory=starter_set)
    missing_equipment: Annotated[tuple[Name, ...], Field(max_length=limits.UNITS_AN_ARMY * MOST_PIECES)] = ()
    """Pieces that the catalogue has lost. Owning up to them is what tells them from a typing mistake."""

    @classmethod
    def from_stored(cls, data: dict[str, Any]) -> Self:
        """A stored squad outlives any change to its catalogue: it opens, and is not legal."""
        catalogue = Catalogue.model_validate(data.get("catalogue", starter_set()))
        known = catalogue.pieces()
        carried = (name for unit in data.get("units", ()) for name in dict(unit).get("equipment", ()))
        missing = sorted({name for name in carried if name not in known})
        return cls.model_validate({**data, "catalogue": catalogue, "missing_equipment": missing})

    @model_validator(mode="after")
    def _equipment_is_known(self) -> Self:
        known = {*self.catalogue.pieces(), *self.missing_equipment}
        for number, unit in enumerate(self.units):
            for index, name in enumerate(unit.equipment):
                if name not in known:
                    raise fault(("units", number, "equipment", index), f'"{name}" is not in the catalogue')
        return self

    def profile(self, shell: Shell) -> Profile:
        return profile_of(shell, self.catalogue)

    def extras(self) -> tuple[str, ...]:
        return (f"squad of {self.squad_size}", f"catalogue: {self.catalogue.title}")

    def check(self) -> Report:
        units = tuple(report_on(unit, self.catalogue) for unit in self.units)
        if (spare := self.size - self.squad_size) == 0:
            return Report(None, (), units)
        gap = counted(abs(spare), "Epishell")
        message = f"{gap} {'over' if spare > 0 else 'short of'} the agreed size of {self.squad_size}."
        fix = Fix(f"Agree on {self.size}", self.size) if self.size else None
        return Report(None, (Problem("error", "squad-size", message, "squad_size", fix),), units)


GAME = Game(
    key="epishell",
    title="The Epishell Wars",
    tagline="Small squads on a hex map, secret orders, and dice whose limits you build.",
    army=EpishellArmy,
    rulings=EpishellRulings,
    words=Words(army="squad", armies="squads", unit="Epishell", units="Epishells"),
    has_points=False,
    has_computer=True,
)
