"""A large addition is built up in a hangar that nobody sees, and then moves over in one short step."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import timedelta

from django.db import DatabaseError, transaction
from django.utils import timezone

from builder.models._refused import Refused
from builder.models._room import Load, bytes_used
from builder.models.hangar import Hangar

logger = logging.getLogger(__name__)
# One that is older was left by a server that stopped. It is cleared only well after it could still move.
_LIFE = timedelta(hours=1)


def _discard(staging: Hangar) -> None:
    try:
        staging._clear()
        staging.delete()
    except DatabaseError as error:
        logger.error("What an import left behind will be cleared later: %s", error)


@transaction.atomic
def _move_over(staging: Hangar, hangar: Hangar, then: Callable[[], None]) -> None:
    hangar._lock_or_refuse()
    if timezone.now() - staging.created > _LIFE:
        raise Refused("It took more than an hour. Try again when the site is less busy.")
    things, matches, live_games = (
        rows.count() for rows in (staging.items, staging.matches, staging.live_games)
    )
    Load(things, matches, bytes_used(staging), live_games).check(hangar)
    hangar._take_over(staging)
    then()


@contextmanager
def staging_for(hangar: Hangar, load: Load, then: Callable[[], None] = lambda: None) -> Iterator[Hangar]:
    """All that is put into the hangar that this yields arrives in `hangar` at once, or none of it.

    `then` is done as it arrives, in the same transaction.
    """
    if hangar.is_staging:
        yield hangar
        then()
        return
    load.check(hangar)
    for abandoned in Hangar._base_manager.filter(is_staging=True, created__lt=timezone.now() - 2 * _LIFE):
        _discard(abandoned)
    staging = Hangar.objects.create(is_staging=True)
    pk = staging.pk  # The move clears it, even if it is rolled back.
    try:
        yield staging
        _move_over(staging, hangar, then)
    except BaseException:
        _discard(Hangar(pk=pk))
        raise
