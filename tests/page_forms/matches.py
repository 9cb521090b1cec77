"""Forms of matches and invitations."""

from builder.models.stowing import stow
from builder.rules.full_mech.samples import ARMIES
from games import invitations, log
from games.contenders import Contender
from games.models import Invitation, Match
from tests.games.seats import head_of, post, seat_of, start_match, url_of
from tests.games.support import sample_opening
from tests.page_forms.cases import GAME, Press, case, counts, elsewhere, newest_hangar


@case("match-new b-army")
def start(hangar):
    army = stow(hangar, ARMIES[0])
    return Press(
        "/matches/new/?game=full-mech",
        "Start the match",
        lambda: [match.name_a for match in Match.objects.all()] == ["Rook"],
        lambda: army.set_deleted(True),
        "no longer in your hangar",
        {"a-name": "Rook", "b-army": "sample-1"},
    )


@case("match-delete")
def delete_a_match(hangar):
    match = start_match(hangar, sample_opening("full-mech"))
    return Press("/matches/", "Delete", counts(Match, 0, deleted=None), lambda: log.set_deleted(match, True))


@case("match-delete host_keeps")
def leave_a_match(hangar):
    match = log.begin(elsewhere(), sample_opening("full-mech"), guest=hangar, by_invitation=True)
    return Press("/matches/", "Take", counts(Match, 1, guest=None), lambda: log.destroy(match), "last copy")


def _binned_match(hangar):
    match = start_match(hangar, sample_opening("full-mech"))
    log.set_deleted(match, True)
    return match


@case("match-restore")
def restore_a_match(hangar):
    match = _binned_match(hangar)
    return Press(
        "/matches/", "Restore", counts(Match, 1, deleted=None), lambda: log.destroy(match), "been deleted"
    )


@case("match-destroy")
def destroy_a_match(hangar):
    match = _binned_match(hangar)
    return Press(
        "/matches/",
        "Delete for good",
        counts(Match, 0),
        lambda: log.set_deleted(match, False),
        "not in the bin",
    )


@case("match-replace-link")
def replace_a_seats_link(hangar):
    match = start_match(hangar, sample_opening("full-mech"))
    old = seat_of(match, "B").token
    return Press(
        match.get_absolute_url(),
        "Replace the link",
        lambda: seat_of(match, "B").token != old,
        lambda: log.replace_link(match, "B"),
        "replaced already",
    )


@case("seat undo")
def undo_back_to_a_moment(hangar):
    match = start_match(hangar, sample_opening("full-mech"))
    for text in ("One", "Two", "Three"):
        post(match, do="note", text=text)
    return Press(
        url_of(match, "both", "moments/2/"),
        "Undo back",
        lambda: (head_of(match).number, head_of(match).depth) == (4, 2),
        lambda: post(match, "B", do="note", text="Four"),
        "Four",
    )


def _invite(host):
    opening = sample_opening("full-mech")
    return invitations.invite(host, GAME, Contender("Rook", ARMIES[0]), ARMIES[0].rulings, opening.setup)


def _accept(guest, *, ask_host):
    invitation = Invitation.objects.get()
    invitations.accept(invitation, guest, Contender("Kite", ARMIES[1]), ARMIES[0].rulings, ask_host=ask_host)
    return invitation


def _answer(side, **rulings):
    invitations.answer(Invitation.objects.get(), side, ARMIES[0].rulings.but(**rulings))


@case("match-new b-army")
def invite(hangar):
    return Press(
        "/matches/new/?game=full-mech",
        "Make the invitation",
        counts(Invitation, 1),
        elsewhere,
        typed={"b-army": "invite"},
        visitor="new",
        holds=newest_hangar,
    )


@case("invitation b-army")
def accept(hangar):
    return Press(
        _invite(hangar).get_absolute_url(),
        "Accept",
        lambda: [(match.name_b, match.guest) for match in Match.objects.all()] == [("Wren", newest_hangar())],
        lambda: _accept(elsewhere(), ask_host=False),
        "accepted already",
        {"b-name": "Wren", "b-army": "sample-1"},
        visitor="new",
        holds=newest_hangar,
    )


@case("invitation decline")
def decline_at_once(hangar):
    invitation = _invite(elsewhere())
    return Press(
        invitation.get_absolute_url(),
        "Decline",
        counts(Invitation, 1, revision=1),
        invitation.delete,
        "withdrawn",
    )


@case("invitation")
def agree(hangar):
    invitation = _invite(hangar)
    _accept(elsewhere(), ask_host=True)
    return Press(
        invitation.get_absolute_url(),
        "Agree",
        counts(Match, 1),
        lambda: _answer("B", band_step=6),
        "changed before",
    )


@case("invitation")
def propose_a_limit(hangar):
    invitation = _invite(hangar)
    _accept(elsewhere(), ask_host=True)
    return Press(
        invitation.get_absolute_url(),
        "Agree",
        counts(Invitation, 1, proposed_by="A", revision=3, match=None),
        lambda: _answer("B", band_step=6),
        "changed before",
        {"terms-points_limit": "1200"},
    )


@case("invitation decline")
def decline_the_terms(hangar):
    _invite(elsewhere())
    page = _accept(hangar, ask_host=True).guest_url
    return Press(
        page, "Decline", counts(Invitation, 1, name_b="", revision=3), lambda: _answer("A"), "had begun"
    )


@case("invitation army")
def change_army(hangar):
    _invite(elsewhere())
    return Press(
        _accept(hangar, ask_host=True).guest_url,
        "Bring this",
        counts(Invitation, 1, name_b="Wren", revision=3),
        lambda: _answer("A"),
        "had begun",
        {"own-army": "sample-0", "own-name": "Wren"},
    )


@case("invitation-withdraw")
def withdraw(hangar):
    page = _invite(hangar).get_absolute_url()
    return Press(
        page, "Withdraw", counts(Invitation, 0), lambda: _accept(None, ask_host=False), "accepted first"
    )
