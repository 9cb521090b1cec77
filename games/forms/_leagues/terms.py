"""The form that founds a league, and later changes its terms."""

from typing import Any

from django import forms

from builder.forms.fields import NameField, NotesField, WholeNumber, _check_name_visible, choice, number
from builder.models import Hangar
from builder.rules import limits
from builder.rules.army import Army
from builder.rules.game import Game
from games._damage._table import DAMAGE
from games.forms._leagues._table import GAME_TERMS, Figures
from games.leagues._standings import Scoring
from games.leagues._terms import FORMATS, Campaign, Terms
from games.models import League

_KEPT = "kept"


def visible_name(label: str, **options: Any) -> NameField:
    return NameField(label, validators=[_check_name_visible], **options)


class LeagueTermsForm(forms.Form):
    name = visible_name("Name of the league")
    format = choice(
        "Format",
        FORMATS.items(),
        strip=True,
        help_text="Swiss pairs those with like scores. In a round robin everyone meets everyone. "
        "In a ladder anyone plays anyone, at any time.",
    )
    lists = choice("Lists", [("fixed", "Fixed"), ("changing", "May change between rounds")], strip=True)
    lists_are_hidden = forms.BooleanField(
        label="Hide each list until its round begins", required=False, help_text="Even from organisers."
    )
    is_campaign = forms.BooleanField(
        label="Play it as a campaign",
        required=False,
        help_text="Damage and losses carry into the next match. These rules are ours, not the authors'.",
    )
    notes = NotesField("Notes for the players", help_text="Such as where and when you meet.")

    def __init__(self, data: Any, game: Game, hangar: Hangar | None, league: League | None = None) -> None:
        self.game, self.hangar, self.extras = game, hangar, GAME_TERMS[game]
        self.usual: Army[Any] = game.army.model_validate(
            {"name": "Terms", "points_limit": game.starting_limit}
        )
        self.old = league.current_rules().army if league else self.usual
        super().__init__(data, initial=self._first_values(league))
        if game.has_points:
            self.fields["points_limit"] = WholeNumber("Points limit", 0, limits.POINTS, required=False)
            self.fields["points_limit"].widget.attrs["placeholder"] = "None"
        for key, label in self.extras.numbers.items():
            self.fields[key] = number(game.army, key, label)
        if figures := self.extras.figures:
            gone = {"invalid_choice": "That is no longer in your hangar. Choose again."}
            options = self._options(figures)
            self.fields["figures"] = choice(figures.label, options, required=False, error_messages=gone)
        for ruling in game.rulings.switches():
            pairs = [(option.value, option.label) for option in ruling.options]
            self.fields[f"ruling_{ruling.key}"] = choice(ruling.title, pairs, required=False)
        for key in Scoring.model_fields:
            self.fields[key] = number(Scoring, key, key.capitalize(), required=True)
        currency = DAMAGE[game].currency.capitalize()
        self.fields["pay"] = number(Campaign, "pay", f"{currency}s each round")
        self.fields["losers_extra"] = number(Campaign, "losers_extra", "More for the loser")

    def _first_values(self, league: League | None) -> dict[str, Any]:
        terms, figures = league.terms if league else Terms(), self.extras.figures
        campaign = terms.campaign or Campaign(pay=DAMAGE[self.game].usual_pay(self.old))
        is_usual = not figures or getattr(self.old, figures.key) == getattr(self.usual, figures.key)
        return {
            **terms.as_json(),
            **terms.scoring.as_json(),
            **campaign.as_json(),
            **{key: getattr(self.old, key) for key in ("points_limit", *self.extras.numbers)},
            **{f"ruling_{key}": value for key, value in self.old.rulings},
            "name": league.name if league else "",
            "lists": "changing" if terms.lists_may_change else "fixed",
            "is_campaign": bool(terms.campaign),
            "figures": "" if is_usual else _KEPT,
        }

    def _options(self, figures: Figures) -> list[tuple[str, str]]:
        own = figures.model.objects.filter(hangar=self.hangar, deleted=None).order_by("name_key")
        options = [("", figures.usual), *(own.values_list("pk", "name") if self.hangar else ())]
        if self.initial["figures"]:
            options.insert(0, (_KEPT, f"As now: {getattr(self.old, figures.key).name}"))
        return options

    @property
    def army_fields(self) -> list[forms.BoundField]:
        return [self[key] for key in ("points_limit", *self.extras.numbers) if key in self.fields]

    @property
    def ruling_fields(self) -> list[forms.BoundField]:
        return [self[key] for key in self.fields if key.startswith("ruling_")]

    @property
    def scoring_fields(self) -> list[forms.BoundField]:
        return [self[key] for key in Scoring.model_fields]

    def clean(self) -> None:
        cleaned = self.cleaned_data
        if not cleaned.get("is_campaign"):
            # They are out of sight, and so must hold nothing up.
            self.errors.pop("pay", None)
            self.errors.pop("losers_extra", None)
        elif cleaned.get("lists") == "changing":
            self.add_error("lists", "A campaign needs fixed lists, since each unit keeps its damage.")
        if cleaned.keys() >= {"win", "draw", "loss"}:
            if cleaned["win"] <= cleaned["loss"]:
                self.add_error("win", "A win has to score more than a loss.")
            elif not cleaned["loss"] <= cleaned["draw"] <= cleaned["win"]:
                self.add_error("draw", "A draw has to score between a loss and a win.")

    @property
    def terms(self) -> Terms:
        cleaned = self.cleaned_data
        return Terms(
            format=cleaned["format"],
            scoring=Scoring(**{key: cleaned[key] for key in Scoring.model_fields}),
            lists_may_change=cleaned["lists"] == "changing",
            lists_are_hidden=cleaned["lists_are_hidden"],
            campaign=Campaign(**{key: cleaned[key] for key in Campaign.model_fields})
            if cleaned["is_campaign"]
            else None,
            notes=cleaned["notes"],
        )

    @property
    def rules(self) -> Army[Any]:
        cleaned = self.cleaned_data
        keys = {key: cleaned[key] for key in ("points_limit", *self.extras.numbers) if key in cleaned}
        rulings = {
            key: cleaned[f"ruling_{key}"] for key, _ in self.old.rulings if cleaned[f"ruling_{key}"] != ""
        }
        if (figures := self.extras.figures) and (chosen := cleaned["figures"]):
            kept = getattr(self.old, figures.key)
            keys[figures.key] = kept if chosen == _KEPT else figures.model.objects.get(pk=chosen).content
        return self.game.army.model_validate(
            {**dict(self.usual), **keys, "rulings": self.old.rulings.but(**rulings)}
        )
