"""Log lines with every secret link blanked out, tracebacks included."""

import logging
import re

_LINK = re.compile(r"((?:/|%2F)(?:s|m|f|l|hangar(?:/|%2F)open|account(?:/|%2F)reset)(?:/|%2F))[\w%.-]+", re.I)
# Keys and tokens also turn up bare, as in a database's error. No word is this long without i, l or o.
_TOKEN = re.compile(r"[a-hjkmnp-z2-9]{16,}")


def redacted(text: str) -> str:
    return _TOKEN.sub("[secret]", _LINK.sub(r"\1[secret]", text))


class RedactingFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return redacted(super().format(record))
