import json
from hashlib import sha256
from typing import Any


def stamp(data: Any) -> str:
    """A short name for some JSON, for a page to send back in a hidden input."""
    return sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()[:16]
