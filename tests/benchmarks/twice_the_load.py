"""Today's code with 100 matches, beside release 1.0 with 50: `python -m tests.benchmarks.twice_the_load`.

They take turns, each on one SQLite process. It needs the git history, and installs that release's packages.
"""

import shutil
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.benchmarks import load, table
from tests.benchmarks.measure import row
from tests.released import ROOT, unpack

ROUNDS = 3


def _action_p95(code, matches):
    night = load.hold(load.parser_for("").parse_args([f"--matches={matches}", "--warm-up=10"]), code=code)
    assert night.is_sound, night.errors[:3]
    p95 = load.mark(night.seconds["action"], 0.95)
    print(f"{matches} matches: {p95 * 1000:.0f} ms", file=sys.stderr)
    return p95


def rows():
    with tempfile.TemporaryDirectory() as folder:
        release = unpack("1.0", folder)
        uv = shutil.which("uv", path=Path(sys.executable).parent) or "uv"
        subprocess.run(
            [uv, "sync", "--quiet", "--frozen", "--python", sys.executable], cwd=release, check=True
        )
        pairs = [(_action_p95(ROOT, 100), _action_p95(release, 50)) for _ in range(ROUNDS)]
    medians = map(statistics.median, zip(*pairs, strict=True))
    return [row("An action's p95 with 100 matches, beside release 1.0's with 50", *medians, 1)]


if __name__ == "__main__":
    print(*table.lines("twice_the_load"), sep="\n")
