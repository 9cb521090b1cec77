"""Warm worker processes with a time limit. One that hangs or dies is replaced, and harms no other."""

import logging
import pickle
import subprocess
import sys
import threading
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from queue import LifoQueue

from builder.printing.document import CannotPrint
from builder.printing.messages import Bind, Failure, Pdf, Ready, Typeset

logger = logging.getLogger(__name__)

START_SECONDS = 120
TASKS_A_WORKER = 1_000
# Ctrl-C is for the server: a worker stops when its input closes.
_START = (
    "import signal, sys; signal.signal(signal.SIGINT, signal.SIG_IGN); sys.path[:] = sys.argv[2:]; "
    "from builder.printing.worker import main; main(int(sys.argv[1]))"
)
_INSTALL_PANGO = {
    "darwin": "run `brew install pango`",
    "win32": "install MSYS2 and run `pacman -S mingw-w64-ucrt-x86_64-pango` in its UCRT64 shell",
}.get(sys.platform, "run `sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0` or the like")


class NoPango(CannotPrint):
    def __init__(self) -> None:
        super().__init__(
            "PDFs need the Pango library, which is missing where Mechwright runs. "
            f"To get them, {_INSTALL_PANGO}, then start Mechwright again."
        )


class TooSlow(CannotPrint):
    status = 503

    def __init__(self) -> None:
        super().__init__("The PDF took too long, and was stopped. Try again, or use the printable page.")


class Broken(CannotPrint):
    status = 500

    def __init__(self) -> None:
        super().__init__("The PDF could not be made. Try again, or use the printable page.")


class _Died(Exception):
    pass


def _spawn(code: str, *arguments: str, windows_flags: int = 0) -> subprocess.Popen[bytes]:
    """Runs `code` in another Python, with `sys.path` after its arguments."""
    return subprocess.Popen(
        [sys.executable, "-P", "-c", code, *arguments, *sys.path],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        # A group of its own, on POSIX and on Windows, keeps Ctrl+C from it even as Python starts.
        process_group=0,
        creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0) | windows_flags,
    )


class Worker:
    """One process, started when first needed. One thread uses it at a time."""

    def __init__(self, niceness: int) -> None:
        self.process: subprocess.Popen[bytes] | None = None
        self._niceness = niceness
        self._tasks = 0

    def start(self) -> None:
        if self.process:
            return
        self.process = _spawn(_START, str(self._niceness))
        self._tasks = 0
        greeting = self._exchange(None, START_SECONDS)
        if isinstance(greeting, Ready) and greeting.lacking:
            logger.info("WeasyPrint could not be loaded: %s", greeting.lacking)
            self.stop()
            raise NoPango

    def do(self, task: Typeset | Bind, seconds: float) -> Pdf:
        self.start()
        answer = self._exchange(task, seconds)
        self._tasks += 1
        if self._tasks >= TASKS_A_WORKER:
            self.stop()
        if isinstance(answer, Pdf):
            return answer
        logger.error("A PDF worker failed:\n%s", answer.trace if isinstance(answer, Failure) else answer)
        raise Broken

    def stop(self) -> None:
        process, self.process = self.process, None
        if process:
            with suppress(subprocess.TimeoutExpired, ValueError):
                process.communicate(timeout=5)
            process.kill()
            process.wait()

    def _exchange(self, task: Typeset | Bind | None, seconds: float) -> object:
        process = self.process
        assert process and process.stdin and process.stdout
        expired = threading.Event()

        def expire() -> None:
            expired.set()
            process.kill()

        alarm = threading.Timer(seconds, expire)
        alarm.daemon = True
        alarm.start()
        try:
            if task:
                pickle.dump(task, process.stdin)
                process.stdin.flush()
            return pickle.load(process.stdout)
        except (EOFError, OSError, pickle.UnpicklingError) as error:
            self.stop()
            raise (TooSlow if expired.is_set() else _Died) from error
        finally:
            alarm.cancel()


class Pool:
    def __init__(self, size: int, niceness: int, seconds_a_task: float) -> None:
        self.workers = tuple(Worker(niceness) for _ in range(size))
        self.seconds_a_task = seconds_a_task
        self.has_pango: bool | None = None
        """None until a worker has tried."""
        self._idle: LifoQueue[Worker] = LifoQueue()
        for worker in self.workers:
            self._idle.put(worker)
        self._threads = ThreadPoolExecutor(size, thread_name_prefix="pdf")

    def submit(self, task: Typeset | Bind) -> Future[Pdf]:
        return self._threads.submit(self._do, task)

    def close(self) -> None:
        self._threads.shutdown(cancel_futures=True)
        for worker in self.workers:
            worker.stop()

    def _do(self, task: Typeset | Bind) -> Pdf:
        worker = self._idle.get()
        try:
            # Twice, because the system may have ended an idle worker, or cleaned its fonts away.
            for _ in range(2):
                with suppress(_Died):
                    worker.start()
                    self.has_pango = True
                    return worker.do(task, self.seconds_a_task)
            logger.error("A PDF worker died twice on one task.")
            raise Broken
        except NoPango:
            self.has_pango = False
            raise
        finally:
            self._idle.put(worker)
