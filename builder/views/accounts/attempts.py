"""Limits on guessing a password. They are counted in the database, so they hold across processes."""

import math
from datetime import timedelta

from django import forms
from django.contrib.auth import authenticate
from django.contrib.auth.models import User
from django.http import HttpRequest
from django.utils import timezone
from django.utils.crypto import salted_hmac

from builder.models import SignInAttempt
from builder.views.throttle import address_of, in_words

WINDOW = timedelta(minutes=15)
# The tightest limit is on the pair, so that a stranger's guesses do not lock the owner out.
MOST_FOR_A_NAME_FROM_AN_ADDRESS = 10
MOST_FOR_A_NAME = 50
MOST_FROM_AN_ADDRESS = 100


def _masked(name: str) -> str:
    """People sometimes type their password where the name goes."""
    return salted_hmac("sign-in attempt", name, algorithm="sha256").hexdigest()


def seconds_to_wait(request: HttpRequest, name: str) -> int:
    """Counts an attempt and gives 0, or gives the wait. Storing first keeps a burst within the limit."""
    name, address, now = _masked(name), address_of(request), timezone.now()
    SignInAttempt.objects.filter(at__lte=now - WINDOW).delete()
    attempt = SignInAttempt.objects.create(name=name, address=address, at=now)
    others = SignInAttempt.objects.exclude(pk=attempt.pk).order_by("-at").values_list("at", flat=True)
    blocking = [
        *others.filter(name=name, address=address)[MOST_FOR_A_NAME_FROM_AN_ADDRESS - 1 :][:1],
        *others.filter(name=name)[MOST_FOR_A_NAME - 1 :][:1],
        *others.filter(address=address)[MOST_FROM_AN_ADDRESS - 1 :][:1],
    ]
    if not blocking:
        return 0
    attempt.delete()
    return math.ceil((max(blocking) + WINDOW - now).total_seconds())


def forgive(name: str) -> None:
    SignInAttempt.objects.filter(name=_masked(name)).delete()


def refuse(form: forms.Form, seconds: int) -> None:
    message = f"Too many attempts. Try again in {in_words(seconds)}."
    form.add_error(None, forms.ValidationError(message, "limited", {"seconds": seconds}))


def wait_asked_by(form: forms.Form) -> int:
    return sum((error.params or {}).get("seconds", 0) for error in form.non_field_errors().as_data())


def user_proved_by(request: HttpRequest, form: forms.Form, name: str) -> User | None:
    """The user, if the form's `password` is theirs. Otherwise the form gains an error that says why."""
    if seconds := seconds_to_wait(request, name):
        refuse(form, seconds)
        return None
    user = authenticate(request, username=name, password=form.cleaned_data["password"])
    if not isinstance(user, User):
        wrong = (
            "That name and password do not match." if "name" in form.fields else "That is not your password."
        )
        form.add_error("password", wrong)
        return None
    SignInAttempt.objects.filter(name=_masked(name), address=address_of(request)).delete()
    return user
