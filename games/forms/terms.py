"""What two sides must agree before play: one set of rulings, and whether to accept an illegal army."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from django import forms

from builder.forms.fields import choice
from builder.rules.game import Game
from builder.rules.rulings import Ruling, Rulings
from games.contenders import Contender

_MOST_PROBLEMS = 8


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


def _illegal(contender: Contender, rulings: Rulings) -> Illegal | None:
    report = contender.army.model_copy(update={"rulings": rulings}).check()
    errors = [problem.message for problem in report.problems if problem.level == "error"]
    for unit in report.units:
        errors += [f"{unit.name}: {problem.message}" for problem in unit.problems if problem.level == "error"]
    more = max(0, len(errors) - _MOST_PROBLEMS)
    return Illegal(contender.army.name, tuple(errors[:_MOST_PROBLEMS]), more) if errors else None


class TermsForm(forms.Form):
    """`contenders` are those known so far. A ruling left blank is as their armies have it."""

    prefix = "terms"

    def __init__(
        self, data: Any, game: Game, contenders: Sequence[Contender], *, only_differences: bool = False
    ) -> None:
        super().__init__(data)
        self.game, self.contenders = game, contenders
        self.differences: list[Difference] = []
        self.others: list[forms.BoundField] = []
        self.illegal: list[Illegal] = []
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
    def acceptance(self) -> str:
        """Names the very problems shown, so that a tick never covers others."""
        return hashlib.blake2b(repr(self.illegal).encode(), digest_size=8).hexdigest()

    @property
    def is_accepted(self) -> bool:
        return bool(self.data.get("terms-accept") == self.acceptance)

    @property
    def needs_agreeing(self) -> bool:
        return bool(self.differences or self.illegal)

    def clean(self) -> None:
        if not self.contenders:
            return
        chosen = {key: value for key, value in self.cleaned_data.items() if value != ""}
        self.rulings = self.contenders[0].army.rulings.but(**chosen)
        self.illegal = [found for each in self.contenders if (found := _illegal(each, self.rulings))]
        if self.illegal and not self.is_accepted:
            raise forms.ValidationError("Tick the box to play all the same.")
