import secrets

from django.conf import settings
from django.db import models

# No look-alike characters, so that an address can be read aloud.
_ALPHABET = "abcdefghjkmnpqrstuvwxyz23456789"


def new_token(length: int = 16) -> str:
    """Sixteen characters hold 79 bits."""
    return "".join(secrets.choice(_ALPHABET) for _ in range(length))


def new_key() -> str:
    return new_token(28)


class Hangar(models.Model):
    """One player's work. Whoever holds `key`, in the cookie or the private link, is its owner."""

    key = models.CharField(max_length=32, unique=True, default=new_key)
    user = models.OneToOneField(settings.AUTH_USER_MODEL, null=True, blank=True, on_delete=models.CASCADE)
    is_home = models.BooleanField(default=False, help_text="The hangar that the command opens.")
    created = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return f"Hangar {self.pk}"
