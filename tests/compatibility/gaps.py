"""Asks MDN's compatibility data, through the scripts beside this file."""

import json
import shutil
import subprocess
from pathlib import Path

HERE = Path(__file__).parent
HOW_TO_INSTALL = "Install Node.js, then run: npm ci --ignore-scripts --prefix tests/compatibility"


def is_installed():
    return shutil.which("node") and (HERE / "node_modules").is_dir()


def _run(script, given=None):
    done = subprocess.run(
        ["node", HERE / script], input=json.dumps(given), capture_output=True, encoding="utf-8"
    )
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def gaps_in(sources):
    """What the oldest browsers lack of these texts, by name. A name ends in .css or .js, or is of markup."""
    return _run("check.js", [{"name": name, "text": text} for name, text in sources.items()])


def absent_from_oldest_iphone():
    return _run("absent.js")
