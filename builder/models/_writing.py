"""SQLite has one writer at a time, so a large change is made as many short transactions."""

import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from django.db import connection, transaction

from builder._pacing import give_way

ThingT = TypeVar("ThingT")
_THINGS_A_BATCH = 50
_BYTES_A_BATCH = 2**18


@contextmanager
def short_write() -> Iterator[None]:
    with transaction.atomic():
        began = time.monotonic()
        yield
    if connection.vendor == "sqlite" and not connection.in_atomic_block:
        # SQLite has no queue. Other writers only try now and then, so the lock must often be free.
        time.sleep((time.monotonic() - began) / 3)
    give_way(may_refuse=False)


def batches(things: Iterable[ThingT], bytes_of: Callable[[ThingT], int]) -> Iterator[list[ThingT]]:
    """Each is about as much as one short write should handle."""
    batch, size = [], 0
    for thing in things:
        batch.append(thing)
        size += bytes_of(thing)
        if len(batch) == _THINGS_A_BATCH or size >= _BYTES_A_BATCH:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch
