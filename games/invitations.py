"""Takes an invitation from one army to a begun match. Each step holds only if no other came between."""

import json
from typing import Any

from django.db import transaction

from builder.models import Hangar, Refused, Stale
from builder.rules.game import Game
from builder.rules.rulings import Rulings
from games import log
from games.contenders import Contender, opening_of
from games.files.changes import compact
from games.files.opening import Opening
from games.models import Invitation
from games.referees.contract import Setup, Side
from games.table import PARTS

OPEN_A_HANGAR = 50


def invite(hangar: Hangar, game: Game, host: Contender, rulings: Rulings, setup: Setup) -> Invitation:
    if hangar.invitations.filter(match=None).count() >= OPEN_A_HANGAR:
        raise Refused(f"A hangar has at most {OPEN_A_HANGAR} open invitations. Withdraw some.")
    return Invitation.objects.create(
        hangar=hangar,
        game_key=game.key,
        setup_json=compact(setup.as_json()),
        name_a=host.name,
        army_json_a=compact(host.army.as_json() | {"rulings": rulings.as_json()}),
        army_a_id=host.item_id,
    )


def setup_of(invitation: Invitation) -> Setup:
    return PARTS[invitation.game_key].referee.setup_type.model_validate(json.loads(invitation.setup_json))


def contenders(invitation: Invitation) -> list[Contender]:
    found = [Contender(invitation.name_a, invitation.army("A"), invitation.army_a_id)]
    if invitation.name_b:
        found.append(Contender(invitation.name_b, invitation.army("B"), invitation.army_b_id))
    return found


def _opening(invitation: Invitation, rulings: Rulings) -> Opening:
    host, guest = contenders(invitation)
    return opening_of(invitation.game, host, guest, rulings, setup_of(invitation))


def _advance(invitation: Invitation, **columns: Any) -> None:
    columns["revision"] = invitation.revision + 1
    if not Invitation.objects.filter(pk=invitation.pk, revision=invitation.revision).update(**columns):
        raise Stale
    for column, value in columns.items():
        setattr(invitation, column, value)


def _begin(invitation: Invitation, rulings: Rulings) -> None:
    match = log.begin(
        invitation.hangar,
        _opening(invitation, rulings),
        guest_id=invitation.guest_id,
        army_a_id=invitation.army_a_id,
        army_b_id=invitation.army_b_id,
        by_invitation=True,
        one_device=False,
    )
    _advance(invitation, match=match, army_json_a="", army_json_b="")


@transaction.atomic
def accept(
    invitation: Invitation, hangar: Hangar | None, guest: Contender, rulings: Rulings, *, ask_host: bool
) -> None:
    """Raises `Refusal` if the guest's army cannot play this setup, and `Stale` if another guest was first."""
    army = compact(guest.army.as_json())
    _advance(invitation, guest=hangar, name_b=guest.name, army_json_b=army, army_b_id=guest.item_id)
    if ask_host:
        _opening(invitation, rulings).referee.start()
        _advance(invitation, rulings=rulings.as_json(), proposed_by="B")
    else:
        _begin(invitation, rulings)


@transaction.atomic
def answer(invitation: Invitation, side: Side, rulings: Rulings) -> None:
    """The other side's own rulings begin the match. Any others go back to them as a new proposal."""
    if invitation.proposed_by != side and invitation.rulings == rulings.as_json():
        _begin(invitation, rulings)
    else:
        _advance(invitation, rulings=rulings.as_json(), proposed_by=side)
