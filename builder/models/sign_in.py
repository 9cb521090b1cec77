from django.db import models
from django.utils import timezone


class SignInAttempt(models.Model):
    """In the database, so that the limit holds across server processes."""

    name = models.CharField(max_length=254, db_index=True)
    address = models.CharField(max_length=64, db_index=True)
    at = models.DateTimeField(default=timezone.now, db_index=True)

    def __str__(self) -> str:
        return f"Attempt at {self.at}"
