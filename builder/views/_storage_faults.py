"""What a player and a monitor are told when the data cannot be read or written."""

import errno
import logging
import time
from typing import NamedTuple

from django.db import DatabaseError, InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.utils.deprecation import MiddlewareMixin

from builder._storage.disk import is_disk_full
from builder._storage.file_watch import is_database_in_place
from builder.views.problems import problem
from builder.views.throttle import overloaded

logger = logging.getLogger(__name__)
REMEMBERED_SECONDS = 300
_TELL = "Tell whoever runs this site."


class Fault(NamedTuple):
    name: str
    status: int
    title: str
    advice: str

    def reply(self, request: HttpRequest) -> HttpResponse:
        return problem(request, self.status, self.title, self.advice)


FULL = Fault(
    "disk full",
    507,
    "The server's disk is full",
    f"Nothing new can be stored until it has room again. What was saved is safe, and can be read. {_TELL}",
)
UNWRITABLE = Fault(
    "cannot write",
    507,
    "The server cannot write to its disk",
    f"It may be full or read-only, so nothing new can be stored. What was saved can be read. {_TELL}",
)
DAMAGED = Fault(
    "database damaged", 503, "The server's database is damaged", f"It has to be restored. {_TELL}"
)
MOVED = Fault(
    "database moved",
    503,
    "The server's database has been moved or replaced",
    f"Nothing can be read or stored until it is back, or the server is restarted. {_TELL}",
)
# The starts of SQLite's names for errors, and PostgreSQL's codes.
_CAUSES = {
    FULL: ("SQLITE_FULL", "53100"),
    UNWRITABLE: ("SQLITE_IOERR", "SQLITE_READONLY", "SQLITE_CANTOPEN", "25006", "58030"),
    DAMAGED: ("SQLITE_CORRUPT", "SQLITE_NOTADB", "XX001", "XX002"),
}

_recent: dict[Fault, float] = {}


def fault_in(error: BaseException) -> Fault | None:
    if isinstance(error, OSError):
        return FULL if error.errno in (errno.ENOSPC, errno.EDQUOT) else None
    cause = error.__cause__ or error
    code = getattr(cause, "sqlite_errorname", None) or getattr(cause, "sqlstate", None) or ""
    fault = next((fault for fault, codes in _CAUSES.items() if code.startswith(codes)), None)
    return FULL if fault is UNWRITABLE and is_disk_full() else fault


def present_fault() -> Fault | None:
    if is_disk_full():
        return FULL
    return next((fault for fault, until in list(_recent.items()) if time.monotonic() < until), None)


def reply_to(request: HttpRequest, error: Exception) -> HttpResponse | None:
    """None if the error is none of the storage's doing."""
    if isinstance(error, DatabaseError | OSError) and (fault := fault_in(error)):
        logger.error("%s: %s", fault.title, error)
        # A disk that we can see to be full is well again as soon as it has room.
        if not (fault is FULL and is_disk_full()):
            _recent[fault] = time.monotonic() + REMEMBERED_SECONDS
        return fault.reply(request)
    if isinstance(error, OperationalError | InterfaceError):
        logger.error("The database did not answer: %s", error)
        return overloaded(request)
    return None


class StorageFaults(MiddlewareMixin):
    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        return None if is_database_in_place() else MOVED.reply(request)

    def process_response(self, request: HttpRequest, response: HttpResponseBase) -> HttpResponseBase:
        """A write is not confirmed if the file went while it was made."""
        return response if request.method != "POST" or is_database_in_place() else MOVED.reply(request)

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        return reply_to(request, error)
