import re
from collections.abc import Iterator
from typing import Any, ClassVar

from django import forms
from django.core.exceptions import ValidationError
from django.http import QueryDict

from builder.forms.fields import WholeNumber, choice
from builder.forms.odds._sets import RuledForm
from builder.forms.odds.mechs import MechField, Pick, Picker
from builder.forms.odds.settings import SettingsForm, at_least_field, switch
from builder.rules import limits
from builder.rules.full_mech.army import GAME
from builder.rules.full_mech.combat import COVER_MODIFIERS
from builder.rules.full_mech.loadout import MOST_TURNS, STYLES, Request
from builder.rules.full_mech.mech import Mech
from builder.rules.full_mech.odds import MOST_INCHES, Question
from builder.rules.full_mech.rulings import FullMechRulings
from builder.rules.full_mech.weapons import ARCS

MOST_COMPARED = 4
STYLE_TITLES = {"brawl": "Brawl", "close-in": "Close in", "stand-off": "Stand off"}
_INCHES = f"a distance from 0 to {MOST_INCHES:,} inches"


class Inches(forms.FloatField):
    # A browser in English drops the comma from a number field, so that 7,5 would arrive as 75.
    widget = forms.NumberInput({"type": "text"})

    def __init__(self, initial: int) -> None:
        messages = dict.fromkeys(("required", "invalid", "min_value", "max_value"), f"Enter {_INCHES}.")
        super().__init__(
            label="Distance, inches",
            min_value=0,
            max_value=MOST_INCHES,
            initial=initial,
            error_messages=messages,
        )
        self.widget.attrs |= {"inputmode": "decimal", "autocomplete": "off"}

    def to_python(self, value: Any) -> Any:
        if isinstance(value, str):
            if re.fullmatch(r"[1-9],000", value.strip()):
                raise ValidationError(f"“{value.strip()}” could mean two things. Write it without the comma.")
            value = value.replace(",", ".")
        return super().to_python(value)


def _check_decimal_commas(text: str) -> None:
    """30,24,12 is plainly a list, but 7,5 is how much of the world writes 7.5."""
    for run in re.findall(r"[0-9.,]+", text):
        if pair := re.fullmatch(r"([0-9]{1,9}),([0-9]{1,9})", run.strip(",")):
            one, two = f"{pair[1]}.{pair[2]}", f"{pair[1]} {pair[2]}"
            raise ValidationError(f"“{pair[0]}” could be one distance or two. Write {one} or {two}.")


class MechsForm(RuledForm, SettingsForm):
    """All its mechs are put under one set."""

    RULINGS = FullMechRulings
    _UNCHOSEN = "The mechs' own"
    _LEADING: ClassVar[int | None] = None
    """Unless a set is chosen, it is that of the first mech with one, among this many."""

    def __init__(self, query: QueryDict, picker: Picker, prefix: str | None = None) -> None:
        super().__init__(query, prefix)
        self.picker = picker
        self._offer_sets(picker._hangar, GAME)
        for field in self.fields.values():
            if isinstance(field, MechField):
                field.picker, field.house_rules = picker, self.under.house_rules

    @property
    def _picks(self) -> dict[str, Pick]:
        return {name: value for name, value in self.cleaned_data.items() if isinstance(value, Pick)}

    def clean(self) -> None:
        if not self.chosen_set:
            own = (pick.own_set for pick in list(self._picks.values())[: self._LEADING])
            self.under = next((each for each in own if each.house_rules), self.under)
        if any(pick.own_set.house_rules for pick in self._picks.values()):
            # Said outright, so that a page this one links to does not follow another mech's set.
            self.chosen_set = self.under
        self.cleaned_data |= {name: pick._under(self.under.house_rules) for name, pick in self._picks.items()}

    @property
    def missing(self) -> list[tuple[str, list[str]]]:
        """Each mech with weapons that the set lacks, and those weapons."""
        mechs = dict.fromkeys(pick.mech for pick in self._picks.values())
        lacked = ((mech.name, [f"{w.size} {w.type}" for w in mech.weapons if w.missing]) for mech in mechs)
        return [(name, list(dict.fromkeys(weapons))) for name, weapons in lacked if weapons]


