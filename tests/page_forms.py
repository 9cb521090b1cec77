"""Every ordinary form that writes, and what pressing it is meant to do: for the sweeps over forms.

Each function of `CASES` prepares a hangar and gives a `Press`.
"""

import json
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from html import unescape
from urllib.parse import urljoin, urlsplit

from django.apps import apps
from django.contrib.auth.models import User
from django.core import mail
from django.urls import resolve

from builder.models import ArmyList, Hangar, Item, Share
from builder.models.hangar import new_key
from builder.models.stowing import stow
from builder.rules.full_mech.samples import ARMIES, DESIGNS
from builder.rules.table import GAMES
from builder.views.accounts.managing import store_password
from builder.views.accounts.resetting import reset_path
from games import invitations, log
from games.contenders import Contender
from games.models import Invitation, Match
from tests.games.seats import head_of, post, seat_of, start_match, url_of
from tests.games.support import sample_opening
from tests.pages import fields_of, stored

PASSWORD, NEW_PASSWORD = "walking tank parade", "six legs are good"
MECH, GAME = DESIGNS[0], GAMES["full-mech"]
CASES = {}


@dataclass
class Press:
    page: str
    button: str
    """The start of its name."""
    done: Callable[[], bool]
    """Whether what was meant has happened exactly once."""
    first: Callable[[], object]
    """What another device does while the page is open."""
    says: str = ""
    """Then the answer has these words, and nothing changes. Without them it is `done` all the same."""
    typed: dict[str, str] = field(default_factory=dict)
    before: str = ""
    """A button to press on the way."""
    visitor: str = "owner"
    """Or "new", who has no hangar."""
    holds: Callable[[], Hangar | None] | None = None
    """The hangar that the browser has afterwards, if that changes."""


@dataclass
class Button:
    name: str
    address: str
    fields: dict[str, list[str]]

    @property
    def control(self):
        """Its route, and what tells it from that route's other buttons."""
        verbs = [*self.fields.get("do", ()), *self.fields.get("link", ())]
        verbs += [key for key in ("revoke", "bring", "confirm", "b-army", "host_keeps") if key in self.fields]
        return " ".join([resolve(urlsplit(self.address).path).view_name, *verbs[:1]])


def buttons_of(html, address):
    """Those that post an ordinary form. An editor's own are its autosave's."""

    def attributes(text):
        return {key: unescape(value) for key, value in re.findall(r'([\w-]+)="([^"]*)"', text)}

    for opening, inside in re.findall(r"<form([^>]*)>(.*?)</form>", html, re.S):
        form = attributes(opening)
        for tag, words in re.findall(r"<button([^>]*)>(.*?)</button>", inside, re.S):
            own = attributes(tag)
            is_editors = form.get("id") == "editor" and "formaction" not in own
            if form.get("method") == "post" and own.get("type") != "button" and not is_editors:
                yield Button(
                    own.get("aria-label") or unescape(re.sub("<[^>]*>", "", words)).strip(),
                    urljoin(address, own.get("formaction", form.get("action", ""))),
                    fields_of(inside) | ({own["name"]: [own["value"]]} if "name" in own else {}),
                )


def everything():
    """All that is stored or sent, but for the books kept of requests."""
    models = (each for each in apps.get_models() if each.__name__ not in ("Receipt", "SignInAttempt"))
    return [len(mail.outbox), *(list(model._base_manager.order_by("pk").values()) for model in models)]


def case(control):
    def register(prepare):
        CASES[prepare.__name__] = prepare
        prepare.control = control
        return prepare

    return register


def _rename(item):
    item = stored(item)
    item.commit(item.content.but(name=f"{item.name} II"), item.revision)


def _binned(hangar, record=MECH):
    item = stow(hangar, record)
    item.set_deleted(True)
    return item


def _account(hangar=None):
    hangar = hangar or Hangar.objects.create()
    hangar.user = User.objects.create_user("rook", "rook@example.org", PASSWORD)
    hangar.save()
    return hangar


def _elsewhere():
    return Hangar.objects.create(is_home=True)


def _newest():
    return Hangar.objects.filter(is_home=False).latest("pk")


def _count(model, number, **conditions):
    return lambda: model.objects.filter(**conditions).count() == number


# Designs and armies


@case("new")
def first_design(hangar):
    return Press("/", "Design a mech", _count(Item, 1), _elsewhere, visitor="new", holds=_newest)


@case("new")
def design_for_an_army(hangar):
    army = stow(hangar, ARMIES[0].but(units=[]))
    return Press(
        army.get_absolute_url(),
        "Design a new mech",
        lambda: (Item.objects.count(), len(stored(army).content.lines)) == (2, 1),
        lambda: _rename(army),
    )


@case("sample-copy")
def copy_a_sample(hangar):
    return Press("/", f"Copy {MECH.name}", _count(Item, 1), _elsewhere)


