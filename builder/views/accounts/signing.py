"""Signing up, in and out. None of them drops the work in this browser's hangar, or takes it unasked."""

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.models import User, update_last_login
from django.db import IntegrityError, transaction
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import rotate_token
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from builder.forms.accounts import NAME_TAKEN, SignInForm, SignUpForm
from builder.models import Hangar, Refused
from builder.views.access import _leave_hangar, current_hangar, hangar_for_writing, use_hangar
from builder.views.accounts._whose import WhoseWork
from builder.views.accounts.attempts import user_proved_by
from builder.views.accounts.pages import form_page, sends_mail, signed_in_user
from builder.views.problems import problem

_SET_ASIDE = " The work that was in this browser is set aside, and comes back when you sign out."


def enter_account(request: HttpRequest, user: User, *, bring: bool = True) -> None:
    """Gives this browser the account's hangar. With `bring` its own work comes along, unless that is
    another account's."""
    present = current_hangar(request)
    with transaction.atomic():
        hangar, _ = Hangar.objects.select_for_update().get_or_create(user=user)
        # The lock makes a save in another tab either finish first, and come along, or fail openly.
        loose = present and Hangar.objects.select_for_update().filter(pk=present.pk, user=None).first()
        has_work = bool(loose and loose.has_work())
        if loose and bring:
            if loose.is_home:
                Hangar.objects.filter(pk=hangar.pk).update(is_home=True)
            hangar.absorb(loose)
        update_last_login(User, user)
    use_hangar(request, hangar)
    rotate_token(request)
    fate = " The work from this browser is now in your account too." if bring else _SET_ASIDE
    messages.success(request, f"You are signed in as {user.username}.{fate * has_work}")


def sign_in(request: HttpRequest) -> HttpResponse:
    form = SignInForm(request.POST if request.method == "POST" else None)
    whose = WhoseWork(request, form)
    if form.is_valid() and (user := user_proved_by(request, form, form.cleaned_data["name"])):
        enter_account(request, user, bring=whose.is_mine)
        return redirect("hangar")
    return form_page(request, "sign_in", form, whose=whose)


def _create_account(request: HttpRequest, form: SignUpForm, *, bring: bool) -> bool:
    if settings.CLOSED and not bring:
        form.add_error(
            None, "This site is closed to new hangars. Ask its host for a private link of your own."
        )
        return False
    user = form.user
    user.email = form.cleaned_data.get("email", "")
    user.set_password(form.cleaned_data["new_password"])
    try:
        with transaction.atomic():
            user.save()
            hangar = hangar_for_writing(request) if bring else Hangar.objects.create()
            if not Hangar.objects.filter(pk=hangar.pk, user=None).update(user=user):
                raise Refused("This hangar has just joined an account. Sign in to that one.")
            hangar.user = user
            use_hangar(request, hangar)
    except IntegrityError:
        form.add_error("name", NAME_TAKEN)
        return False
    return True


def sign_up(request: HttpRequest) -> HttpResponse:
    if user := signed_in_user(request):
        if request.method == "POST":
            messages.warning(request, f"No account was made: you are signed in already, as {user.username}.")
        return redirect("account")
    if settings.CLOSED and not current_hangar(request):
        advice = "Ask its host for a private link. Once you have opened that, you can make an account."
        return problem(request, 403, "This site is closed to new hangars", advice, offer_sign_in=True)
    form = SignUpForm(request.POST if request.method == "POST" else None, with_email=sends_mail())
    # A new account is nearly always made for the work that is here.
    whose = WhoseWork(request, form, offered="mine")
    if form.is_valid() and _create_account(request, form, bring=whose.is_mine):
        said = f"Your account is ready. Sign in anywhere as {form.user.username}."
        messages.success(request, said if whose.is_mine else said + _SET_ASIDE)
        return redirect("hangar")
    return form_page(request, "sign_up", form, whose=whose)


@require_POST
def sign_out(request: HttpRequest) -> HttpResponse:
    # A hangar with no account would have no way back.
    if signed_in_user(request):
        messages.success(request, f"You are signed out on this device.{_leave_hangar(request)}")
    return redirect("account")
