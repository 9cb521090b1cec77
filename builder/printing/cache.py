"""Finished PDFs by the hash of all that went into them, so that none can be stale."""

import hashlib
import threading

from cachetools import LRUCache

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
        self._entries = LRUCache[str, Pdf](most_bytes, lambda pdf: len(pdf.content))
        self._lock = threading.Lock()

    @property
    def size(self) -> int:
        return int(self._entries.currsize)

    def get(self, key: str) -> Pdf | None:
        with self._lock:
            return self._entries.get(key)

    def put(self, key: str, pdf: Pdf) -> None:
        if len(pdf.content) <= self._entries.maxsize // 2:
            with self._lock:
                self._entries[key] = pdf

    def clear(self) -> None:
        with self._lock:
            self._entries.clear()
