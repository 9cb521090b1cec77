"""What two sides must agree before play: rulings, a points limit, and whether to accept unfit armies."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from django import forms

from builder.forms.fields import WholeNumber, choice
from builder.rules import limits
from builder.rules.army import Report
from builder.rules.game import Game
from builder.rules.rulings import Ruling, Rulings  # noqa: F401  (1.0 had it here)
from games.contenders import Contender

_MOST_PROBLEMS = 8
# Totals are uneven when the smaller is less than this share of the larger.
_EVEN_SHARE = 0.9


@dataclass(frozen=True)
class Difference:
    field: forms.BoundField
    ruling: Ruling
    wishes: list[tuple[str, str]]
    """Each army's name, and the option that it was built with."""


@dataclass(frozen=True)
class Illegal:
    army: str
    problems: tuple[str, ...]
    more: int


def _illegal(contender: Contender, report: Report) -> Illegal | None:
    errors = [problem.message for problem in report.problems if problem.level == "error"]
    for unit in report.units:
        errors += [f"{unit.name}: {problem.message}" for problem in unit.problems if problem.level == "error"]
    more = max(0, len(errors) - _MOST_PROBLEMS)
    return Illegal(contender.army.name, tuple(errors[:_MOST_PROBLEMS]), more) if errors else None


class TermsForm(forms.Form):
    """`contenders` are those known so far. A ruling left blank is as their armies have it.

    So is the points limit: the lower of theirs, or with `only_differences` that of the invitation's host.
    """

    prefix = "terms"

    def __init__(
        self, data: Any, game: Game, contenders: Sequence[Contender], *, only_differences: bool = False
    ) -> None:
        super().__init__(data)
        self.game, self.contenders = game, contenders
        self.differences: list[Difference] = []
        self.others: list[forms.BoundField] = []
        self.illegal: list[Illegal] = []
        self.totals: list[tuple[Contender, int]] = []
        # A program that posts no such field is not asked about points: each army keeps to its own limit.
        self._agrees_points = game.has_points and self.add_prefix("points_limit") in self.data
        own_limits = [each.army.points_limit for each in contenders[: 1 if only_differences else None]]
        self.limit = min(
            (each for each in own_limits if each is not None and self._agrees_points), default=None
        )
        if game.has_points:
            self.fields["points_limit"] = WholeNumber("Points limit", 0, limits.POINTS, required=False)
            self.fields["points_limit"].widget.attrs["placeholder"] = (
                "As invited" if only_differences else f"As the {game.words.armies} have it"
            )
        for ruling in game.rulings.switches():
            options = [(option.value, option.label) for option in ruling.options]
            wishes = [
                (each.army.name, ruling.label(getattr(each.army.rulings, ruling.key))) for each in contenders
            ]
            if len({label for _, label in wishes}) > 1:
                choose = {"required": "Choose one for this match."}
                self.fields[ruling.key] = choice(ruling.title, options, strip=True, error_messages=choose)
                self.differences.append(Difference(self[ruling.key], ruling, wishes))
            elif not only_differences:
                as_built = ("", f"As the {game.words.armies} have it")
                self.fields[ruling.key] = choice(ruling.title, [as_built, *options], required=False)
                self.others.append(self[ruling.key])

    @property
    def uneven(self) -> tuple[int, ...]:
        """Both totals, if they are far apart."""
        totals = tuple(total for _, total in self.totals)
        return totals if totals and min(totals) < max(totals) * _EVEN_SHARE else ()

    @property
    def needs_accepting(self) -> bool:
        return bool(self.illegal or (self.uneven and self._agrees_points))

    @property
    def acceptance(self) -> str:
        """Names the very problems shown, so that a tick never covers others."""
        return hashlib.blake2b(repr((self.illegal, self.uneven)).encode(), digest_size=8).hexdigest()

    @property
    def is_accepted(self) -> bool:
        return bool(self.data.get("terms-accept") == self.acceptance)

    @property
    def needs_agreeing(self) -> bool:
        return bool(self.differences or self.needs_accepting)

    def clean(self) -> None:
        chosen = {key: value for key, value in self.cleaned_data.items() if value not in ("", None)}
        self.limit = chosen.pop("points_limit", self.limit)
        if not self.contenders:
            return
        self.rulings = self.contenders[0].army.rulings.but(**chosen)
        terms = {"rulings": self.rulings, **({"points_limit": self.limit} if self._agrees_points else {})}
        reports = [(each, each.army.model_copy(update=terms).check()) for each in self.contenders]
        self.illegal = [found for each, report in reports if (found := _illegal(each, report))]
        self.totals = [(each, report.points) for each, report in reports if report.points is not None]
        if self.needs_accepting and not self.is_accepted:
            raise forms.ValidationError("Tick the box to play all the same.")
