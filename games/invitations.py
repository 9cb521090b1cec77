"""Takes an invitation from one army to a begun match. Each step holds only if no other came between."""

import json
from typing import Any

from django.db import transaction

from builder.models import Hangar, Refused, Stale, _room
from builder.models.hangar import new_token
from builder.rules.game import Game
from builder.rules.rulings import Rulings
from games import log
from games.contenders import Contender, _sets_on_offer, _under_chosen, opening_of
from games.files.changes import compact
from games.files.opening import Opening
from games.models import Invitation
from games.referees._table import REFEREES
from games.referees.contract import Setup, Side
from games.referees.refusals import Refusal

OPEN_A_HANGAR = 50


def _offer(host: Contender, rulings: Rulings, points_limit: int | None) -> dict[str, Any]:
    """The host's copy of their army carries the terms that they offer."""
    army = host.army.as_json() | {"rulings": rulings.as_json(), "points_limit": points_limit}
    return {"name_a": host.name, "army_json_a": compact(army), "army_a_id": host.item_id}


def _bringing(guest: Contender) -> dict[str, Any]:
    return {"name_b": guest.name, "army_json_b": compact(guest.army.as_json()), "army_b_id": guest.item_id}


def _require_playable(opening: Opening) -> None:
    if why := opening.referee.unplayable():
        raise Refusal(why)


def _require_room_for(game: Game, host: Contender, rulings: Rulings, setup: Setup) -> None:
    """For the host, and for a guest who brings as many."""
    names: dict[Side, str] = {"A": host.name, "B": "Your opponent"}
    _require_playable(Opening(game, names, dict.fromkeys(names, host.army), rulings, setup))


def invite(
    hangar: Hangar,
    game: Game,
    host: Contender,
    rulings: Rulings,
    setup: Setup,
    points_limit: int | None = None,
) -> Invitation:
    if hangar.invitations.filter(match=None).count() >= OPEN_A_HANGAR:
        raise Refused(f"A hangar has at most {OPEN_A_HANGAR} open invitations. Withdraw some.")
    _require_room_for(game, host, rulings, setup)
    offer = _offer(host, rulings, host.army.points_limit if points_limit is None else points_limit)
    _room.Load(size=len(offer["army_json_a"])).check(hangar)
    return Invitation.objects.create(
        hangar=hangar, game_key=game.key, setup_json=compact(setup.as_json()), **offer
    )


def setup_of(invitation: Invitation) -> Setup:
    return REFEREES[invitation.game].setup_type.model_validate(json.loads(invitation.setup_json))


def contenders(invitation: Invitation) -> list[Contender]:
    found = [Contender(invitation.name_a, invitation.army("A"), invitation.army_a_id)]
    if invitation.name_b:
        found.append(Contender(invitation.name_b, invitation.army("B"), invitation.army_b_id))
    return found


def _as_proposed(invitation: Invitation) -> list[Contender]:
    return _under_chosen(contenders(invitation), invitation.set_key)


def _limit(invitation: Invitation, proposed: int | None = None) -> int | None:
    """The limit that a proposal comes to. With none, that is the host's."""
    if not invitation.game.has_points:
        return None
    return invitation.army("A").points_limit if proposed is None else proposed


def _opening(invitation: Invitation, rulings: Rulings) -> Opening:
    host, guest = _as_proposed(invitation)
    return opening_of(
        invitation.game,
        host,
        guest,
        rulings,
        setup_of(invitation),
        _limit(invitation, invitation.points_limit),
    )


def _try_out(invitation: Invitation, rulings: Rulings) -> None:
    opening = _opening(invitation, rulings)
    opening.referee.start()
    _require_playable(opening)


def _no_room(invitation: Invitation) -> str:
    whose = _room.is_full(f"{invitation.name_a}'s hangar, which will keep this match,")
    return f"{whose} They have to delete something for good first."


