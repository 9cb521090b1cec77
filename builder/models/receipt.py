from django.db import models
from django.utils import timezone


class Receipt(models.Model):
    """What became of one sending of a form, kept for a while in case its reply never arrived."""

    sending = models.CharField(primary_key=True, max_length=64, help_text="A digest of all that was posted.")
    sender = models.CharField(max_length=64, db_index=True, help_text="A digest of the cookies it came with.")
    sender_key = models.CharField(max_length=64, blank=True, help_text="A digest of its hangar's key alone.")
    at = models.DateTimeField(default=timezone.now, db_index=True)
    location = models.TextField(blank=True, help_text="Where it led. Blank until it is done.")
    # No foreign key, since a receipt is none of a hangar's work and outlasts its deletion.
    hangar_number = models.BigIntegerField(null=True, blank=True)
    hangar_seal = models.CharField(
        max_length=64, blank=True, help_text="Set if the reply changed the cookie."
    )
    ended_key = models.BooleanField(default=False, help_text="The key that it came with opens nothing since.")

    def __str__(self) -> str:
        return f"Receipt of {self.at}"
