"""Finished PDFs by the hash of all that went into them, so that none can be stale."""

import hashlib
import threading
from collections import OrderedDict

from builder.printing.messages import Pdf


def content_key(*texts: str) -> str:
    digest = hashlib.sha256()
    for text in texts:
        data = text.encode()
        digest.update(len(data).to_bytes(8) + data)
    return digest.hexdigest()


class PdfCache:
    """In memory and bounded: the least recently used goes first."""

    def __init__(self, most_bytes: int) -> None:
        self.size = 0
        self._most_bytes = most_bytes
        self._entries: OrderedDict[str, Pdf] = OrderedDict()
        self._lock = threading.Lock()

    def get(self, key: str) -> Pdf | None:
        with self._lock:
            if key in self._entries:
                self._entries.move_to_end(key)
            return self._entries.get(key)

    def put(self, key: str, pdf: Pdf) -> None:
        with self._lock:
            if key in self._entries or len(pdf.content) > self._most_bytes // 2:
                return
            self._entries[key] = pdf
            self.size += len(pdf.content)
            while self.size > self._most_bytes:
                self.size -= len(self._entries.popitem(last=False)[1].content)

    def clear(self) -> None:
        with self._lock:
            self._entries.clear()
            self.size = 0
