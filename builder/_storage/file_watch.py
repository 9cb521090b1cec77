"""Notices when SQLite's file is moved, replaced or deleted. SQLite itself would go on writing, to nowhere."""

import atexit
import logging
import sqlite3
import threading
from contextlib import closing, suppress
from datetime import UTC, datetime
from pathlib import Path

from django.conf import settings

from builder._storage.disk import keep_reserve, spend_reserve

logger = logging.getLogger(__name__)


def _identity(path: Path) -> tuple[int, int] | None:
    with suppress(OSError):
        found = path.stat()
        return (found.st_dev, found.st_ino) if found.st_size or path.name.endswith("-wal") else None
    return None


class _Watch:
    def __init__(self, file: Path) -> None:
        self.file = file
        self.known = {file: _identity(file)}
        self.own: sqlite3.Connection | None = None
        self.is_rescued = False
        self.lock = threading.Lock()

    def is_in_place(self) -> bool:
        return all(_identity(path) == identity for path, identity in self.known.items())

    def hold(self) -> None:
        """Not at start-up, since some servers fork after that, and a connection must not cross a fork."""
        spend_reserve()
        own = sqlite3.connect(self.file, 20, isolation_level=None, check_same_thread=False)
        own.execute("SELECT 1 FROM sqlite_master LIMIT 1").fetchall()
        journal = Path(f"{self.file}-wal")
        self.own, self.known = own, self.known | {journal: _identity(journal)}
        keep_reserve()
        atexit.register(self.check)

    def rescue(self, own: sqlite3.Connection) -> str:
        """The latest saves are in a journal that stayed behind. Only an open connection reaches both."""
        with suppress(sqlite3.Error):
            own.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        copy = settings.DATA_FOLDER / "backups" / f"rescued-{datetime.now(UTC):%Y%m%d-%H%M%S-%f}.sqlite3"
        try:
            copy.parent.mkdir(mode=0o700, exist_ok=True)
            copy.touch(mode=0o600)
            with closing(sqlite3.connect(copy)) as target:
                own.backup(target)
        except (OSError, sqlite3.Error) as error:
            with suppress(OSError):
                copy.unlink()
            return f"No copy could be kept: {error}."
        return f"A copy of it as it last was is {copy}."

    def check(self) -> bool:
        if self.own and not self.is_rescued and self.is_in_place():
            return True
        with self.lock:
            if self.is_in_place():
                self.is_rescued = False
                if not self.own:
                    # If it cannot be opened, the request's own query will find out why.
                    with suppress(sqlite3.Error):
                        self.hold()
                return True
            if not self.is_rescued:
                self.is_rescued = True
                logger.error(
                    "%s has been moved, replaced or deleted. Put it back, or stop this server. %s",
                    self.file,
                    self.rescue(self.own) if self.own else "",
                )
        return False


_watches: list[_Watch] = []


def watch(file: Path) -> None:
    _watches[:] = [_Watch(file)]


def is_database_in_place() -> bool:
    return all(each.check() for each in _watches)