@case("shared-copy")
def copy_from_a_link(hangar):
    share = Share.objects.create(item=stow(hangar, MECH))
    page = share.get_absolute_url()
    return Press(
        page, "Copy to my", _count(Item, 2), share.delete, "leads nowhere", visitor="new", holds=_newest
    )


@case("item-clone")
def clone(hangar):
    mech = stow(hangar, MECH)
    return Press("/hangar/", "Clone", _count(Item, 2), lambda: _rename(mech))


@case("item-delete")
def delete(hangar):
    mech = stow(hangar, MECH)
    return Press("/hangar/", "Delete", _count(Item, 0, deleted=None), lambda: mech.set_deleted(True))


@case("item-undelete")
def put_back(hangar):
    _binned(hangar)
    return Press("/hangar/?bin", "Put back", _count(Item, 1, deleted=None), hangar.empty_bin, "been deleted")


@case("hangar-empty-bin")
def empty_the_bin(hangar):
    _binned(hangar)
    return Press("/hangar/?bin", "Empty", _count(Item, 0), lambda: _binned(hangar, DESIGNS[1]), "has changed")


@case("item-enlist")
def enlist(hangar):
    mech, army = stow(hangar, MECH), stow(hangar, ARMIES[0].but(units=[]))
    page = mech.get_absolute_url() + "enlist/"
    return Press(page, army.name, lambda: stored(army).to_record().size == 1, lambda: _rename(army))


@case("item-enlist")
def enlist_in_a_new_army(hangar):
    mech = stow(hangar, MECH)
    return Press(mech.get_absolute_url() + "enlist/", "A new", _count(ArmyList, 1), lambda: _rename(mech))


@case("item-restore")
def restore_a_version(hangar):
    mech = stow(hangar, MECH)
    _rename(mech)
    return Press(
        mech.get_absolute_url() + "history/",
        "Restore version 1",
        lambda: (
            stored(mech).name == MECH.name and mech.versions.filter(note__contains="Restored").count() == 1
        ),
        lambda: _rename(mech),
    )


@case("item-share live")
def live_link(hangar):
    mech = stow(hangar, MECH)
    page = mech.get_absolute_url() + "share/"
    return Press(page, "Make a live", _count(Share, 1), lambda: Share.objects.create(item=mech))


@case("item-share frozen")
def frozen_link(hangar):
    mech = stow(hangar, MECH)
    return Press(mech.get_absolute_url() + "share/", "Make a frozen", _count(Share, 1), lambda: _rename(mech))


@case("item-share revoke")
def revoke(hangar):
    share = Share.objects.create(item=stow(hangar, MECH))
    return Press(share.item.get_absolute_url() + "share/", "Revoke", _count(Share, 0), share.delete)


@case("import confirm")
def import_a_list(hangar):
    typed = {"pasted": json.dumps(ARMIES[0].as_json())}
    return Press(
        "/hangar/import/",
        "Import",
        _count(ArmyList, 1),
        _elsewhere,
        typed=typed,
        before="Preview",
        visitor="new",
        holds=_newest,
    )


# Matches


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
    return Press("/matches/", "Delete", _count(Match, 0, deleted=None), lambda: log.set_deleted(match, True))


@case("match-delete host_keeps")
def leave_a_match(hangar):
    match = log.begin(_elsewhere(), sample_opening("full-mech"), guest=hangar, by_invitation=True)
    return Press("/matches/", "Take", _count(Match, 1, guest=None), lambda: log.destroy(match), "last copy")


def _binned_match(hangar):
    match = start_match(hangar, sample_opening("full-mech"))
    log.set_deleted(match, True)
    return match


@case("match-restore")
def restore_a_match(hangar):
    match = _binned_match(hangar)
    return Press(
        "/matches/", "Restore", _count(Match, 1, deleted=None), lambda: log.destroy(match), "been deleted"
    )


@case("match-destroy")
def destroy_a_match(hangar):
    match = _binned_match(hangar)
    return Press(
        "/matches/",
        "Delete for good",
        _count(Match, 0),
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


# Invitations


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
        _count(Invitation, 1),
        _elsewhere,
        typed={"b-army": "invite"},
        visitor="new",
        holds=_newest,
    )


@case("invitation b-army")
def accept(hangar):
    return Press(
        _invite(hangar).get_absolute_url(),
        "Accept",
        lambda: [(match.name_b, match.guest) for match in Match.objects.all()] == [("Wren", _newest())],
        lambda: _accept(_elsewhere(), ask_host=False),
        "accepted already",
        {"b-name": "Wren", "b-army": "sample-1"},
        visitor="new",
        holds=_newest,
    )


@case("invitation decline")
def decline_at_once(hangar):
    invitation = _invite(_elsewhere())
    return Press(
        invitation.get_absolute_url(),
        "Decline",
        _count(Invitation, 1, revision=1),
        invitation.delete,
        "withdrawn",
    )


@case("invitation")
def agree(hangar):
    invitation = _invite(hangar)
    _accept(_elsewhere(), ask_host=True)
    return Press(
        invitation.get_absolute_url(),
        "Agree",
        _count(Match, 1),
        lambda: _answer("B", band_step=6),
        "changed before",
    )