def _advance(invitation: Invitation, **columns: Any) -> None:
    columns["revision"] = invitation.revision + 1
    armies = sum(len(columns.get(column, "")) for column in ("army_json_a", "army_json_b"))
    if armies and not _room.may_grow(invitation.hangar_id, armies):
        raise Refusal(_no_room(invitation))
    if not Invitation.objects.filter(pk=invitation.pk, revision=invitation.revision).update(**columns):
        raise Stale
    for column, value in columns.items():
        setattr(invitation, column, value)


def _begin(invitation: Invitation, rulings: Rulings) -> None:
    try:
        match = log.begin(
            invitation.hangar,
            _opening(invitation, rulings),
            guest_id=invitation.guest_id,
            army_a_id=invitation.army_a_id,
            army_b_id=invitation.army_b_id,
            by_invitation=True,
            one_device=False,
        )
    except _room.NoRoom as error:
        raise Refusal(_no_room(invitation)) from error
    _advance(invitation, match=match, army_json_a="", army_json_b="", news="")


@transaction.atomic
def accept(
    invitation: Invitation,
    hangar: Hangar | None,
    guest: Contender,
    rulings: Rulings,
    *,
    ask_host: bool,
    points_limit: int | None = None,
    browser: str = "",
    set_key: str = "",
) -> None:
    """Raises `Refusal` if the guest's army cannot play this setup, and `Stale` if another guest was first."""
    _advance(
        invitation,
        guest=hangar,
        guest_browser=browser,
        points_limit=points_limit,
        set_key=set_key,
        news="",
        **_bringing(guest),
    )
    if ask_host or set_key or _limit(invitation, points_limit) != _limit(invitation):
        _try_out(invitation, rulings)
        _advance(invitation, rulings=rulings.as_json(), proposed_by="B")
    else:
        _begin(invitation, rulings)


@transaction.atomic
def answer(
    invitation: Invitation, side: Side, rulings: Rulings, points_limit: int | None = None, set_key: str = ""
) -> None:
    """The other side's own terms begin the match. Any others go back to them as a new proposal."""
    limit = _limit(invitation, points_limit)
    is_same = invitation.rulings == rulings.as_json() and limit == _limit(invitation, invitation.points_limit)
    if is_same and set_key == invitation.set_key and invitation.proposed_by not in ("", side):
        _begin(invitation, rulings)
    else:
        _advance(invitation, rulings=rulings.as_json(), points_limit=limit, set_key=set_key, proposed_by=side)


@transaction.atomic
def _change_army(invitation: Invitation, side: Side, contender: Contender) -> None:
    """Both sides then have to agree afresh. Raises `Refusal` if the army cannot play this setup."""
    offered = invitation.army("A")
    columns = (
        _offer(contender, offered.rulings, offered.points_limit) if side == "A" else _bringing(contender)
    )
    before = invitation.name_a if side == "A" else invitation.name_b
    news = f"{before} changed {invitation.game.words.army}, to “{contender.army.name}”."
    _advance(invitation, proposed_by="", news=news, **columns)
    offered_sets = _sets_on_offer(contenders(invitation))
    stands = invitation.set_key in offered_sets
    if invitation.set_key and (not stands or any(each.army.missing for each in _as_proposed(invitation))):
        _advance(invitation, set_key="")
    if invitation.name_b and (invitation.set_key or not offered_sets):
        _try_out(invitation, invitation.game.rulings.model_validate(invitation.rulings))
    elif side == "A":
        _require_room_for(invitation.game, contender, offered.rulings, setup_of(invitation))


def _decline(invitation: Invitation, name: str) -> None:
    """Opens it to any guest again. The one who leaves keeps no way to the next one's seat."""
    _advance(
        invitation,
        guest=None,
        guest_token=new_token(),
        guest_browser="",
        name_b="",
        army_json_b="",
        army_b_id=None,
        rulings={},
        set_key="",
        points_limit=None,
        proposed_by="",
        news=f"{name} declined the terms.",
    )
