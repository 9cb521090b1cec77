"""The only writer of matches."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random, SystemRandom
from typing import Any

from django.db import transaction
from django.db.models import Q
from django.dispatch import Signal
from django.utils import timezone

from builder._pacing import paced
from builder.models import Hangar, _room
from builder.models import Refused as Refused
from builder.models._staging import staging_for
from builder.models._writing import batches, short_write
from builder.models.hangar import new_token
from builder.rules import limits
from games.files._reasons import with_reason
from games.files.changes import compact
from games.files.entries import Entry
from games.files.match_file import Size, WholeMatch
from games.files.moments import Moment, after_action, after_undo, first_moment, returned_throws, state_of
from games.files.opening import Opening
from games.models import Event, Match, Seat
from games.models._packed_text import packed
from games.models.event import _stored_bytes
from games.referees.dice import Dice, Draw, Throw, Wanted
from games.referees.play import COMMON, Concede, End, Undo, undo_depth
from games.referees.refusals import Refusal, require

# The rest of the size limits is kept for the event that ends the match.
_SHARE_FOR_PLAY = 0.98

chance: Random = SystemRandom()
# With `match`, a league's, for each event that ends it, follows its end or undoes that.
_result_logged = Signal()


class MovedOn(Exception):
    """Another action was recorded after the moment that this one was meant for."""


class OtherSeat(Refusal):
    """The action is the other side's, so this seat has to say that it means to enter it."""


@dataclass(frozen=True)
class Request:
    entry: Entry
    app_dice: bool = False
    app_deck: bool = False
    for_other_side: bool = False
    fingerprint: str = ""
    reason: str = ""
    """The computer's. Lines are public, so that of a secret action is not kept."""


def _load_of(whole: WholeMatch) -> _room.Load:
    events = sum(map(_stored_bytes, paced(whole.moments)))
    return _room.Load(matches=1, size=_room.bytes_of(whole.opening.as_json()) + events)


def _insert(hangar: Hangar, whole: WholeMatch, columns: dict[str, Any]) -> Match:
    opening, last = whole.opening, whole.moments[-1]
    opening_json = compact(opening.as_json())
    match = Match.objects.create(
        hangar=hangar,
        game_key=opening.game.key,
        opening_json=opening_json,
        opening_bytes=len(opening_json),
        name_a=opening.names["A"],
        name_b=opening.names["B"],
        army_name_a=opening.armies["A"].name,
        army_name_b=opening.armies["B"].name,
        house_rules_name=opening.house_rules.name if opening.house_rules else "",
        computer_a=opening.computers.get("A", ""),
        computer_b=opening.computers.get("B", ""),
        created=whole.moments[0].at,
        **_head_columns(last, whole.size, returned_throws(whole.moments)),
        **columns,
    )
    Seat.objects.bulk_create(Seat(match=match, role=role) for role in Seat.Role.values)
    events = (Event.holding(match, replace(each, state=packed(each.state))) for each in paced(whole.moments))
    for batch in batches(events, lambda event: len(event.state) + len(compact(event.lines))):
        with short_write():
            Event.objects.bulk_create(batch)
    return match


def store(hangar: Hangar, whole: WholeMatch, **columns: Any) -> Match:
    load = _load_of(whole)
    columns["stored_bytes"] = load.size
    if len(whole.moments) == 1:
        with transaction.atomic():
            load.check(hangar)
            return _insert(hangar, whole, columns)
    with staging_for(hangar, load) as staging:
        match = _insert(staging, whole, columns)
    match.hangar = hangar
    return match


def begin(hangar: Hangar, opening: Opening, **columns: Any) -> Match:
    """Raises `Refusal` if these armies cannot play with this setup."""
    if why := opening.referee.unplayable():
        raise Refusal(why)
    start = first_moment(opening.referee, opening._start())
    size = Size.at_start(opening, start)
    require(size.fits(_SHARE_FOR_PLAY), "These armies are too large to fit one match file together.")
    return store(hangar, WholeMatch(opening, [start], size), **columns)


def _head_columns(last: Moment, size: Size, returned: Sequence[Throw]) -> dict[str, Any]:
    return {
        "head": last.number,
        "updated": last.at,
        "turn": last.turn,
        "winner": last.winner or "",
        "returned": list(returned),
        "file_bytes": size.file,
        "unpacked_bytes": size.unpacked,
    }


def _returned(match: Match) -> list[Throw]:
    return [(kind, face) for kind, face in match.returned]


def _undo(seat: Seat, last: Moment, entry: Entry, undo: Undo) -> tuple[Moment, list[Throw]]:
    events = Event.of(seat.match)
    restored = events.filter(depth=undo_depth(last.depth, undo)).latest_moment()
    undone: list[Moment] = []
    for moment in events.filter(number__gt=restored.number).moments(states=False):
        if moment.is_undo:
            del undone[moment.depth - restored.depth :]
        else:
            undone.append(moment)
    returned = [throw for moment in undone for throw in moment.thrown] + _returned(seat.match)
    return after_undo(last, entry, restored, undone[0].lines[0], seat.role), returned