@case("invitation")
def propose_a_limit(hangar):
    invitation = _invite(hangar)
    _accept(_elsewhere(), ask_host=True)
    return Press(
        invitation.get_absolute_url(),
        "Agree",
        _count(Invitation, 1, proposed_by="A", revision=3, match=None),
        lambda: _answer("B", band_step=6),
        "changed before",
        {"terms-points_limit": "1200"},
    )


@case("invitation decline")
def decline_the_terms(hangar):
    _invite(_elsewhere())
    page = _accept(hangar, ask_host=True).guest_url
    return Press(
        page, "Decline", _count(Invitation, 1, name_b="", revision=3), lambda: _answer("A"), "had begun"
    )


@case("invitation army")
def change_army(hangar):
    _invite(_elsewhere())
    return Press(
        _accept(hangar, ask_host=True).guest_url,
        "Bring this",
        _count(Invitation, 1, name_b="Wren", revision=3),
        lambda: _answer("A"),
        "had begun",
        {"own-army": "sample-0", "own-name": "Wren"},
    )


@case("invitation-withdraw")
def withdraw(hangar):
    page = _invite(hangar).get_absolute_url()
    return Press(
        page, "Withdraw", _count(Invitation, 0), lambda: _accept(None, ask_host=False), "accepted first"
    )


# Private links and accounts


def _more_work(hangar):
    return lambda: stow(hangar, DESIGNS[1])


def _replace_key(hangar):
    return lambda: Hangar.objects.filter(pk=hangar.pk).update(key=new_key())


@case("hangar-open bring")
def open_a_link_with_my_work(hangar):
    stow(hangar, MECH)
    other = _elsewhere()
    page = f"/hangar/open/{other.key}/"
    return Press(
        page, "Open it", _count(Item, 1, hangar=other), _more_work(hangar), "has changed", holds=lambda: other
    )


@case("hangar-open")
def just_open_a_link(hangar):
    stow(hangar, MECH)
    other = _elsewhere()
    page = f"/hangar/open/{other.key}/"
    return Press(page, "Just open", _count(Item, 0, hangar=other), _more_work(hangar), holds=lambda: other)


@case("account-replace-link")
def replace_the_private_link(hangar):
    return Press(
        "/account/", "Replace my", _count(Hangar, 0, key=hangar.key), _replace_key(hangar), "no longer works"
    )


@case("account-sign-up")
def sign_up(hangar):
    return Press(
        "/account/sign-up/",
        "Make my account",
        _count(Hangar, 1, user__username="rook"),
        _account,
        "is taken",
        {"name": "rook", "new_password": PASSWORD, "again": PASSWORD},
        visitor="new",
        holds=_newest,
    )


@case("account-sign-in")
def sign_in(hangar):
    stow(hangar, MECH)
    account = _account()
    return Press(
        "/account/sign-in/",
        "Sign in",
        _count(Item, 1, hangar=account),
        _more_work(hangar),
        "has changed",
        {"whose": "mine", "name": "rook", "password": PASSWORD},
        holds=lambda: account,
    )


@case("account-sign-out")
def sign_out(hangar):
    _account(hangar)
    return Press("/account/", "Sign out", _count(User, 1), _more_work(hangar), holds=lambda: None)


def _has_new_password():
    return User.objects.get().check_password(NEW_PASSWORD)


@case("account-password")
def change_the_password(hangar):
    user = _account(hangar).user
    return Press(
        "/account/password/",
        "Change password",
        _has_new_password,
        lambda: store_password(user, "some other words"),
        "no longer works",
        {"password": PASSWORD, "new_password": NEW_PASSWORD, "again": NEW_PASSWORD},
    )


@case("account-email")
def change_the_address(hangar):
    _account(hangar)
    typed = {"email": "new@example.org", "password": PASSWORD}
    return Press(
        "/account/email/", "Save", _count(User, 1, email=typed["email"]), _more_work(hangar), typed=typed
    )


@case("account-forgotten")
def ask_for_a_reset(hangar):
    _account()
    typed = {"email": "rook@example.org"}
    return Press("/account/forgotten/", "Send me", lambda: len(mail.outbox) == 1, _elsewhere, typed=typed)


@case("account-reset")
def reset_the_password(hangar):
    account = _account()
    return Press(
        reset_path(account.user),
        "Save and sign in",
        _has_new_password,
        lambda: store_password(account.user, "some other words"),
        "no longer works",
        {"new_password": NEW_PASSWORD, "again": NEW_PASSWORD},
        visitor="new",
        holds=lambda: account,
    )


@case("account-delete")
def delete_the_hangar(hangar):
    stow(hangar, MECH)
    return Press(
        "/account/delete/",
        "Delete everything",
        _count(Hangar, 0),
        _more_work(hangar),
        "has changed",
        {"word": "delete"},
        holds=lambda: None,
    )
