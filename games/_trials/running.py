"""Runs a trial in a thread of the process that admitted it. The thread only waits on workers, and reports."""

import atexit
import logging
import threading
import time
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import closing, suppress
from typing import Any

from django.conf import settings
from django.db import DatabaseError, connection, transaction
from django.utils import timezone

from builder.printing.press import usual_workers
from games._simulation.crew import Closed, Crew, Failed
from games._simulation.outcome import Outcome
from games._simulation.series import Series
from games._simulation.tally import tally_of, telling
from games._simulation.worker import Task
from games.boards._table import BOARDS
from games.models import Trial, TrialMatch
from games.referees.contract import SIDES, Winner

logger = logging.getLogger(__name__)
SECONDS_A_REPORT = 0.7
_SECONDS_TO_STOP = 2
_THREAD = "trial"

_crew: Crew | None = None
_lock = threading.Lock()
_addresses: dict[str, str] = {}
"""Of those who asked for this process's trials, which is nothing to store."""


class _Unwanted(Exception):
    """The trial was cancelled or deleted."""


def site_crew() -> Crew:
    global _crew
    with _lock:
        if _crew is None:
            _crew = Crew(settings.PDF_WORKERS or usual_workers(), settings.TRIAL_NICENESS)
            atexit.register(shut_down)
        return _crew


def shut_down() -> None:
    """Kills the workers, and gives each trial a moment to say that it was cut short."""
    global _crew
    with _lock:
        crew, _crew = _crew, None
    if crew:
        crew.close()
    for thread in threading.enumerate():
        if thread.name == _THREAD:
            thread.join(_SECONDS_TO_STOP)


class _Runner:
    def __init__(self, trial: Trial, crew: Crew) -> None:
        self.trial, self.crew = trial, crew
        self.wins: Counter[Winner] = Counter()
        self._reported = time.monotonic()

    def _report(self, **columns: Any) -> None:
        row = Trial.objects.filter(pk=self.trial.pk, status=Trial.Status.RUNNING)
        so_far = {"played": self.wins.total(), "won": self.wins["A"], "lost": self.wins["B"]}
        if not row.update(heard=timezone.now(), **so_far, **columns):
            raise _Unwanted

    def _play(self, series: Series, numbers: Iterable[int], *, again: bool = False) -> list[Outcome]:
        outcomes = []
        with closing(self.crew.play([Task(series.text, number, again) for number in numbers])) as steps:
            for outcome in steps:
                if outcome:
                    outcomes.append(outcome)
                    self.wins[outcome.winner] += not again
                if time.monotonic() - self._reported >= SECONDS_A_REPORT:
                    # A database that is busy for a moment costs only this report.
                    with suppress(DatabaseError):
                        self._report()
                    self._reported = time.monotonic()
        return outcomes

    def _telling(self, series: Series, outcomes: Sequence[Outcome]) -> list[TrialMatch]:
        chosen = telling(outcomes)
        played = self._play(series, (each.number for each in chosen.values()), again=True)
        files, rows = {each.number: each.file for each in played}, []
        for kind, each in chosen.items():
            ours, theirs = (sum(deeds.survivors for deeds in each.deeds[side]) for side in SIDES)
            row = TrialMatch(
                trial_id=self.trial.pk,
                number=each.number + 1,
                kind=kind,
                winner=each.winner,
                turns=each.turns,
                standing_a=ours,
                standing_b=theirs,
                ending=each.ending,
                setting=BOARDS[series.terms.game].describe_setup(series.opening_of(each.number).setup),
                file=files[each.number],
            )
            rows.append(row)
        return rows

    def _finish(self) -> None:
        played = [(series, self._play(series, range(series.matches))) for series in self.trial.series]
        results = [tally_of(*each).model_dump() for each in played]
        matches = self._telling(*played[0])
        with transaction.atomic():
            self._report(status=Trial.Status.DONE, results=results)
            TrialMatch.objects.bulk_create(matches)

    def _give_up(self, status: str, fault: str = "") -> None:
        with suppress(_Unwanted, DatabaseError):
            self._report(status=status, fault=fault)

    def run(self) -> None:
        try:
            self._finish()
        except _Unwanted:
            return
        except Closed:
            self._give_up(Trial.Status.INTERRUPTED)
        except Exception as error:
            logger.exception("A trial failed.")
            self._give_up(
                Trial.Status.FAILED, str(error) if isinstance(error, Failed) else "The server met a fault."
            )


def run(trial: Trial, crew: Crew) -> None:
    """To its end, or until nobody wants it."""
    _Runner(trial, crew).run()


def _in_a_thread(trial: Trial) -> None:
    try:
        run(trial, site_crew())
    finally:
        _addresses.pop(trial.pk, None)
        connection.close()


def begin(trial: Trial, address: str) -> None:
    _addresses[trial.pk] = address
    threading.Thread(target=_in_a_thread, args=[trial], name=_THREAD, daemon=True).start()


def asked_from(address: str, trial_ids: Iterable[str]) -> int:
    return sum(_addresses.get(each) == address for each in trial_ids)
