"""A forgotten password. The link comes by e-mail, or from the host's `reset-password` command."""

import logging

from django.conf import settings
from django.contrib.auth.models import User
from django.contrib.auth.tokens import default_token_generator
from django.core.mail import send_mail
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.urls import reverse

from builder.forms.accounts import ForgottenPasswordForm, NewPasswordForm
from builder.views.accounts import attempts
from builder.views.accounts._whose import WhoseWork
from builder.views.accounts.managing import store_password
from builder.views.accounts.pages import form_page, sends_mail
from builder.views.accounts.signing import enter_account
from builder.views.problems import problem
from builder.views.throttle import throttled

logger = logging.getLogger(__name__)
MOST_ACCOUNTS_A_MESSAGE = 10


def reset_path(user: User) -> str:
    return reverse("account-reset", args=[user.pk, default_token_generator.make_token(user)])


def _send_links(address: str) -> bool:
    """False if the mail server would not take the message."""
    users = list(User.objects.filter(email__iexact=address).order_by("pk")[:MOST_ACCOUNTS_A_MESSAGE])
    if not users:
        return True
    # Never the request's host, which its sender chooses.
    links = [(user.username, settings.PUBLIC_URL + reset_path(user)) for user in users]
    body = render_to_string("builder/accounts/reset_mail.txt", {"links": links})
    try:
        send_mail("Reset your Mechwright password", body, None, [users[0].email])
    except OSError as error:
        logger.error("Could not send a password reset: %r", error)
        return False
    except ValueError as error:
        # An address, a login or a reply that cannot be encoded. The error's text may hold the password.
        logger.error("Could not send a password reset: %s", type(error).__name__)
        return False
    return True


@throttled("mail", only_posts=True)
def forgotten(request: HttpRequest) -> HttpResponse:
    form = ForgottenPasswordForm(request.POST if request.method == "POST" and sends_mail() else None)
    if form.is_valid():
        address = form.cleaned_data["email"]
        if seconds := attempts.seconds_to_wait(request, f"mail:{address.lower()}"):
            attempts.refuse(form, seconds)
        elif _send_links(address):
            return redirect(reverse("account-forgotten", query={"sent": 1}))
        else:
            form.add_error(
                None, "The message could not be sent. Try later, or ask this site's host for a link."
            )
    return form_page(request, "forgotten", form, sent="sent" in request.GET)


def reset(request: HttpRequest, user_id: int, token: str) -> HttpResponse:
    user = User.objects.filter(pk=user_id).first()
    if user is None or not default_token_generator.check_token(user, token):
        advice = "A reset link works once, within a day. Sign in, or ask for a new link there."
        return problem(request, 404, "This link no longer works", advice, offer_sign_in=True)
    form = NewPasswordForm(user, request.POST if request.method == "POST" else None)
    whose = WhoseWork(request, form)
    if form.is_valid():
        store_password(user, form.cleaned_data["new_password"])
        enter_account(request, user, bring=whose.is_mine)
        return redirect("hangar")
    return form_page(request, "reset", form, name=user.username, whose=whose)
