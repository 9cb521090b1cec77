"""Admits a trial and cancels it. The database is all that server processes share of one."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from django.db import transaction

from builder.models import Hangar, Refused
from builder.models._room import Load
from games._simulation.series import Series
from games._trials import running
from games.models import Trial

MOST_RUNNING = 8
MOST_RUNNING_AN_ADDRESS = 4
KEPT_A_HANGAR = 20
MOST_WORK = 6_000
"""Matches, times the units of both sides."""
MOST_PLAN_BYTES = 300_000


class QueueFull(Refused):
    def __init__(self) -> None:
        super().__init__("The computer is playing as many trials as it can just now. Try again in a minute.")


class OneAtATime(Refused):
    def __init__(self, trial: Trial) -> None:
        super().__init__(f"Your trial “{trial}” is still running. Wait for it, or cancel it.")
        self.trial = trial


def _check_size(plan: Sequence[Series], text: str) -> None:
    units = max(sum(army.size for army in each.terms.armies.values()) for each in plan)
    if units * sum(each.matches for each in plan) > MOST_WORK:
        raise Refused(f"With {units} units on the table, a trial has at most {MOST_WORK // units} matches.")
    if len(text.encode()) > MOST_PLAN_BYTES:
        raise Refused(f"Together these lists take more than the {MOST_PLAN_BYTES // 1000} kB of a trial.")


def _make_room(hangar: Hangar) -> None:
    # Should its process wake up after all, this tells it to stop.
    hangar.trials.filter(status=Trial.Status.RUNNING).update(status=Trial.Status.INTERRUPTED)
    oldest = list(hangar.trials.order_by("-created").values_list("pk", flat=True)[KEPT_A_HANGAR - 1 :])
    hangar.trials.filter(pk__in=oldest).only("pk").delete()


def start(hangar: Hangar, address: str, plan: Sequence[Series], **columns: Any) -> Trial:
    """Raises `Refused`, and then nothing is stored. This process then runs it."""
    text = "\n".join(each.text for each in plan)
    _check_size(plan, text)
    with transaction.atomic():
        hangar._lock_or_refuse()
        if mine := hangar.trials.running().briefly().first():
            raise OneAtATime(mine)
        others = list(Trial.objects.running().values_list("pk", flat=True))
        if len(others) >= MOST_RUNNING or running.asked_from(address, others) >= MOST_RUNNING_AN_ADDRESS:
            raise QueueFull
        Load(size=len(text)).check(hangar)
        _make_room(hangar)
        trial = hangar.trials.create(plan=text, total=sum(each.matches for each in plan), **columns)
        transaction.on_commit(partial(running.begin, trial, address))
    return trial


def cancel(trial: Trial) -> None:
    """The process that runs it finds out when it next reports, and kills its matches."""
    Trial.objects.filter(pk=trial.pk, status=Trial.Status.RUNNING).update(status=Trial.Status.CANCELLED)