class AttackForm(MechsForm):
    RULINGS_OFFERED = ("band_step", "height_extends_reach")
    _UNCHOSEN = "The attacker's own"
    _LEADING = 1

    attacker = MechField("Attacker", initial="stock-tollkeeper")
    target = MechField("Target", initial="stock-thistle")
    distance = Inches(initial=9)
    at_least = at_least_field(10)
    arc = choice("The target is in my arc", ARCS, strip=True, initial="front")
    cover = choice("Cover", COVER_MODIFIERS, strip=True, initial="none")
    ran = switch("I ran")
    higher = switch("I am higher")

    @property
    def question(self) -> Question:
        cleaned = self.cleaned_data
        return Question(
            rulings=self.rulings,
            attacker=cleaned["attacker"].mech,
            target=cleaned["target"].mech,
            **{key: cleaned[key] for key in ("distance", "arc", "ran", "cover", "higher")},
        )


class TargetForm(MechsForm):
    target = MechField("Target", initial="stock-thistle")

    def _offer_sets(self, *_: Any) -> None:
        """The design beside it has a set already."""


class CompareForm(MechsForm):
    """Its four pickers share the name `mech`."""

    RULINGS_OFFERED = tuple(FullMechRulings.model_fields)
    _SLOTS = ("first", "second", "third", "fourth")
    _STAND_INS = ("stock-tollkeeper", "stock-lamplighter")

    first = MechField("First mech")
    second = MechField("Second mech")
    third = MechField("Third mech", required=False)
    fourth = MechField("Fourth mech", required=False)
    arc = choice("Arc", ARCS, strip=True, initial="front")
    distance = Inches(initial=9)

    def __init__(self, query: QueryDict, picker: Picker) -> None:
        super().__init__(query, picker)
        self.refs = query.getlist("mech")
        named = [ref for ref in self.refs if ref]
        if len(self.refs) > MOST_COMPARED or not all(self.refs[:2]) or len(named) < 2:
            self.refs = named + [ref for ref in self._STAND_INS if ref not in named][: max(0, 2 - len(named))]
        for slot, ref in zip(self._SLOTS, self.refs, strict=False):
            self.query[slot] = ref

    def clean(self) -> None:
        super().clean()
        if len(self.refs) > MOST_COMPARED:
            self.add_error("fourth", f"The link names {len(self.refs)} mechs; the most is {MOST_COMPARED}.")

    @property
    def slots(self) -> list[forms.BoundField]:
        return [self[slot] for slot in self._SLOTS]

    @property
    def picks(self) -> list[Any]:
        return [pick for slot in self._SLOTS if (pick := self.cleaned_data[slot])]

    def settings(self) -> Iterator[tuple[str, str]]:
        return (("mech" if name in self._SLOTS else name, value) for name, value in super().settings())


class FillForm(forms.Form):
    prefix = "fill"

    style = choice("The fight", [*STYLE_TITLES.items(), ("own", "My own")], strip=True, initial="close-in")
    distances = forms.CharField(
        label="Distance in each turn, inches",
        required=False,
        initial="30 24 12 6",
        help_text="Separate them with spaces, as in 12 7.5 3.",
    )
    top_up = choice(
        "Ammunition of the weapons it has",
        (("yes", "Top up"), ("no", "Leave as it is")),
        strip=True,
        initial="yes",
        required=False,
    )
    arcs = forms.MultipleChoiceField(
        label="Arcs that new weapons cover",
        choices=[(arc, arc.capitalize()) for arc in ARCS],
        initial=["front"],
        widget=forms.CheckboxSelectMultiple,
        error_messages={"required": "Pick at least one arc."},
    )
    points_limit = WholeNumber(
        "Points cap", 0, limits.POINTS, required=False, help_text="For the whole mech."
    )
    max_each = WholeNumber(
        "Most copies", 0, limits.WEAPONS_A_MECH, required=False, help_text="Of any one new weapon."
    )

    def clean_distances(self) -> tuple[float, ...]:
        if (style := self.cleaned_data.get("style")) != "own":
            return STYLES.get(style or "", ())
        _check_decimal_commas(self.cleaned_data["distances"])
        words = re.findall(r'[^\s,;"″”]+', self.cleaned_data["distances"])
        if not 1 <= len(words) <= MOST_TURNS:
            raise ValidationError(f"Enter from 1 to {MOST_TURNS} distances, not {len(words)}.")
        for word in words:
            if not re.fullmatch(r"[0-9]*\.?[0-9]+", word) or float(word) > MOST_INCHES:
                raise ValidationError(f"“{word[:20]}” is not {_INCHES}.")
        return tuple(map(float, words))

    def request_for(self, mech: Mech) -> Request:
        cleaned = self.cleaned_data
        return Request(
            mech=mech,
            arcs=tuple(arc for arc in ARCS if arc in cleaned["arcs"]),
            top_up=cleaned["top_up"] != "no",
            **{key: cleaned[key] for key in ("distances", "points_limit", "max_each")},
        )
