from importlib import import_module
from types import ModuleType


def match_files() -> ModuleType:
    """The match log's side of imports and archives. Named in a string, as `builder` never imports `games`."""
    return import_module("games.archive")
