"""Keeps data out of reach of the Microsoft Store's Python, whose AppData is deleted along with it.

Windows redirects what that Python writes to AppData into a folder of its package. The home folder is spared.
"""

import re
import shutil
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

from builder.site.data_folder import taking_turns

_DATABASE = "mechwright.sqlite3"
_PACKAGE = r"PythonSoftwareFoundation\.Python\.[\d.]+_"


def _own_package() -> str:
    """How this Python's package is named, if it is from the Store."""
    found = re.search(_PACKAGE, sys.base_prefix, re.IGNORECASE)
    return found[0] if found else ""


def _lasting() -> Path:
    return Path.home() / ".mechwright"


def _last_change(folder: Path) -> float:
    return max(file.stat().st_mtime for file in folder.glob(f"{_DATABASE}*"))


def _redirected(usual: Path) -> list[Path]:
    """This Python's own first, then the latest."""
    pattern = f"Packages/PythonSoftwareFoundation.Python.*/LocalCache/Local/{usual.name}/{_DATABASE}"
    folders = [file.parent for file in usual.parent.glob(pattern)]
    return sorted(folders, key=lambda folder: (_own_package() not in str(folder), -_last_change(folder)))


def _with_data(usual: Path) -> list[Path]:
    """Each folder that holds a database, and first the one to open."""
    redirected = _redirected(usual)
    if package := _own_package():
        own = [folder for folder in redirected if package in str(folder)]
        # To this Python, its own redirected folder also appears in the usual place.
        is_merged = own and (usual / _DATABASE).resolve().parent == own[0].resolve()
        folders = [_lasting(), *own, *([] if is_merged else [usual]), *redirected]
    else:
        folders = [usual, _lasting(), *redirected]
    return [folder for folder in dict.fromkeys(folders) if (folder / _DATABASE).exists()]


def _folder(usual: Path) -> Path:
    if sys.platform != "win32":
        return usual
    return next(iter(_with_data(usual)), _lasting() if _own_package() else usual)


def _move(old: Path, new: Path) -> None:
    """The database arrives last and whole, since a folder counts only once it has one."""
    new.mkdir(exist_ok=True)
    with taking_turns(new, "move"):
        if (new / _DATABASE).exists():
            return
        draft = new / "arriving.sqlite3"
        draft.unlink(missing_ok=True)
        with closing(sqlite3.connect(old / _DATABASE, timeout=0)) as source:
            # SQLite refuses this while a server has the database open.
            source.execute("PRAGMA journal_mode=DELETE")
            with closing(sqlite3.connect(draft)) as copy:
                source.backup(copy)
        left = shutil.ignore_patterns(f"{_DATABASE}*", "cache", ".*.lock")
        shutil.copytree(old, new, ignore=left, dirs_exist_ok=True)
        draft.replace(new / _DATABASE)
        try:
            # Under its old name, an older Mechwright would go on adding to it.
            old.rename(old.with_name(f"{old.name}-moved"))
        except OSError:
            (new / _DATABASE).unlink()
            raise


def _settle(usual: Path) -> list[str]:
    """Moves data that would not last, and gives the lines that the player should read."""
    folders = _with_data(usual) if sys.platform == "win32" else []
    if not folders:
        return []
    (old, *others), new, lines = folders, _lasting(), []
    if old != new and (old != usual or _own_package()):
        try:
            _move(old, new)
            lines.append(f"Moved your data from {old} to {new}, where it outlasts any Python.")
        except (OSError, sqlite3.Error) as error:
            lines.append(
                f"Could not move your data to {new}: {error}. It is still in {old}, and removing the "
                "Microsoft Store's Python may delete it. Stop any other Mechwright, and start again."
            )
    advice = "To open that, set MECHWRIGHT_DATA to it."
    return lines + [f"There is other Mechwright data in {other}. {advice}" for other in others]
