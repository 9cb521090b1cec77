"""Worker processes that play matches. The runs that share them take turns, a match at a time."""

import os
import subprocess
import threading
from collections import deque
from collections.abc import Generator, Sequence
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import Any

from builder.printing.messages import Failure
from builder.printing.pool import TooSlow, Worker, _Died, _spawn
from games._simulation.outcome import Outcome
from games._simulation.worker import Task

SECONDS_A_MATCH = 1_800
"""Only for a worker that hangs. No result depends on the clock."""
IDLE_SECONDS = 30
PULSE_SECONDS = 0.25
# Ctrl-C is for the parent. A match gains nothing from numpy's threads.
_START = (
    "import os, signal, sys; signal.signal(signal.SIGINT, signal.SIG_IGN); sys.path[:] = sys.argv[1:]; "
    "os.environ['OPENBLAS_NUM_THREADS'] = '1'; from games._simulation.worker import main; main()"
)


class Failed(Exception):
    """A match could not be played to its end. A note has the worker's traceback, if there is one."""


class Closed(Exception):
    """The crew was closed under a run."""


def all_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class _Run:
    def __init__(self, tasks: Sequence[Task]) -> None:
        self.waiting = deque(tasks)
        self.answers: SimpleQueue[Outcome | Failed] = SimpleQueue()
        self.is_over = False


class _MatchWorker(Worker):
    run: _Run | None = None

    def start(self) -> None:
        if self.process:
            return
        priority = getattr(subprocess, "IDLE_PRIORITY_CLASS", 0) if self._niceness else 0
        self.process = _spawn(_START, windows_flags=priority)
        # From here, so that even its imports give way.
        with suppress(AttributeError, OSError):
            if self._niceness:
                os.setpriority(os.PRIO_PROCESS, self.process.pid, self._niceness)
                os.sched_setscheduler(self.process.pid, os.SCHED_IDLE, os.sched_param(0))

    def kill(self) -> None:
        if process := self.process:
            process.kill()

    def play(self, run: _Run, task: Any) -> Outcome | Failed:
        which = f"Match {task.number + 1}"
        # Twice, because the system may have ended an idle worker.
        for _ in range(2):
            try:
                if not run.is_over:
                    self.start()
                if run.is_over:
                    break
                answer = self._exchange(task, SECONDS_A_MATCH)
            except _Died:
                continue
            except TooSlow:
                return Failed(f"{which} took more than {SECONDS_A_MATCH // 60} minutes.")
            except OSError as error:
                return Failed(f"No worker process could be started: {error.strerror}.")
            if isinstance(answer, Outcome):
                return answer
            failed = Failed(f"{which} met a fault in the computer player.")
            failed.add_note(answer.trace if isinstance(answer, Failure) else repr(answer))
            return failed
        return Failed(f"{which} was not finished: its worker process was stopped.")


class Crew:
    """A worker starts when it is first needed, and ends when it has been idle for a while."""

    def __init__(self, size: int, niceness: int = 0) -> None:
        self.workers = tuple(_MatchWorker(niceness) for _ in range(size))
        self._runs: deque[_Run] = deque()
        self._changed = threading.Condition()
        self._is_closed = False
        self._threads = [
            threading.Thread(target=self._work, args=[worker], name="matches", daemon=True)
            for worker in self.workers
        ]
        for thread in self._threads:
            thread.start()

    def play(self, tasks: Sequence[Task]) -> Generator[Outcome | None, None, None]:
        """Outcomes in any order, and None at each pulse without one. Closing it kills its matches."""
        run, due = _Run(tasks), len(tasks)
        try:
            with self._changed:
                self._runs.extend([run] * bool(tasks))
                self._changed.notify_all()
            while due:
                answer = None
                with suppress(Empty):
                    answer = run.answers.get(timeout=PULSE_SECONDS)
                if self._is_closed:
                    raise Closed
                if isinstance(answer, Failed):
                    raise answer
                due -= answer is not None
                yield answer
        finally:
            self._end(run)

    def close(self) -> None:
        with self._changed:
            self._is_closed = True
            for worker in self.workers:
                if worker.run:
                    self._end(worker.run)
                worker.kill()
            self._changed.notify_all()
        for thread in self._threads:
            thread.join()

    def _end(self, run: _Run) -> None:
        with self._changed:
            run.is_over = True
            if run in self._runs:
                self._runs.remove(run)
            for worker in self.workers:
                if worker.run is run:
                    worker.kill()

    def _next(self, worker: _MatchWorker) -> tuple[_Run, Task] | None:
        with self._changed:
            worker.run = None
            patience = IDLE_SECONDS if worker.process else None
            if not self._changed.wait_for(lambda: self._runs or self._is_closed, patience) or self._is_closed:
                return None
            run = worker.run = self._runs.popleft()
            task = run.waiting.popleft()
            if run.waiting:
                self._runs.append(run)
            return run, task

    def _work(self, worker: _MatchWorker) -> None:
        while not self._is_closed:
            if not (turn := self._next(worker)):
                worker.stop()
                continue
            run, task = turn
            answer = worker.play(run, task)
            # With no more to do it is spared when its run ends, and stays warm for the next.
            with self._changed:
                worker.run = run if run.waiting else None
            run.answers.put(answer)
        worker.stop()
