"""Makes the PDF that a player is about to ask for, into the cache of the press that will be asked.

It has workers of its own, at the lowest priority, so that no PDF that was asked for queues behind it.
"""

import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from dataclasses import replace

from builder.printing.document import CannotPrint, Document
from builder.printing.press import Press

MOST_WORKERS = 2
MOST_WAITING = 6
# The rest of a longer document waits for the click, so that guesses cannot fill the cache.
MOST_SHEETS = 40
_LOWEST_PRIORITY = 19


class PrintAhead:
    def __init__(self, press: Press) -> None:
        self._press = press
        self.spare = Press(min(len(press.pool.workers), MOST_WORKERS), _LOWEST_PRIORITY, plain=press._plain)
        self.spare.cache = press.cache
        self._waiting: dict[str, Document] = {}
        self._lock = threading.Lock()
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="pdf-ahead")

    def start(self, browser: str, document: Document) -> None:
        """It takes the place of that browser's last document."""
        with self._lock:
            if browser not in self._waiting:
                if len(self._waiting) >= MOST_WAITING:
                    return
                self._thread.submit(self._make, browser)
            self._waiting[browser] = replace(document, sheets=document.sheets[:MOST_SHEETS])

    def _make(self, browser: str) -> None:
        with self._lock:
            document = self._waiting.pop(browser)
        # A fault will be met again, and told, if the player does ask.
        with suppress(CannotPrint), closing(self.spare.run(document)) as steps:
            while browser not in self._waiting:
                if self._press._jobs:
                    time.sleep(0.05)
                elif not next(steps, None):
                    return
