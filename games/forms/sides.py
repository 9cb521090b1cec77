"""Who plays a side, and with which army: their own, a sample, or one behind a share link."""

import re
from typing import Any

from django import forms

from builder.forms.fields import NameField, _check_name_visible, choice
from builder.models import ArmyList, Hangar, Share
from builder.rules._table import RULES
from builder.rules.army import Army
from builder.rules.game import Game
from games.contenders import Contender, _lack

LINK = "link"
INVITE = "invite"
_FAIR = "fair"
_SAMPLE = "sample-"
_SHARE_TOKEN = re.compile(r"(?:^|/s/)([a-z0-9]{8,40})(?:$|[/?#\s])")


def samples_of(game: Game) -> tuple[Army[Any], ...]:
    return tuple(RULES[game].sample_armies)


def army_options(game: Game, hangar: Hangar | None) -> list[tuple[str, str]]:
    own = ArmyList.objects.filter(hangar=hangar, game_key=game.key, deleted=None).order_by("-updated")
    return [
        *(own.values_list("id", "name") if hangar else ()),
        *((f"{_SAMPLE}{number}", f"Sample: {army.name}") for number, army in enumerate(samples_of(game))),
    ]


def likely_pairing(options: list[tuple[str, str]], chosen: str | None) -> tuple[str, str]:
    """Two of the options. A copied sample is not set against the sample itself."""
    names = {value: label.removeprefix("Sample: ") for value, label in options}
    mine = chosen if chosen in names else options[0][0]
    return mine, next((value for value, name in names.items() if name != names[mine]), mine)


class SideForm(forms.Form):
    link = forms.CharField(label="Share link", required=False, max_length=2_000)

    def __init__(
        self, *args: Any, game: Game, options: list[tuple[str, str]], may_invite: bool = False, **kwargs: Any
    ) -> None:
        super().__init__(*args, **kwargs)
        self.game = game
        self.options = options
        self.contender: Contender | None = None
        """Stays None for an opponent who is to be invited."""
        word = game.words.army
        further = [(LINK, "Paste a share link…"), *[(INVITE, "Invite them to bring their own")] * may_invite]
        gone = {"invalid_choice": f"That {word} is no longer in your hangar. Choose another."}
        self.fields["army"] = choice(word.capitalize(), [*options, *further], error_messages=gone)
        self.fields["name"] = NameField("Player", required=False)
        self.fields["name"].widget.attrs["placeholder"] = f"The {word}'s name"
        self.fields["link"].widget.attrs |= {"inputmode": "url", "autocomplete": "off"}

    def clean_name(self) -> str:
        name: str = self.cleaned_data["name"]
        if name != self.initial.get("name"):
            _check_name_visible(name)
        return name

    def _share(self, link: str) -> Share:
        """The link is looked up here and never fetched, whichever host it names."""
        if not (found := _SHARE_TOKEN.search(link)):
            fault = "Paste the whole share link. It has /s/ in it."
        elif not (share := Share.objects.select_related("item").filter(token=found[1]).first()):
            advice = "If it is from another site, download the file there and import it here."
            fault = f"This site has no such link, or it was revoked. {advice}"
        elif share.item.kind != ArmyList.KIND:
            fault = f"That link is to one {share.item.kind}, not to a whole list."
        elif share.item.game_key != self.game.key:
            fault = f"That is for {share.item.game.title}, not {self.game.title}."
        else:
            return share
        raise forms.ValidationError({"link": fault})

    def clean(self) -> None:
        chosen, item_id = self.cleaned_data.get("army"), None
        if self.errors or not chosen or chosen in (INVITE, _FAIR):
            return
        if chosen == LINK:
            share = self._share(self.cleaned_data["link"])
            army, item_id = share.to_record(), share.item_id
        elif chosen.startswith(_SAMPLE):
            army = samples_of(self.game)[int(chosen.removeprefix(_SAMPLE))]
        else:
            army, item_id = ArmyList.loaded().get(pk=chosen).to_record(), chosen
        field = "link" if chosen == LINK else "army"
        if not army.size:
            raise forms.ValidationError({field: f"“{army.name}” has no {self.game.words.units} yet."})
        if army.missing:
            raise forms.ValidationError(
                {field: f"{_lack(army, army.house_rules)} It has to be mended first."}
            )
        self.contender = Contender(self.cleaned_data["name"] or army.name, army, item_id)
