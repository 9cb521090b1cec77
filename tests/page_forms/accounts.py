"""Forms of private links and accounts."""

from django.contrib.auth.models import User
from django.core import mail

from builder.models import Hangar, Item
from builder.models.hangar import new_key
from builder.models.stowing import stow
from builder.rules.full_mech.samples import DESIGNS
from builder.views.accounts.managing import store_password
from builder.views.accounts.resetting import reset_path
from tests.page_forms.cases import (
    MECH,
    NEW_PASSWORD,
    PASSWORD,
    Press,
    case,
    counts,
    elsewhere,
    make_account,
    newest_hangar,
)


def _more_work(hangar):
    return lambda: stow(hangar, DESIGNS[1])


def _replace_key(hangar):
    return lambda: Hangar.objects.filter(pk=hangar.pk).update(key=new_key())


@case("hangar-open bring")
def open_a_link_with_my_work(hangar):
    stow(hangar, MECH)
    other = elsewhere()
    page = f"/hangar/open/{other.key}/"
    return Press(
        page, "Open it", counts(Item, 1, hangar=other), _more_work(hangar), "has changed", holds=lambda: other
    )


@case("hangar-open")
def just_open_a_link(hangar):
    stow(hangar, MECH)
    other = elsewhere()
    page = f"/hangar/open/{other.key}/"
    return Press(page, "Just open", counts(Item, 0, hangar=other), _more_work(hangar), holds=lambda: other)


@case("account-replace-link")
def replace_the_private_link(hangar):
    return Press(
        "/account/", "Replace my", counts(Hangar, 0, key=hangar.key), _replace_key(hangar), "no longer works"
    )


@case("account-sign-up")
def sign_up(hangar):
    return Press(
        "/account/sign-up/",
        "Make my account",
        counts(Hangar, 1, user__username="rook"),
        make_account,
        "is taken",
        {"name": "rook", "new_password": PASSWORD, "again": PASSWORD},
        visitor="new",
        holds=newest_hangar,
    )


@case("account-sign-in")
def sign_in(hangar):
    stow(hangar, MECH)
    account = make_account()
    return Press(
        "/account/sign-in/",
        "Sign in",
        counts(Item, 1, hangar=account),
        _more_work(hangar),
        "has changed",
        {"whose": "mine", "name": "rook", "password": PASSWORD},
        holds=lambda: account,
    )


@case("account-sign-out")
def sign_out(hangar):
    make_account(hangar)
    return Press("/account/", "Sign out", counts(User, 1), _more_work(hangar), holds=lambda: None)


def _has_new_password():
    return User.objects.get().check_password(NEW_PASSWORD)


@case("account-password")
def change_the_password(hangar):
    user = make_account(hangar).user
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
    make_account(hangar)
    typed = {"email": "new@example.org", "password": PASSWORD}
    return Press(
        "/account/email/", "Save", counts(User, 1, email=typed["email"]), _more_work(hangar), typed=typed
    )


@case("account-forgotten")
def ask_for_a_reset(hangar):
    make_account()
    typed = {"email": "rook@example.org"}
    return Press("/account/forgotten/", "Send me", lambda: len(mail.outbox) == 1, elsewhere, typed=typed)


@case("account-reset")
def reset_the_password(hangar):
    account = make_account()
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
        counts(Hangar, 0),
        _more_work(hangar),
        "has changed",
        {"word": "delete"},
        holds=lambda: None,
    )
