import unicodedata
from typing import Any

from django import forms
from django.contrib.auth import password_validation
from django.contrib.auth.models import User
from django.core.validators import RegexValidator

from builder.forms.fields import _check_name_visible
from builder.rules import limits

PASSWORD_LENGTH = 256
NAME_TAKEN = "That name is taken. Choose another, or sign in if it is yours."
_PASSWORD_HELP = "At least 8 characters. A few odd words together work well."


def folded(name: str) -> str:
    """Names are stored this way, so that a phone's capital letter cannot keep anyone out."""
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold()).strip()


class NameField(forms.CharField):
    def __init__(self, **options: Any) -> None:
        hints = {"autocomplete": "username", "autocapitalize": "none", "spellcheck": "false"}
        super().__init__(
            label="Name", max_length=limits.NAME_LENGTH, widget=forms.TextInput(hints), **options
        )

    def to_python(self, value: Any) -> str:
        return folded(super().to_python(value) or "")


def _password(label: str, *, is_new: bool = False) -> forms.CharField:
    return forms.CharField(
        label=label,
        strip=False,
        max_length=PASSWORD_LENGTH,
        help_text=_PASSWORD_HELP if is_new else "",
        widget=forms.PasswordInput({"autocomplete": "new-password" if is_new else "current-password"}),
    )


def _email(**options: Any) -> forms.EmailField:
    widget = forms.EmailInput({"autocomplete": "email"})
    return forms.EmailField(label="E-mail address", max_length=254, widget=widget, **options)


class SignInForm(forms.Form):
    name = NameField()
    password = _password("Password")


class NewPasswordForm(forms.Form):
    new_password = _password("New password", is_new=True)
    again = _password("The same again")

    def __init__(self, user: User, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.user = user
        self.fields["again"].widget.attrs["autocomplete"] = "new-password"

    def clean_new_password(self) -> str:
        password: str = self.cleaned_data["new_password"]
        password_validation.validate_password(password, self.user)
        return password

    def clean_again(self) -> str:
        again: str = self.cleaned_data["again"]
        if again != self.cleaned_data.get("new_password", again):
            raise forms.ValidationError("The two passwords differ.")
        return again


class SignUpForm(NewPasswordForm):
    name = NameField(
        help_text="Other players never see it.",
        validators=[RegexValidator(r"^[\w.@+' -]+\Z", "Use letters, digits, spaces and . @ + - _ ' only.")],
    )
    email = _email(required=False, help_text="Optional, and used only to reset a forgotten password.")
    field_order = ["name", "new_password", "again", "email"]

    def __init__(self, *args: Any, with_email: bool, **kwargs: Any) -> None:
        super().__init__(User(), *args, **kwargs)
        self.fields["new_password"].label = "Password"
        if not with_email:
            del self.fields["email"]

    def clean_name(self) -> str:
        name: str = self.cleaned_data["name"]
        _check_name_visible(name)
        if User.objects.filter(username=name).exists():
            raise forms.ValidationError(NAME_TAKEN)
        self.user.username = name
        return name


class ChangePasswordForm(NewPasswordForm):
    password = _password("Present password")
    field_order = ["password"]


class ChangeEmailForm(forms.Form):
    email = _email(required=False, help_text="Leave it empty to remove your address.")
    password = _password("Password")


class ForgottenPasswordForm(forms.Form):
    email = _email()


class DeleteAccountForm(forms.Form):
    password = _password("Your password, to confirm")


class DeleteHangarForm(forms.Form):
    word = forms.CharField(
        label="Type “delete” to confirm",
        widget=forms.TextInput({"autocomplete": "off", "autocapitalize": "none", "data-no-draft": True}),
        validators=[
            RegexValidator(r"(?i)^delete\Z", "Type the word “delete”, or go back to keep your work.")
        ],
    )
