"""What two sides must agree before play: house rules, rulings, a points limit, and any unfit armies."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from django import forms

from builder.forms.fields import WholeNumber, choice
from builder.rules import _house_rules, limits
from builder.rules.game import Game
from builder.rules.rulings import Ruling, Rulings  # noqa: F401  (1.0 had it here)
from games.contenders import Contender, _sets_on_offer, _under_chosen
from games.forms._prospects import Illegal as Illegal
from games.forms._prospects import Prospect, SetOption


@dataclass(frozen=True)
class Difference:
    field: forms.BoundField
    ruling: Ruling
    wishes: list[tuple[str, str]]
    """Each army's name, and the option that it was built with."""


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
        self.prospect = Prospect()
        self.set_options: list[SetOption] = []
        self.set_key = ""
        """Of the option chosen, where the armies' house rules differ."""
        self._sets = _sets_on_offer(contenders)
        if self._sets:
            messages = {
                "required": "The armies have different house rules. Choose one set for this match.",
                "invalid_choice": "The house rules on offer have changed. Look them over, and choose again.",
            }
            self.fields["house_rules"] = choice("House rules", self._sets, error_messages=messages)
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
        return self.prospect.uneven

    @property
    def is_settled(self) -> bool:
        """Whether it is known which house rules the match would have."""
        return bool(self.set_key or not self._sets)

    @property
    def sides(self) -> list[Contender]:
        """The contenders as they would play."""
        return _under_chosen(self.contenders, self.set_key)

    @property
    def between_sets(self) -> list[_house_rules.Difference]:
        first, second = (each.army.house_rules for each in self.contenders)
        return second.differences(first) if first and second else []

    @property
    def needs_accepting(self) -> bool:
        return self.is_settled and bool(self.illegal or (self.uneven and self._agrees_points))

    @property
    def may_need_accepting(self) -> bool:
        return self.needs_accepting or any(option.is_unfit for option in self.set_options)

    @property
    def acceptance(self) -> str:
        """Names the very problems shown, so that a tick never covers others."""
        shown = [option.prospect for option in self.set_options] or [self.prospect]
        problems = tuple(part for each in shown for part in (each.illegal, each.uneven))
        return hashlib.blake2b(repr(problems).encode(), digest_size=8).hexdigest()

    @property
    def stamp(self) -> str:
        """Of the armies, so that a page can tell when what it shows of them is out of date."""
        armies = "".join(each.army.model_dump_json() for each in self.contenders)
        return hashlib.blake2b(armies.encode(), digest_size=8).hexdigest()

    @property
    def is_accepted(self) -> bool:
        return bool(self.data.get("terms-accept") == self.acceptance)

    @property
    def needs_agreeing(self) -> bool:
        return bool(self.differences or self._sets or self.needs_accepting)

    def _choose_set(self, key: str, terms: dict[str, Any]) -> None:
        as_built = self.prospect
        for each, house_rules in self._sets.items():
            prospect = Prospect.of([side.under(house_rules) for side in self.contenders], terms)
            option = SetOption(each, house_rules, prospect, as_built)
            self.set_options.append(option)
            if each == key and option.lacks:
                self.add_error("house_rules", option.lacks)
            elif each == key:
                self.set_key, self.prospect = key, prospect
        if self.set_options and all(option.lacks for option in self.set_options):
            self.errors.pop("house_rules", None)
            self.add_error("house_rules", "No set has all that both armies use. One side needs another army.")

    def clean(self) -> None:
        chosen = {key: value for key, value in self.cleaned_data.items() if value not in ("", None)}
        self.limit = chosen.pop("points_limit", self.limit)
        set_key = chosen.pop("house_rules", "")
        if not self.contenders:
            return
        self.rulings = self.contenders[0].army.rulings.but(**chosen)
        terms = {"rulings": self.rulings, **({"points_limit": self.limit} if self._agrees_points else {})}
        self.prospect = Prospect.of(self.contenders, terms)
        self._choose_set(set_key, terms)
        self.illegal, self.totals = self.prospect.illegal, self.prospect.totals
        if self.needs_accepting and not self.is_accepted:
            raise forms.ValidationError("Tick the box to play all the same.")
