from collections.abc import Callable
from functools import wraps

from django import forms
from django.conf import settings
from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from builder.views.access import current_hangar
from builder.views.accounts.attempts import wait_asked_by


def sends_mail() -> bool:
    return bool(settings.EMAIL_HOST)


def signed_in_user(request: HttpRequest) -> User | None:
    """Being signed in is holding the hangar of an account. Changing the account takes its password too."""
    hangar = current_hangar(request)
    return hangar.user if hangar else None


def for_account(view: Callable[[HttpRequest, User], HttpResponse]) -> Callable[[HttpRequest], HttpResponse]:
    @wraps(view)
    def checked(request: HttpRequest) -> HttpResponse:
        user = signed_in_user(request)
        return view(request, user) if user else redirect("account-sign-in")

    return checked


def form_page(request: HttpRequest, template: str, form: forms.Form, **context: object) -> HttpResponse:
    if form.errors:
        first = next((name for name in form.fields if name in form.errors), next(iter(form.fields)))
        form.fields[first].widget.attrs["autofocus"] = True
    for field in form.fields.values():
        field.widget.attrs["required"] = field.required
    context |= {"form": form, "hangar": current_hangar(request), "sends_mail": sends_mail()}
    response = render(request, f"builder/accounts/{template}.html", context)
    if seconds := wait_asked_by(form):
        response.status_code = 429
        response["Retry-After"] = str(seconds)
    return response
