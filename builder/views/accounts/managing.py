"""The account page, and what it leads to: a new private link, password or e-mail address, and deletion."""

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.models import User
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.crypto import salted_hmac
from django.views.decorators.http import require_POST, require_safe

from builder.forms.accounts import ChangeEmailForm, ChangePasswordForm, DeleteAccountForm, DeleteHangarForm
from builder.models import Hangar
from builder.models.hangar import new_key
from builder.views._holdings import Holdings
from builder.views.access import COOKIE, _hangars_aside, _leave_hangar, current_hangar, use_hangar
from builder.views.accounts._leaked_links import OtherLinks
from builder.views.accounts.attempts import forgive, user_proved_by
from builder.views.accounts.pages import for_account, form_page, sends_mail


@require_safe
def overview(request: HttpRequest) -> HttpResponse:
    hangar = current_hangar(request)
    context = {
        "hangar": hangar,
        "aside": [Holdings(each) for each in _hangars_aside(request)],
        "may_sign_up": hangar or not settings.CLOSED,
        "sends_mail": sends_mail(),
        "salt": new_key(),
        "other_links": hangar and OtherLinks(request, hangar),
    }
    return render(request, "builder/accounts/overview.html", context)


@require_POST
def replace_link(request: HttpRequest) -> HttpResponse:
    """A browser that missed the reply would be locked out, so sending the form again gives the same key.

    That key comes from the old one and the form's salt, which no other holder of the old link has seen.
    """
    old, salt = request.COOKIES.get(COOKIE, ""), request.POST.get("salt", "")
    if not old.isalnum():
        return redirect("account")
    seed = f"{old}:{salt if len(salt) >= len(old) else new_key()}"
    digest = salted_hmac("private link", seed, algorithm="sha256").hexdigest()
    key = digest[: len(old)].replace("0", "g").replace("1", "h")
    Hangar.objects.filter(key=old).update(key=key)
    if not (hangar := Hangar.objects.filter(key=key).first()):
        return redirect("account")
    use_hangar(request, hangar)
    said = "This is your new private link. The old one is dead, on every other device too."
    messages.success(request, said + OtherLinks(request, hangar).replace_those_chosen())
    return redirect("hangar-link")


@transaction.atomic
def store_password(user: User, password: str) -> None:
    """Whoever knew the old password may have the hangar's key, so that changes too."""
    user.set_password(password)
    user.save(update_fields=["password"])
    Hangar.objects.filter(user=user).update(key=new_key())
    forgive(user.username)


@for_account
def change_password(request: HttpRequest, user: User) -> HttpResponse:
    form = ChangePasswordForm(user, request.POST if request.method == "POST" else None)
    other_links = OtherLinks(request, user.hangar)
    if form.is_valid() and user_proved_by(request, form, user.username):
        store_password(user, form.cleaned_data["new_password"])
        use_hangar(request, Hangar.objects.get(user=user))
        said = "Your password and private link are new. Other devices are signed out."
        messages.success(request, said + other_links.replace_those_chosen())
        return redirect("account")
    return form_page(request, "password", form, other_links=other_links)


@for_account
def change_email(request: HttpRequest, user: User) -> HttpResponse:
    form = ChangeEmailForm(request.POST if request.method == "POST" else None, initial={"email": user.email})
    if form.is_valid() and user_proved_by(request, form, user.username):
        user.email = form.cleaned_data["email"]
        user.save(update_fields=["email"])
        messages.success(request, f"Your e-mail address is {'saved' if user.email else 'removed'}.")
        return redirect("account")
    return form_page(request, "email", form)


def delete(request: HttpRequest) -> HttpResponse:
    hangar = current_hangar(request)
    if hangar is None:
        return redirect("account")
    user = hangar.user
    form = (DeleteAccountForm if user else DeleteHangarForm)(
        request.POST if request.method == "POST" else None
    )
    holdings = Holdings(hangar)
    if form.is_valid() and request.POST.get("seen", holdings.seen) != holdings.seen:
        form.add_error(None, "What is here has changed since you saw it, so nothing was deleted.")
    if form.is_valid() and (user is None or user_proved_by(request, form, user.username)):
        hangar._clear()
        with transaction.atomic():
            hangar.delete()
            if user:
                forgive(user.username)
                user.delete()
        said = f"Your {'account' if user else 'hangar'} and all its work are deleted."
        messages.success(request, said + _leave_hangar(request))
        return redirect("home")
    return form_page(request, "delete", form, things=hangar.items.count(), holdings=holdings)