def _play(seat: Seat, last: Moment, request: Request) -> tuple[Moment, list[Throw]]:
    referee, action, rolled = seat.match.opening.referee, request.entry.action, request.entry.rolled
    actor = None if isinstance(action, COMMON) else referee.actor(state_of(referee, last), action)
    actor = action.side if isinstance(action, Concede) else actor
    rival = referee.names[actor] if actor and actor not in seat.sides else None
    require(not (rival and action.secret), f"Only {rival} can do that.")

    def attempt(source: Random | None) -> tuple[Moment, list[Throw]]:
        dice = Dice(rolled.dice, rolled.card, rolled.outcome, source, _returned(seat.match), live=True)
        return after_action(referee, last, action, dice, seat.role), dice.returned

    def check_seat() -> None:
        if rival and not (request.for_other_side or action.out_of_turn):
            raise OtherSeat(f"That is for {rival} to enter.")

    # The rules speak first, so that the players are not asked to insist on what would then be refused.
    try:
        played = attempt(None)
    except Wanted as wanted:
        check_seat()
        if not (request.app_deck if isinstance(wanted.what, Draw) else request.app_dice):
            raise
        return attempt(chance)
    check_seat()
    return played


def append(seat: Seat, last: Moment, request: Request) -> Moment:
    """Records an action after `last`, which is the head of `seat.match`, and updates that copy of the match.

    Raises `Refusal` or `MovedOn`, and then nothing is stored.
    """
    match, action = seat.match, request.entry.action
    require(seat.sides, "A spectator cannot change the match.")
    if isinstance(action, Undo):
        moment, returned = _undo(seat, last, request.entry, action)
    else:
        moment, returned = _play(seat, last, request)
        moment = with_reason(moment, "" if action.secret else request.reason)
    size = Size(match.file_bytes, match.unpacked_bytes).plus(last, moment)
    ends = isinstance(action, End | Concede)
    require(
        moment.number <= limits.EVENTS_A_MATCH - (not ends) and size.fits(1 if ends else _SHARE_FOR_PLAY),
        f"The log is full: a match holds {limits.EVENTS_A_MATCH:,} events or "
        f"{limits.FILE_BYTES // 2**20} MB. It can only be ended now.",
    )
    growth, keeper = _stored_bytes(moment), match.hangar_id or match.guest_id
    if keeper and not ends and not _room.may_grow(keeper, growth):
        whose = _room.is_full("The hangar that keeps this match")
        raise Refusal(f"{whose} Until its owner deletes something for good, the match can only be ended.")
    columns = _head_columns(moment, size, returned) | {"stored_bytes": match.stored_bytes + growth}
    with transaction.atomic():
        if not Match.objects.filter(pk=match.id, head=last.number).update(**columns):
            raise MovedOn
        Event.holding(match, moment, request.fingerprint).save(force_insert=True)
        if match.in_league and (match.winner or columns["winner"]):
            _result_logged.send(None, match=Match.objects.defer("opening_json").get(pk=match.id))
    vars(match).update(columns)
    return moment


def was_recorded(match: Match, after: int, fingerprint: str) -> bool:
    """Whether this very request has been logged since that event, as with a double tap or a retry."""
    return Event.objects.filter(match_id=match.id, number__gt=after, fingerprint=fingerprint).exists()


def _follow_holders(match_id: str) -> None:
    """Closes the links that nobody keeps, and deletes the match once nobody does."""
    for match in Match.objects.defer("opening_json").filter(pk=match_id):
        if match.hangar_id is None and match.guest_id is None:
            match.delete()
        elif match.hangar_id and not match.deleted:
            match.seats.update(closed=False)
        else:
            guests_links = (Seat.Role.B, Seat.Role.WATCH) if match.has_guest else ()
            match.seats.exclude(role__in=guests_links).update(closed=True)


@transaction.atomic
def _change_holders(match: Match, **columns: Any) -> None:
    Match.objects.filter(pk=match.id).update(**columns)
    _follow_holders(match.id)


def set_deleted(match: Match, deleted: bool) -> None:
    _change_holders(match, deleted=timezone.now() if deleted else None)


def destroy(match: Match) -> None:
    """Takes it from the host for good. A guest keeps it."""
    _change_holders(match, hangar=None, **({} if match.has_guest else {"guest": None}))


def leave(match: Match) -> None:
    """Takes it off the guest's list. Their link works for as long as the host keeps the match."""
    _change_holders(match, guest=None)


def give_up_matches(instance: Hangar, **_: Any) -> None:
    """Called as a hangar is deleted."""
    for match in instance.matches.defer("opening_json"):
        destroy(match)
    for match in instance.guest_matches.defer("opening_json"):
        leave(match)


def _replace_links_known_to(hangar: Hangar) -> None:
    """Every link to a seat that its owner can see, so that whoever had the hangar's key is shut out."""
    hosted = Q(match__hangar=hangar) & ~Q(role=Seat.Role.B, match__by_invitation=True)
    seats = Seat.objects.filter(hosted | Q(match__guest=hangar, role=Seat.Role.B))
    # First, since a guest's link to an invitation leads on to their seat.
    sent = hangar.invitations.filter(match=None)
    for invitations, column in ((hangar.guest_invitations.all(), "guest_token"), (sent, "token")):
        for batch in batches(invitations.values_list("pk", flat=True), len):
            with short_write():
                for key in batch:
                    invitations.filter(pk=key).update(**{column: new_token()})
    for batch in batches(seats.values_list("pk", flat=True), len):
        with short_write():
            for token in batch:
                Seat.objects.filter(pk=token).update(token=new_token())


def replace_link(match: Match, role: str) -> None:
    Seat.objects.filter(match=match, role=role).update(token=new_token())
